package org.cog4j.cuda;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cog4j.core.conformance.Reference.assertClose;

import java.util.Arrays;
import java.util.function.Supplier;
import org.cog4j.core.backend.Backend;
import org.cog4j.core.conformance.BackendConformance;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Backends;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CudaBackendTest extends BackendConformance {
    @Override
    protected Backend backend() {
        Gpus.assumePresent();
        return Backends.named("cuda");
    }

    @Test
    void isTheDefault() {
        assertThat(backend()).isSameAs(Backends.preferred());
        assertThat(backend().device()).endsWith(", float32");
    }

    @Test
    void movesArraysLargerThanItsPinnedMemory() {
        float[] values = new float[52_000_003];
        for (int i = 0; i < values.length; i++) {
            values[i] = i % 1_000_003;
        }
        try (Scope scope = Scope.on(backend())) {
            assertThat(Arrays.mismatch(Tensor.of(values, values.length).toArray(), values))
                    .isEqualTo(-1);
        }
    }

    @ParameterizedTest
    @CsvSource({"3,2,1,8", "2,2,0,5", "3,1,1,4", "2,3,1,12"})
    void poolsTiedValuesAsTheCpuDoes(int size, int stride, int padding, int channels) {
        assertAgreesWithCpu(() -> {
            Tensor x = Tensor.uniform(Seed.of(1), 2, 9, 11, channels)
                    .times(4)
                    .floor()
                    .tracked();
            Tensor y = x.maxPool(size, stride, padding).plus(x.averagePool(size, stride, padding));
            return y.square().sum().gradients().of(x);
        });
    }

    @Test
    void walksManyAxes() {
        assertAgreesWithCpu(() -> Tensor.uniform(Seed.of(1), 2, 3, 2, 3, 2, 3, 8)
                .permute(5, 3, 1, 4, 2, 0, 6)
                .times(Tensor.uniform(Seed.of(2), 3, 1, 3, 1, 2, 1, 8))
                .slice(6, 2, 6));
    }

    private void assertAgreesWithCpu(Supplier<Tensor> computation) {
        try (Scope onGpu = Scope.on(backend())) {
            Tensor actual = computation.get();
            try (Scope onCpu = Scope.on(Backends.cpu())) {
                assertClose(actual, computation.get(), 1e-6);
            }
        }
    }
}
