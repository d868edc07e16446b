package org.cog4j.core.tensor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import org.cog4j.core.backend.Backend;
import org.junit.jupiter.api.Test;

class ScopeTest {
    private final List<String> calls = new ArrayList<>();

    /** The cpu backend, with its calls noted. */
    private final Backend watched = (Backend) Proxy.newProxyInstance(
            getClass().getClassLoader(), new Class<?>[] {Backend.class}, (self, method, args) -> {
                calls.add(method.getName());
                return method.getName().equals("equals") ? self == args[0] : method.invoke(Backends.cpu(), args);
            });

    @Test
    void useAfterTheScopeThrowsButKeptValuesLast() {
        Tensor lost;
        Tensor kept;
        try (Scope scope = Scope.open()) {
            lost = Tensor.full(3, 2).reshape(1, 2);
            kept = lost.keep();
        }
        assertThatThrownBy(lost::toArray)
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("keep()");
        assertThat(kept.plus(1).toArray()).containsExactly(4, 4);
    }

    @Test
    void repeatedStepsAllocateNothingEvenInsideACallersScope() {
        try (Scope callers = Scope.on(watched);
                Scope loop = Scope.open()) {
            step(5);
            calls.clear();
            step(5);
            step(5);
            assertThat(calls).doesNotContain("allocate", "free").contains("endStep");
        }
    }

    @Test
    void stepsOfEverNewSizesDoNotPileUp() {
        try (Scope loop = Scope.on(watched)) {
            step(2);
            long perStep = held();
            for (int size = 3; size < 50; size++) {
                step(size);
            }
            assertThat(held()).isLessThanOrEqualTo(2 * perStep);
        }
        assertThat(held()).isZero();
    }

    @Test
    void aChainHoldsTwoBuffersUnlessGradientsNeedAll() {
        List<UnaryOperator<Tensor>> doublings = Collections.nCopies(10, x -> x.times(2));
        try (Scope scope = Scope.on(watched)) {
            assertThat(Scope.chain(() -> Tensor.full(1, 3), doublings).toArray())
                    .containsOnly(1024);
            assertThat(held()).isEqualTo(2);
            Tensor x = Tensor.full(3).tracked();
            assertThat(Scope.chain(x::square, doublings).gradients().of(x).item())
                    .isEqualTo(6 * 1024);
        }
    }

    @Test
    void scopesMustCloseInOrder() {
        try (Scope outer = Scope.open();
                Scope inner = Scope.open()) {
            assertThatThrownBy(outer::close).hasMessageContaining("reverse order");
        }
    }

    @Test
    void backendsDoNotMixSilently() {
        Tensor here = Tensor.zeros(2);
        assertThatThrownBy(() -> here.plus(here.on(watched))).hasMessageContaining("on()");
    }

    private long held() {
        return calls.stream().filter("allocate"::equals).count()
                - calls.stream().filter("free"::equals).count();
    }

    private static void step(int size) {
        try (Scope step = Scope.step()) {
            Tensor x = Tensor.full(2, size, size).tracked();
            assertThat(x.square().sum().gradients().of(x).toArray()).containsOnly(4);
        }
    }
}
