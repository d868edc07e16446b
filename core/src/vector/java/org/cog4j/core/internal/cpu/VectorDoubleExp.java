package org.cog4j.core.internal.cpu;

import static jdk.incubator.vector.DoubleVector.broadcast;
import static jdk.incubator.vector.DoubleVector.fromArray;
import static jdk.incubator.vector.VectorOperators.LSHL;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;

/** As {@link VectorExp}, in double precision. */
final class VectorDoubleExp {
    private static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
    private static final int LANES = SPECIES.length();

    /** Adding this leaves the nearest whole number in the low bits, with the bias of a double's exponent. */
    private static final double ROUNDER = 0x1.8p52 + 1023;

    private static final double LN2_HIGH = 0x1.62e42feep-1;
    private static final double LN2_LOW = 0x1.a39ef35793c76p-33;
    private static final double LOG2_E = 1 / Math.log(2);

    private VectorDoubleExp() {}

    static void exp(double[] y) {
        int end = SPECIES.loopBound(y.length);
        wholeVectors(y, end);
        if (end < y.length) {
            double[] last = new double[LANES];
            System.arraycopy(y, end, last, 0, y.length - end);
            wholeVectors(last, LANES);
            System.arraycopy(last, 0, y, end, y.length - end);
        }
    }

    private static void wholeVectors(double[] y, int end) {
        for (int i = 0; i < end; i += LANES) {
            // At these bounds 2ⁿ has the bits of 0 and of infinity.
            DoubleVector bounded = fromArray(SPECIES, y, i).max(-709.0).min(710.0);
            DoubleVector rounded = bounded.fma(LOG2_E, ROUNDER);
            DoubleVector n = rounded.sub(ROUNDER);
            DoubleVector r = bounded.sub(n.mul(LN2_HIGH)).sub(n.mul(LN2_LOW));
            // The odd and the even terms apart, since each step waits for the last.
            DoubleVector square = r.mul(r);
            DoubleVector odd = square.fma(1.0 / 39_916_800, 1.0 / 362_880).fma(square, broadcast(SPECIES, 1.0 / 5040));
            DoubleVector even = square.fma(1.0 / 3_628_800, 1.0 / 40_320).fma(square, broadcast(SPECIES, 1.0 / 720));
            odd = odd.fma(square, broadcast(SPECIES, 1.0 / 120))
                    .fma(square, broadcast(SPECIES, 1.0 / 6))
                    .fma(square, broadcast(SPECIES, 1));
            even = even.fma(square, broadcast(SPECIES, 1.0 / 24))
                    .fma(square, broadcast(SPECIES, 0.5))
                    .fma(square, broadcast(SPECIES, 1));
            DoubleVector power = rounded.reinterpretAsLongs().lanewise(LSHL, 52).reinterpretAsDoubles();
            odd.fma(r, even).mul(power).intoArray(y, i);
        }
    }
}
