package org.cog4j.core.internal.cpu;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.DoubleUnaryOperator;
import org.apache.commons.numbers.gamma.Erf;
import org.junit.jupiter.api.Test;

class OddRationalTest {
    @Test
    void erf() {
        check(OddRational.ERF, Erf::value);
    }

    @Test
    void tanh() {
        check(OddRational.TANH, Math::tanh);
    }

    private static void check(OddRational function, DoubleUnaryOperator exact) {
        float[] x = new float[50_000];
        for (int i = 0; i < x.length; i++) {
            x[i] = (float) (Math.pow(i / 20_000.0 + 1e-6, 3) * (i % 2 == 0 ? 1 : -1));
        }
        float[] y = new float[x.length];
        function.apply(x, y, 0, x.length);
        double worst = 0;
        for (int i = 0; i < x.length; i++) {
            worst = Math.max(worst, Math.abs(y[i] / exact.applyAsDouble(x[i]) - 1));
        }
        assertThat(worst).isLessThan(5e-7);
        float[] ends = {Float.NEGATIVE_INFINITY, 0, Float.MAX_VALUE, Float.NaN};
        function.apply(ends, ends, 0, ends.length);
        assertThat(ends).containsExactly(-1, 0, 1, Float.NaN);
    }
}
