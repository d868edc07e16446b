package org.cog4j.core.tensor;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.util.concurrent.atomic.AtomicInteger;
import org.cog4j.core.backend.Backend;
import org.junit.jupiter.api.Test;

class StepEndsTest {
    private final AtomicInteger ends = new AtomicInteger();
    private final Backend counting = (Backend) Proxy.newProxyInstance(
            Backend.class.getClassLoader(), new Class<?>[] {Backend.class}, (proxy, method, arguments) -> {
                if (method.getName().equals("endStep")) {
                    ends.incrementAndGet();
                }
                return method.getName().equals("equals")
                        ? proxy == arguments[0]
                        : method.invoke(Backends.cpu(), arguments);
            });

    @Test
    void eachStepEndsOnceThoughItsLoopIsInsideAnotherScope() {
        try (Scope outer = Scope.on(counting);
                Scope loop = Scope.open()) {
            for (int step = 1; step <= 3; step++) {
                try (Scope scope = Scope.open()) {
                    Tensor x = Tensor.full(step, 2).tracked();
                    Scope.compute(() -> x.square().sum()).gradients();
                }
                assertThat(ends).hasValue(step);
            }
        }
    }
}
