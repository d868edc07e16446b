package org.cog4j.core.internal.cpu;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.cog4j.core.backend.Buffer;
import org.cog4j.core.backend.Window;
import org.cog4j.core.work.Parallel;
import org.jspecify.annotations.Nullable;

/**
 * Convolution as a matrix product for each {@link Region}, on the images where they lie. Nothing is copied or padded, so
 * the traffic to memory hides behind the arithmetic.
 */
final class DirectConvolver implements Convolver {
    private static final int PIXELS = 384;

    /** Regions interleave, so all are run on a few images before the next: about this many values of them. */
    private static final int FLOATS_TOGETHER = 1 << 18;

    private static final int CACHE_LINE = 16;
    private static final int SPARSEST_PREFETCH = 600;

    /** Never read; it keeps the JIT from removing the loads of {@link #prefetch}. */
    int prefetched;

    private final Kernels kernels;
    private final Window window;
    private final int filters;
    private final int inputPixels;
    private final int outputPixels;

    DirectConvolver(Kernels kernels, Window window, int filters) {
        this.kernels = kernels;
        this.window = window;
        this.filters = filters;
        inputPixels = window.height() * window.width();
        outputPixels = window.outputHeight() * window.outputWidth();
    }

    /** Some of a region's pixels, which are counted on through the batch. */
    private record Block(Region region, int from, int to) {}

    @Override
    public double cost(boolean backward) {
        return (double) outputPixels * weightRows(window.channels()) * Math.max(16, filters);
    }

    @Override
    public void forward(float[] x, Buffer weights, float[] y, Ranges.Work completed) {
        apply(new Weights(weights, window.channels(), filters, false), x, y, completed);
    }

    @Override
    public void backward(
            float @Nullable [] x, Buffer weights, float[] dy, float @Nullable [] dx, float @Nullable [] dw) {
        if (dw != null) {
            int groups = PartialSums.groups(window.batch(), outputPixels, dw.length);
            float[] sum = PartialSums.of(groups, dw.length, (part, group) -> {
                Arrays.fill(part, 0, dw.length, 0);
                int from = Ranges.start(group, groups, window.batch());
                int to = Ranges.start(group + 1, groups, window.batch());
                blocks(false, from, to).forEach(block -> addWeightGradient(block, Objects.requireNonNull(x), dy, part));
            });
            System.arraycopy(sum, 0, dw, 0, dw.length);
        }
        if (dx != null) {
            apply(new Weights(weights, window.channels(), filters, true), dy, dx, (from, to) -> {});
        }
    }

    /** Runs the convolution or, with transposed weights, its adjoint. */
    private void apply(Weights weights, float[] source, float[] target, Ranges.Work completed) {
        Panels panels = Panels.of(kernels, weightRows(weights.depth()), weights.columns());
        float[] packed = weights.packed(panels, panels.size(), (taps, into) -> pack(panels, taps, into));
        List<Block> blocks = blocks(weights.transposed(), 0, window.batch());
        Ranges.Work work = (from, to) -> blocks.subList(from, to)
                .forEach(block -> applyBlock(block, weights, panels, packed, source, target, completed));
        // A few blocks of unequal size share out badly; their panels do better.
        boolean fewBlocks = (long) window.batch() * outputPixels < 4L * PIXELS * Parallel.threads();
        if (fewBlocks && panels.count() >= 2 * Parallel.threads()) {
            work.run(0, blocks.size());
        } else {
            Ranges.forEach(blocks.size(), (long) PIXELS * panels.size() / 16, work);
        }
    }

    private void applyBlock(
            Block block,
            Weights weights,
            Panels panels,
            float[] packed,
            float[] source,
            float[] target,
            Ranges.Work completed) {
        Region region = block.region;
        int depth = weights.depth();
        int[] sources = pixels(block, region.sources(), weights.transposed() ? outputPixels : inputPixels, depth);
        int[] targets =
                pixels(block, region.targets(), weights.transposed() ? inputPixels : outputPixels, weights.columns());
        int[] reaches = channels(region.reaches(), depth, 1);
        int[] taps = channels(region.taps(), depth, panels.width());
        prefetch(source, sources, reaches);
        Parallel.forEach(
                panels.count(),
                panel -> kernels.multiply(
                        new Matrix(source, 0, sources),
                        reaches,
                        new Matrix(packed, panels.offset(panel), taps),
                        new Matrix(target, panels.column(panel), targets),
                        panels.width(panel),
                        false));
        reportRuns(targets, weights.columns(), completed);
    }

