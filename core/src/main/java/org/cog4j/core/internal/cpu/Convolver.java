package org.cog4j.core.internal.cpu;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.cog4j.core.backend.Buffer;
import org.cog4j.core.backend.Epilogue;
import org.cog4j.core.backend.Window;
import org.cog4j.core.work.Parallel;
import org.jspecify.annotations.Nullable;

/**
 * Runs a convolution or its gradients through a {@link Lowering}, in blocks of tiles that stay in cache. Threads take a
 * block each or, when blocks are few, share the steps of one.
 */
final class Convolver {
    /** A block's planes should fill about half of a core's second-level cache. */
    private static final int BLOCK_FLOATS = 96 * 1024;

    /** Weights beyond this size leave that cache between blocks, so that a block must be long enough to repay them. */
    private static final int CACHED_WEIGHTS = 160 * 1024;

    private static final int TILES_THAT_REPAY_WEIGHTS = 96;
    private static final int MOST_BLOCK_FLOATS = 1 << 23;

    /** A weight gradient is summed in at most this many parts, whatever the number of threads. */
    private static final int MOST_GROUPS = 8;

    private static final Scratch<float[][]> GROUP_SUMS = new Scratch<>(count -> new float[count][0]);

    private final Kernels kernels;
    private final Window window;
    private final int filters;
    private final Lowering lowering;
    private final int weightCount;
    private final int blockTiles;

    Convolver(Kernels kernels, Window window, int filters, Lowering lowering) {
        this.kernels = kernels;
        this.window = window;
        this.filters = filters;
        this.lowering = lowering;
        weightCount = PackedWeights.size(lowering.positions(), lowering.depth(), filters);
        int floatsPerTile = lowering.positions() * (lowering.depth() + filters);
        int fewest = Math.max(
                kernels.efficientRows(Math.min(filters, lowering.depth())),
                weightCount > CACHED_WEIGHTS ? TILES_THAT_REPAY_WEIGHTS : 1);
        blockTiles = Math.max(
                1, Math.min(Math.max(fewest, BLOCK_FLOATS / floatsPerTile), MOST_BLOCK_FLOATS / floatsPerTile));
    }

    void forward(float[] x, Buffer weights, Epilogue epilogue, float[] y) {
        PackedWeights packed = PackedWeights.of(kernels, lowering, weights, filters, false);
        float[] bias = valuesOf(epilogue.bias());
        float[] residual = valuesOf(epilogue.residual());
        Ranges.Work finish = (from, to) -> {
            if (bias != null || residual != null || epilogue.relu()) {
                kernels.finish(y, from * filters, to - from, filters, bias, residual, epilogue.relu());
            }
        };
        int tiles = window.batch() * lowering.tilesPerImage();
        int blocks = Ranges.ceilDiv(tiles, blockTiles);
        share(blocks, block -> {
            int first = blockStart(block, blocks, tiles);
            int count = blockStart(block + 1, blocks, tiles) - first;
            Planes products = lowering.blankOutput(y, first, count);
            packed.multiply(lowering.lowerInput(x, first, count), count, products);
            lowering.raiseOutput(products, y, first, count, finish);
        });
    }

    void backward(float @Nullable [] x, Buffer weights, float[] dy, float @Nullable [] dx, float @Nullable [] dw) {
        PackedWeights transposed = dx == null ? null : PackedWeights.of(kernels, lowering, weights, filters, true);
        int groups = groups();
        float[][] sums = GROUP_SUMS.atLeast(groups);
        share(groups, group -> {
            if (dw != null && sums[group].length < weightCount) {
                sums[group] = new float[weightCount];
            }
            int start = Ranges.start(group, groups, window.batch()) * lowering.tilesPerImage();
            int tiles = Ranges.start(group + 1, groups, window.batch()) * lowering.tilesPerImage() - start;
            int blocks = Ranges.ceilDiv(tiles, blockTiles);
            for (int block = 0; block < blocks; block++) {
                int first = start + blockStart(block, blocks, tiles);
                int count = start + blockStart(block + 1, blocks, tiles) - first;
                Planes gradient = lowering.lowerOutputGradient(dy, first, count);
                if (dw != null) {
                    Planes input = lowering.lowerInput(Objects.requireNonNull(x), first, count);
                    packed(sums[group]).accumulate(input, gradient, count, block > 0);
                }
                if (dx != null && transposed != null) {
                    Planes products = lowering.blankInputGradient(count);
                    transposed.multiply(gradient, count, products);
                    addInputGradient(products, dx, first, count);
                }
            }
        });
        if (dw != null) {
            addUp(sums, groups);
            packed(sums[0]).raise(lowering.weightGradient(), dw);
        }
    }

    /** Each group is whole images with its own sum of the weight gradient, which must be worth its memory traffic. */
    private int groups() {
        long work = (long) window.batch() * lowering.tilesPerImage();
        int worthwhile = (int) Math.min(Math.min(MOST_GROUPS, window.batch()), work / Math.max(256, blockTiles));
        return Integer.highestOneBit(Math.max(1, Math.min(worthwhile, MOST_BLOCK_FLOATS / weightCount)));
    }

    private void addInputGradient(Planes products, float[] dx, int first, int count) {
        int perImage = lowering.tilesPerImage();
        int imageSize = window.height() * window.width() * window.channels();
        int firstImage = first / perImage;
        int images = (first + count - 1) / perImage - firstImage + 1;
        Ranges.forEach(images, imageSize, (from, to) -> {
            int fromTile = Math.max(first, (firstImage + from) * perImage);
            int toTile = Math.min(first + count, (firstImage + to) * perImage);
            // An image is cleared when its first tile comes up, which leaves it in cache.
            int begun = (fromTile + perImage - 1) / perImage;
            Arrays.fill(dx, begun * imageSize, (firstImage + to) * imageSize, 0);
            lowering.addInputGradient(products, dx, first, fromTile - first, toTile - first);
        });
    }

    private void addUp(float[][] sums, int groups) {
        Ranges.forEach(weightCount, groups, (from, to) -> {
            for (int group = 1; group < groups; group++) {
                Elements.add(sums[0], sums[group], sums[0], from, to);
            }
        });
    }

    private PackedWeights packed(float[] values) {
        return new PackedWeights(kernels, values, lowering.positions(), lowering.depth(), filters);
    }

    /** Cuts tiles evenly, at multiples of the kernels' rows. */
    private static int blockStart(int block, int blocks, int tiles) {
        int start = Ranges.start(block, blocks, tiles);
        return block == blocks || tiles < 12 * blocks ? start : start / 6 * 6;
    }

    /** Runs pieces side by side if that keeps the threads evenly busy; else in turn, so that each can use them all. */
    private static void share(int pieces, IntConsumer piece) {
        if (pieces % Parallel.threads() == 0 || pieces >= 4 * Parallel.threads()) {
            Parallel.forEach(pieces, piece);
        } else {
            for (int i = 0; i < pieces; i++) {
                piece.accept(i);
            }
        }
    }

    private static float @Nullable [] valuesOf(@Nullable Buffer buffer) {
        return buffer == null ? null : CpuBuffer.reading(buffer);
    }
}
