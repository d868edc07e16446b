package org.cog4j.core.internal.cpu;

import static jdk.incubator.vector.DoubleVector.fromArray;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;

/** {@link DoubleLoops} on the Vector API. Lanes are added up through an array, since {@code reduceLanes} fixes no order. */
final class VectorDoubleLoops extends DoubleLoops {
    private static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
    private static final int LANES = SPECIES.length();

    /** All in one method, which is too long to be inlined. Otherwise the JIT would compile its vectors anew for each caller. */
    @Override
    public double dot(double[] a, double[] b, int from, int to) {
        if (to - from < 4 * LANES) {
            return super.dot(a, b, from, to);
        }
        int fours = to - (to - from) % (4 * LANES);
        int ones = to - (to - from) % LANES;
        DoubleVector sum0 = DoubleVector.zero(SPECIES);
        DoubleVector sum1 = sum0;
        DoubleVector sum2 = sum0;
        DoubleVector sum3 = sum0;
        for (int i = from; i < fours; i += 4 * LANES) {
            sum0 = fromArray(SPECIES, a, i).fma(fromArray(SPECIES, b, i), sum0);
            sum1 = fromArray(SPECIES, a, i + LANES).fma(fromArray(SPECIES, b, i + LANES), sum1);
            sum2 = fromArray(SPECIES, a, i + 2 * LANES).fma(fromArray(SPECIES, b, i + 2 * LANES), sum2);
            sum3 = fromArray(SPECIES, a, i + 3 * LANES).fma(fromArray(SPECIES, b, i + 3 * LANES), sum3);
        }
        DoubleVector rest = DoubleVector.zero(SPECIES);
        for (int i = fours; i < ones; i += LANES) {
            rest = fromArray(SPECIES, a, i).fma(fromArray(SPECIES, b, i), rest);
        }
        double[] lanes = new double[LANES];
        sum0.add(sum1).add(sum2.add(sum3)).add(rest).intoArray(lanes, 0);
        return sumOfLanes(lanes, 0) + super.dot(a, b, ones, to);
    }

    @Override
    public void subtractFrom(double[] x, int at, double ofY, double scale, double[] y, int from, int to) {
        int end = from + SPECIES.loopBound(to - from);
        for (int i = from; i < end; i += LANES) {
            fromArray(SPECIES, x, at + i)
                    .sub(fromArray(SPECIES, y, i).mul(ofY))
                    .mul(scale)
                    .intoArray(y, i);
        }
        super.subtractFrom(x, at, ofY, scale, y, end, to);
    }

    @Override
    public void multiply(double[] x, int at, double[] y, int from, int to) {
        int end = from + SPECIES.loopBound(to - from);
        for (int i = from; i < end; i += LANES) {
            fromArray(SPECIES, x, at + i).mul(fromArray(SPECIES, y, i)).intoArray(y, i);
        }
        super.multiply(x, at, y, end, to);
    }

    @Override
    public void exp(double[] y) {
        VectorDoubleExp.exp(y);
    }

    @Override
    void addTwoByFour(double[][] rows, int i, int j, int length, double[][] sums, int column) {
        double[] lanes = new double[8 * LANES];
        twoByFour(rows, i, j, length, lanes);
        for (int k = 0; k < 8; k++) {
            sums[i + k / 4][column + k % 4] += sumOfLanes(lanes, k * LANES);
        }
    }

    private static void twoByFour(double[][] rows, int i, int j, int length, double[] lanes) {
        double[] a0 = rows[i];
        double[] a1 = rows[i + 1];
        double[] b0 = rows[j];
        double[] b1 = rows[j + 1];
        double[] b2 = rows[j + 2];
        double[] b3 = rows[j + 3];
        DoubleVector c00 = DoubleVector.zero(SPECIES);
        DoubleVector c01 = c00;
        DoubleVector c02 = c00;
        DoubleVector c03 = c00;
        DoubleVector c10 = c00;
        DoubleVector c11 = c00;
        DoubleVector c12 = c00;
        DoubleVector c13 = c00;
        for (int k = 0; k < length; k += LANES) {
            DoubleVector x0 = fromArray(SPECIES, a0, k);
            DoubleVector x1 = fromArray(SPECIES, a1, k);
            DoubleVector y = fromArray(SPECIES, b0, k);
            c00 = x0.fma(y, c00);
            c10 = x1.fma(y, c10);
            y = fromArray(SPECIES, b1, k);
            c01 = x0.fma(y, c01);
            c11 = x1.fma(y, c11);
            y = fromArray(SPECIES, b2, k);
            c02 = x0.fma(y, c02);
            c12 = x1.fma(y, c12);
            y = fromArray(SPECIES, b3, k);
            c03 = x0.fma(y, c03);
            c13 = x1.fma(y, c13);
        }
        c00.intoArray(lanes, 0);
        c01.intoArray(lanes, LANES);
        c02.intoArray(lanes, 2 * LANES);
        c03.intoArray(lanes, 3 * LANES);
        c10.intoArray(lanes, 4 * LANES);
        c11.intoArray(lanes, 5 * LANES);
        c12.intoArray(lanes, 6 * LANES);
        c13.intoArray(lanes, 7 * LANES);
    }

    private static double sumOfLanes(double[] lanes, int from) {
        double sum = 0;
        for (int i = 0; i < LANES; i++) {
            sum += lanes[from + i];
        }
        return sum;
    }
}
