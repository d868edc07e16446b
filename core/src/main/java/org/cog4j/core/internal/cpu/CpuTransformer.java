package org.cog4j.core.internal.cpu;

import static org.cog4j.core.internal.cpu.CpuBuffer.reading;
import static org.cog4j.core.internal.cpu.CpuBuffer.writing;

import org.cog4j.core.backend.Buffer;
import org.cog4j.core.backend.FusedTransformer;
import org.cog4j.core.work.Parallel;

/** Each step finishes one piece of its input while that is in cache. */
record CpuTransformer(Kernels kernels) implements FusedTransformer {
    private static final int RUN = 3072;
    private static final float ROOT_HALF = (float) Math.sqrt(0.5);

    @Override
    public void gelu(Buffer input, Buffer out) {
        float[] x = reading(input);
        float[] y = writing(out);
        Ranges.forEach(y.length, 8, (from, to) -> {
            for (int start = from, end; start < to; start = end) {
                end = start + Math.min(RUN, to - start);
                Elements.affine(x, ROOT_HALF, 0, y, start, end);
                OddRational.ERF.apply(y, y, start, end);
                weigh(x, y, start, end);
            }
        });
    }

    @Override
    public void layerNorm(Buffer input, Buffer weight, Buffer bias, float epsilon, Buffer out) {
        float[] x = reading(input);
        float[] y = writing(out);
        int width = weight.size();
        Ranges.forEach(y.length / width, 2L * width, (from, to) -> {
            RowLoops loops = kernels.rowLoops();
            for (int at = from * width; at < to * width; at += width) {
                float mean = loops.sum(x, at, at + width) / width;
                float scale = (float) (1 / Math.sqrt(loops.squares(x, mean, at, at + width) / width + epsilon));
                loops.normalize(x, at, mean, scale, reading(weight), reading(bias), y, 0);
            }
        });
    }

    @Override
    public void attention(Buffer x, int tokens, int heads, int depth, Buffer out) {
        Attention attention = new Attention(kernels, tokens, heads, depth);
        float[] y = writing(out);
        Parallel.forEach(y.length / (tokens * depth), i -> attention.apply(reading(x), i / heads, i % heads, y));
    }

    private static void weigh(float[] x, float[] erf, int from, int to) {
        for (int i = from; i < to; i++) {
            erf[i] = x[i] * (0.5f + 0.5f * erf[i]);
        }
    }
}
