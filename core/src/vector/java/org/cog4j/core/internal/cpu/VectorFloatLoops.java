package org.cog4j.core.internal.cpu;

import static jdk.incubator.vector.FloatVector.fromArray;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;
import org.cog4j.core.backend.AdamStep;

/**
 * {@link FloatLoops} on the Vector API. Masks are slow in JDK 17, so a row's last vector overlaps the one before it. Lanes are
 * added up through an array, since {@code reduceLanes} fixes no order.
 */
final class VectorFloatLoops extends FloatLoops {
    /** Narrower vectors would be quicker here, but a second width in the process makes JDK 17 compile other kernels badly. */
    private static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;

    private static final int LANES = SPECIES.length();

    /** The vector at index n has ones in its last n lanes. */
    private static final float[] LAST = new float[2 * LANES];

    static {
        Arrays.fill(LAST, LANES, 2 * LANES, 1);
    }

    @Override
    public int room() {
        return 3 * LANES;
    }

    @Override
    public void pairProducts(float[] a, int i, float[] b, int j, float[] c, int k, int length, float[] results) {
        if (length < LANES) {
            super.pairProducts(a, i, b, j, c, k, length, results);
            return;
        }
        int last = length - LANES;
        FloatVector unshared = fromArray(SPECIES, LAST, (length - 1) % LANES + 1);
        FloatVector x = fromArray(SPECIES, a, i + last).mul(unshared);
        FloatVector y = fromArray(SPECIES, b, j + last).mul(unshared);
        FloatVector z = fromArray(SPECIES, c, k + last);
        FloatVector ab = x.mul(y);
        FloatVector ac = x.mul(z);
        FloatVector bc = y.mul(z);
        for (int d = 0; d < last; d += LANES) {
            x = fromArray(SPECIES, a, i + d);
            y = fromArray(SPECIES, b, j + d);
            z = fromArray(SPECIES, c, k + d);
            ab = x.fma(y, ab);
            ac = x.fma(z, ac);
            bc = y.fma(z, bc);
        }
        ab.intoArray(results, 0);
        ac.intoArray(results, LANES);
        bc.intoArray(results, 2 * LANES);
        for (int pair = 0; pair < 3; pair++) {
            results[pair] = sumOfLanes(results, pair * LANES);
        }
    }

    private static float sumOfLanes(float[] lanes, int from) {
        float sum = 0;
        for (int i = 0; i < LANES; i += 2) {
            sum += lanes[from + i] + lanes[from + i + 1];
        }
        return sum;
    }

    @Override
    public void addTwo(float[] a, int i, float ofB, float[] b, int j, float ofC, float[] c, int k, int length) {
        if (length < LANES) {
            super.addTwo(a, i, ofB, b, j, ofC, c, k, length);
            return;
        }
        int last = length - LANES;
        FloatVector p = FloatVector.broadcast(SPECIES, ofB);
        FloatVector q = FloatVector.broadcast(SPECIES, ofC);
        // Made before the loop changes a, so that the lanes which both cover get the same value twice.
        FloatVector end = fromArray(SPECIES, c, k + last)
                .fma(q, fromArray(SPECIES, b, j + last).fma(p, fromArray(SPECIES, a, i + last)));
        for (int d = 0; d < last; d += LANES) {
            fromArray(SPECIES, c, k + d)
                    .fma(q, fromArray(SPECIES, b, j + d).fma(p, fromArray(SPECIES, a, i + d)))
                    .intoArray(a, i + d);
        }
        end.intoArray(a, i + last);
    }

    /** One pass, with the roundings of the plain loops. */
    @Override
    public void adam(AdamStep step, float[] gradient, float[] weights, float[] mean, float[] square, int from, int to) {
        int end = from + SPECIES.loopBound(to - from);
        FloatVector meanRate = FloatVector.broadcast(SPECIES, step.meanRate());
        FloatVector squareRate = FloatVector.broadcast(SPECIES, step.squareRate());
        FloatVector stepSize = FloatVector.broadcast(SPECIES, step.stepSize());
        FloatVector epsilon = FloatVector.broadcast(SPECIES, step.epsilon());
        FloatVector shrink = FloatVector.broadcast(SPECIES, step.shrink());
        for (int i = from; i < end; i += LANES) {
            FloatVector g = fromArray(SPECIES, gradient, i);
            FloatVector m = fromArray(SPECIES, mean, i);
            FloatVector v = fromArray(SPECIES, square, i);
            m = g.sub(m).mul(meanRate).add(m);
            v = g.mul(g).sub(v).mul(squareRate).add(v);
            m.intoArray(mean, i);
            v.intoArray(square, i);
            fromArray(SPECIES, weights, i)
                    .mul(shrink)
                    .sub(m.mul(stepSize).div(v.sqrt().add(epsilon)))
                    .intoArray(weights, i);
        }
        super.adam(step, gradient, weights, mean, square, end, to);
    }
}
