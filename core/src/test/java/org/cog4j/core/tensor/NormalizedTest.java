package org.cog4j.core.tensor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cog4j.core.conformance.Reference.assertClose;

import java.util.List;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Parallel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The fused batch norm against the composed one. */
class NormalizedTest {
    private static final float EPSILON = 1e-5f;

    @ParameterizedTest
    @CsvSource({"3,1,false", "5,3,true", "700,7,true", "33,64,false", "1100,64,true", "40,515,true", "30000,5,false"})
    void valuesStatisticsAndGradientsAgree(int rows, int channels, boolean relu) {
        List<Tensor> fused = run(rows, channels, relu, true);
        List<Tensor> composed = run(rows, channels, relu, false);
        for (int i = 0; i < fused.size(); i++) {
            assertClose(fused.get(i), composed.get(i), 5e-5);
        }
    }

    @Test
    void theVarianceSurvivesALargeMean() {
        Tensor noise = Tensor.normal(Seed.of(1), 5000, 3);
        assertClose(
                standardised(noise.plus(3000)).variance(), standardised(noise).variance(), 1e-4);
    }

    @Test
    void theReluLeavesNanToBeNoticed() {
        float[] values = new float[64];
        values[5] = Float.NaN;
        assertThat(standardised(Tensor.of(values, 64, 1)).values().toArray()).containsOnly(Float.NaN);
    }

    @Test
    void threadsDoNotChangeTheResult() {
        int threads = Parallel.threads();
        try {
            Parallel.useThreads(1);
            float[] alone = run(4000, 48, true, true).get(3).toArray();
            Parallel.useThreads(3);
            assertThat(run(4000, 48, true, true).get(3).toArray()).isEqualTo(alone);
        } finally {
            Parallel.useThreads(threads);
        }
    }

    private static Normalized standardised(Tensor x) {
        return Normalized.of(x, Tensor.full(1, x.length(1)), Tensor.zeros(x.length(1)), EPSILON, true);
    }

    private static List<Tensor> run(int rows, int channels, boolean relu, boolean fused) {
        Tensor x = Tensor.normal(Seed.of(1), rows, channels).times(3).plus(2).tracked();
        Tensor weight = Tensor.normal(Seed.of(2), channels).tracked();
        Tensor bias = Tensor.normal(Seed.of(3), channels).tracked();
        Normalized y = fused
                ? Normalized.of(x, weight, bias, EPSILON, relu)
                : Normalized.composed(x, weight, bias, EPSILON, relu);
        Gradients gradients = y.values()
                .times(Tensor.normal(Seed.of(4), rows, channels))
                .sum()
                .gradients();
        return List.of(y.values(), y.mean(), y.variance(), gradients.of(x), gradients.of(weight), gradients.of(bias));
    }
}