    private void addWeightGradient(Block block, float[] x, float[] dy, float[] dw) {
        Region region = block.region;
        int[] reaches = channels(region.reaches(), window.channels(), 1);
        int[] taps = channels(region.taps(), window.channels(), filters);
        int[] sources = pixels(block, region.sources(), inputPixels, window.channels());
        Matrix b = new Matrix(dy, 0, pixels(block, region.targets(), outputPixels, filters));
        prefetch(x, sources, reaches);
        prefetch(dy, b.rows(), new int[] {0});
        int rows = Math.max(PIXELS, kernels.efficientRows(filters));
        Parallel.forEach(Ranges.ceilDiv(taps.length, rows), piece -> {
            int end = Math.min(taps.length, (piece + 1) * rows);
            Matrix a = new Matrix(x, 0, Arrays.copyOfRange(reaches, piece * rows, end));
            kernels.multiply(
                    a, sources, b, new Matrix(dw, 0, Arrays.copyOfRange(taps, piece * rows, end)), filters, true);
        });
    }

    private List<Block> blocks(boolean backward, int firstImage, int endImage) {
        int mostPixels = Math.max(PIXELS, kernels.efficientRows(backward ? window.channels() : filters));
        int together = Math.max(
                Ranges.ceilDiv(4 * mostPixels, outputPixels), FLOATS_TOGETHER / (inputPixels * window.channels()));
        List<Block> blocks = new ArrayList<>();
        for (int image = firstImage; image < endImage; image += together) {
            for (Region region : Region.of(window, backward)) {
                int start = image * region.targets().length;
                int count = Math.min(together, endImage - image) * region.targets().length;
                int pieces = Ranges.ceilDiv(count, mostPixels);
                for (int i = 0; i < pieces; i++) {
                    blocks.add(new Block(
                            region,
                            start + Ranges.startInRows(i, pieces, count),
                            start + Ranges.startInRows(i + 1, pieces, count)));
                }
            }
        }
        return blocks;
    }

    /**
     * Sweeps the memory under densely packed rows into cache. The product reads many short runs at once, which the
     * processor cannot foresee, and would wait for each.
     */
    private void prefetch(float[] values, int[] rows, int[] columns) {
        if (columns.length > 0 && rows[rows.length - 1] - rows[0] < rows.length * SPARSEST_PREFETCH) {
            int first = rows[0] + Math.min(columns[0], columns[columns.length - 1]);
            int last = rows[rows.length - 1] + Math.max(columns[0], columns[columns.length - 1]);
            int bits = 0;
            for (int i = first; i < last; i += CACHE_LINE) {
                bits |= Float.floatToRawIntBits(values[i]);
            }
            prefetched = bits;
        }
    }

    private int weightRows(int depth) {
        return window.size() * window.size() * depth;
    }

    private static void pack(Panels panels, float[] taps, float[] target) {
        Parallel.forEach(
                panels.count(),
                panel -> new Matrix(taps, panels.column(panel), Matrix.steps(panels.rows(), panels.columns()))
                        .gatherInto(
                                Matrix.steps(panels.width(panel), 1),
                                new Matrix(target, panels.offset(panel), Matrix.steps(panels.rows(), panels.width()))));
    }

    /** Returns where a block's pixels lie in a batch, given where the region's lie in one image. */
    private static int[] pixels(Block block, int[] inImage, int pixelsPerImage, int channels) {
        int[] offsets = new int[block.to - block.from];
        int image = block.from / inImage.length;
        for (int i = 0, next = block.from % inImage.length; i < offsets.length; i++) {
            offsets[i] = (image * pixelsPerImage + inImage[next]) * channels;
            if (++next == inImage.length) {
                next = 0;
                image++;
            }
        }
        return offsets;
    }

    /** Lists each channel of some pixels or taps, times a step. */
    private static int[] channels(int[] places, int channels, int step) {
        int[] offsets = new int[places.length * channels];
        for (int i = 0; i < places.length; i++) {
            for (int channel = 0; channel < channels; channel++) {
                offsets[i * channels + channel] = (places[i] * channels + channel) * step;
            }
        }
        return offsets;
    }

    private static void reportRuns(int[] offsets, int channels, Ranges.Work completed) {
        for (int first = 0, i = 1; i <= offsets.length; i++) {
            if (i == offsets.length || offsets[i] != offsets[i - 1] + channels) {
                completed.run(offsets[first] / channels, offsets[first] / channels + i - first);
                first = i;
            }
        }
    }
}
