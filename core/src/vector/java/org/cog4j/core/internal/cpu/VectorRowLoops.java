package org.cog4j.core.internal.cpu;

import static jdk.incubator.vector.FloatVector.fromArray;
import static org.cog4j.core.internal.cpu.VectorKernels.LANES;
import static org.cog4j.core.internal.cpu.VectorKernels.SPECIES;

import jdk.incubator.vector.FloatVector;

/** Lanes are folded through an array, because {@code reduceLanes} adds in another order once it is compiled. */
final class VectorRowLoops extends RowLoops {
    private final float[] lanes = new float[LANES];

    @Override
    float max(float[] x, int from, int to) {
        int end = from + SPECIES.loopBound(to - from);
        FloatVector most = FloatVector.broadcast(SPECIES, Float.NEGATIVE_INFINITY);
        for (int i = from; i < end; i += LANES) {
            most = most.max(fromArray(SPECIES, x, i));
        }
        most.intoArray(lanes, 0);
        return Math.max(super.max(lanes, 0, LANES), super.max(x, end, to));
    }

    @Override
    float sum(float[] x, int from, int to) {
        int end = from + SPECIES.loopBound(to - from);
        FloatVector sum = FloatVector.zero(SPECIES);
        for (int i = from; i < end; i += LANES) {
            sum = sum.add(fromArray(SPECIES, x, i));
        }
        sum.intoArray(lanes, 0);
        return super.sum(lanes, 0, LANES) + super.sum(x, end, to);
    }

    @Override
    float squares(float[] x, float mean, int from, int to) {
        int end = from + SPECIES.loopBound(to - from);
        FloatVector sum = FloatVector.zero(SPECIES);
        for (int i = from; i < end; i += LANES) {
            FloatVector d = fromArray(SPECIES, x, i).sub(mean);
            sum = d.fma(d, sum);
        }
        sum.intoArray(lanes, 0);
        return super.sum(lanes, 0, LANES) + super.squares(x, mean, end, to);
    }

    @Override
    void rescale(float[] x, float origin, float scale, int from, int to) {
        int end = from + SPECIES.loopBound(to - from);
        for (int i = from; i < end; i += LANES) {
            fromArray(SPECIES, x, i).sub(origin).mul(scale).intoArray(x, i);
        }
        super.rescale(x, origin, scale, end, to);
    }

    @Override
    void normalize(float[] x, int at, float mean, float scale, float[] weight, float[] bias, float[] y, int first) {
        int end = first + SPECIES.loopBound(weight.length - first);
        for (int i = first; i < end; i += LANES) {
            fromArray(SPECIES, x, at + i)
                    .sub(mean)
                    .mul(scale)
                    .mul(fromArray(SPECIES, weight, i))
                    .add(fromArray(SPECIES, bias, i))
                    .intoArray(y, at + i);
        }
        super.normalize(x, at, mean, scale, weight, bias, y, end);
    }
}
