package org.cog4j.core.internal.cpu;

import static jdk.incubator.vector.FloatVector.fromArray;
import static org.cog4j.core.internal.cpu.VectorKernels.LANES;
import static org.cog4j.core.internal.cpu.VectorKernels.SPECIES;

import jdk.incubator.vector.FloatVector;

/** The same arithmetic in the same order, so the results are those of the plain loops. Each loop is flat, for JDK 17. */
final class VectorNormLoops extends NormLoops {
    @Override
    void addMoments(float[] x, int at, float[] origin, float[] sums, float[] squares, int from, int to) {
        int end = from + SPECIES.loopBound(to - from);
        for (int i = from; i < end; i += LANES) {
            FloatVector d = fromArray(SPECIES, x, at + i).sub(fromArray(SPECIES, origin, i));
            d.add(fromArray(SPECIES, sums, i)).intoArray(sums, i);
            d.mul(d).add(fromArray(SPECIES, squares, i)).intoArray(squares, i);
        }
        super.addMoments(x, at, origin, sums, squares, end, to);
    }

    @Override
    void normalize(float[] x, int at, Mapping mapping, float[] y, int from, int to) {
        float[] mean = mapping.mean();
        float[] scale = mapping.scale();
        float[] bias = mapping.bias();
        FloatVector floor = FloatVector.broadcast(SPECIES, mapping.floor());
        int end = from + SPECIES.loopBound(to - from);
        for (int i = from; i < end; i += LANES) {
            FloatVector d = fromArray(SPECIES, x, at + i).sub(fromArray(SPECIES, mean, i));
            FloatVector value = d.mul(fromArray(SPECIES, scale, i)).add(fromArray(SPECIES, bias, i));
            value.blend(floor, value.lt(floor)).intoArray(y, at + i);
        }
        super.normalize(x, at, mapping, y, end, to);
    }

    @Override
    void gate(
            float[] x,
            float[] g,
            int at,
            Mapping mapping,
            float[] dx,
            float[] sums,
            float[] products,
            int from,
            int to) {
        float[] mean = mapping.mean();
        float[] scale = mapping.scale();
        float[] bias = mapping.bias();
        FloatVector floor = FloatVector.broadcast(SPECIES, mapping.floor());
        FloatVector zero = FloatVector.zero(SPECIES);
        int end = from + SPECIES.loopBound(to - from);
        for (int i = from; i < end; i += LANES) {
            FloatVector d = fromArray(SPECIES, x, at + i).sub(fromArray(SPECIES, mean, i));
            FloatVector value = d.mul(fromArray(SPECIES, scale, i)).add(fromArray(SPECIES, bias, i));
            FloatVector passed = zero.blend(fromArray(SPECIES, g, at + i), floor.lt(value));
            passed.intoArray(dx, at + i);
            passed.add(fromArray(SPECIES, sums, i)).intoArray(sums, i);
            passed.mul(d).add(fromArray(SPECIES, products, i)).intoArray(products, i);
        }
        super.gate(x, g, at, mapping, dx, sums, products, end, to);
    }

    @Override
    void correct(float[] x, int at, Mapping mapping, float[] offset, float[] slope, float[] dx, int from, int to) {
        float[] mean = mapping.mean();
        float[] scale = mapping.scale();
        int end = from + SPECIES.loopBound(to - from);
        for (int i = from; i < end; i += LANES) {
            FloatVector d = fromArray(SPECIES, x, at + i).sub(fromArray(SPECIES, mean, i));
            fromArray(SPECIES, dx, at + i)
                    .sub(fromArray(SPECIES, offset, i))
                    .sub(d.mul(fromArray(SPECIES, slope, i)))
                    .mul(fromArray(SPECIES, scale, i))
                    .intoArray(dx, at + i);
        }
        super.correct(x, at, mapping, offset, slope, dx, end, to);
    }
}
