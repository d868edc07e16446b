package org.cog4j.core.regression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class MinimizerTest {
    @Test
    void followsRosenbrocksValley() {
        double[] lowest = Minimizer.minimize(
                (x, gradient) -> {
                    double across = x[1] - x[0] * x[0];
                    gradient[0] = 2 * (x[0] - 1) - 400 * x[0] * across;
                    gradient[1] = 200 * across;
                    return (x[0] - 1) * (x[0] - 1) + 100 * across * across;
                },
                new double[] {-1.2, 1},
                new double[] {1, 1},
                1e-14);
        assertThat(lowest).containsExactly(new double[] {1, 1}, within(1e-5));
    }
}
