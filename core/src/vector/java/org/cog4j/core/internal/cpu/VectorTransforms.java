package org.cog4j.core.internal.cpu;

import static org.cog4j.core.internal.cpu.VectorKernels.LANES;
import static org.cog4j.core.internal.cpu.VectorKernels.SPECIES;

import java.util.stream.IntStream;
import jdk.incubator.vector.FloatVector;
import org.cog4j.core.internal.cpu.Transform.Pass;

/** Transforms tiles a few vectors of channels at a time: down the columns into a small array, then along the rows. */
final class VectorTransforms {
    private static final Scratch<Tiles> HALFWAY = new Scratch<>(elements -> new Tiles(
            new float[elements * 4 * LANES],
            IntStream.range(0, elements).map(i -> i * 4 * LANES).toArray()));

    private VectorTransforms() {}

    static void apply(Transform t, Tiles source, Tiles target, int tiles, int channels, boolean add) {
        Tiles halfway = HALFWAY.atLeast(t.inputs * t.outputs);
        for (int tile = 0; tile < tiles; tile++) {
            int from = tile * t.inputs * t.inputs;
            int to = tile * t.outputs * t.outputs;
            int channel = 0;
            for (; channel + 4 * LANES <= channels; channel += 4 * LANES) {
                fourVectors(t.down, source, from, channel, halfway, 0, 0, false);
                fourVectors(t.across, halfway, 0, 0, target, to, channel, add);
            }
            for (; channel + 2 * LANES <= channels; channel += 2 * LANES) {
                twoVectors(t.down, source, from, channel, halfway, 0, 0, false);
                twoVectors(t.across, halfway, 0, 0, target, to, channel, add);
            }
            for (; channel < channels; channel++) {
                oneChannel(t.down, source, from, channel, halfway, 0, 0, false);
                oneChannel(t.across, halfway, 0, 0, target, to, channel, add);
            }
        }
    }

    private static void fourVectors(
            Pass pass, Tiles source, int from, int fromShift, Tiles target, int to, int toShift, boolean add) {
        float[] in = source.values();
        float[] out = target.values();
        int[] inOffsets = source.offsets();
        int[] outOffsets = target.offsets();
        int[] reads = pass.reads;
        int[] writes = pass.writes;
        float[] factors = pass.factors;
        FloatVector zero = FloatVector.zero(SPECIES);
        FloatVector s0 = zero, s1 = zero, s2 = zero, s3 = zero;
        for (int term = 0; term < reads.length; term++) {
            int at = inOffsets[from + reads[term]];
            if (at >= 0) {
                at += fromShift;
                FloatVector factor = FloatVector.broadcast(SPECIES, factors[term]);
                s0 = FloatVector.fromArray(SPECIES, in, at).fma(factor, s0);
                s1 = FloatVector.fromArray(SPECIES, in, at + LANES).fma(factor, s1);
                s2 = FloatVector.fromArray(SPECIES, in, at + 2 * LANES).fma(factor, s2);
                s3 = FloatVector.fromArray(SPECIES, in, at + 3 * LANES).fma(factor, s3);
            }
            if (writes[term] >= 0) {
                at = outOffsets[to + writes[term]];
                if (at >= 0) {
                    at += toShift;
                    if (add) {
                        s0 = s0.add(FloatVector.fromArray(SPECIES, out, at));
                        s1 = s1.add(FloatVector.fromArray(SPECIES, out, at + LANES));
                        s2 = s2.add(FloatVector.fromArray(SPECIES, out, at + 2 * LANES));
                        s3 = s3.add(FloatVector.fromArray(SPECIES, out, at + 3 * LANES));
                    }
                    s0.intoArray(out, at);
                    s1.intoArray(out, at + LANES);
                    s2.intoArray(out, at + 2 * LANES);
                    s3.intoArray(out, at + 3 * LANES);
                }
                s0 = s1 = s2 = s3 = zero;
            }
        }
    }

    private static void twoVectors(
            Pass pass, Tiles source, int from, int fromShift, Tiles target, int to, int toShift, boolean add) {
        float[] in = source.values();
        float[] out = target.values();
        int[] inOffsets = source.offsets();
        int[] outOffsets = target.offsets();
        int[] reads = pass.reads;
        int[] writes = pass.writes;
        float[] factors = pass.factors;
        FloatVector zero = FloatVector.zero(SPECIES);
        FloatVector s0 = zero, s1 = zero;
        for (int term = 0; term < reads.length; term++) {
            int at = inOffsets[from + reads[term]];
            if (at >= 0) {
                at += fromShift;
                FloatVector factor = FloatVector.broadcast(SPECIES, factors[term]);
                s0 = FloatVector.fromArray(SPECIES, in, at).fma(factor, s0);
                s1 = FloatVector.fromArray(SPECIES, in, at + LANES).fma(factor, s1);
            }
            if (writes[term] >= 0) {
                at = outOffsets[to + writes[term]];
                if (at >= 0) {
                    at += toShift;
                    if (add) {
                        s0 = s0.add(FloatVector.fromArray(SPECIES, out, at));
                        s1 = s1.add(FloatVector.fromArray(SPECIES, out, at + LANES));
                    }
                    s0.intoArray(out, at);
                    s1.intoArray(out, at + LANES);
                }
                s0 = s1 = zero;
            }
        }
    }

    private static void oneChannel(
            Pass pass, Tiles source, int from, int fromShift, Tiles target, int to, int toShift, boolean add) {
        float sum = 0;
        for (int term = 0; term < pass.reads.length; term++) {
            int at = source.offsets()[from + pass.reads[term]];
            sum = at < 0 ? sum : Math.fma(source.values()[at + fromShift], pass.factors[term], sum);
            if (pass.writes[term] >= 0) {
                at = target.offsets()[to + pass.writes[term]];
                if (at >= 0) {
                    target.values()[at + toShift] = add ? target.values()[at + toShift] + sum : sum;
                }
                sum = 0;
            }
        }
    }
}
