package org.cog4j.core.matrix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.cog4j.core.random.Seed;
import org.junit.jupiter.api.Test;

class FloatRowsTest {
    @Test
    void isExactOnWholeNumbersAtEveryLength() {
        UniformRandomProvider random = Seed.of(1).generator();
        for (int length = 1; length <= 70; length++) {
            float[] x = new float[250];
            for (int i = 0; i < x.length; i++) {
                x[i] = random.nextInt(-9, 10);
            }
            float[] products = new float[3];
            float[] expected = x.clone();
            for (int d = 0; d < length; d++) {
                products[0] += x[3 + d] * x[81 + d];
                products[1] += x[3 + d] * x[170 + d];
                products[2] += x[81 + d] * x[170 + d];
                expected[3 + d] += 2 * x[81 + d] - 5 * x[170 + d];
            }
            float[] results = FloatRows.roomForProducts();
            FloatRows.pairProducts(x, 3, x, 81, x, 170, length, results);
            assertThat(Arrays.copyOf(results, 3)).containsExactly(products, within(0f));
            FloatRows.addTwo(x, 3, 2, x, 81, -5, x, 170, length);
            assertThat(x).containsExactly(expected, within(0f));
        }
    }
}
