package org.cog4j.core.internal.cpu;

import java.util.Arrays;
import java.util.Objects;
import org.cog4j.core.backend.Buffer;
import org.cog4j.core.backend.Window;
import org.jspecify.annotations.Nullable;

/**
 * Convolution of stride 1 with fewer multiplications: tiles are transformed by {@link ToomCook}, multiplied by the
 * transformed weights at each position, and transformed back. It works in blocks of tiles that stay in cache. Threads take
 * a block each or, when blocks are few, share the steps of one.
 */
final class WinogradConvolver implements Convolver {
    /** A block should fill about half of a core's second-level cache. */
    private static final int BLOCK_FLOATS = 96 * 1024;

    /** More weights than this leave that cache between blocks, so that a block must be long enough to repay them. */
    private static final int CACHED_WEIGHTS = 160 * 1024;

    private static final int TILES_THAT_REPAY_WEIGHTS = 48;

    /** More than this come from main memory, and need blocks of twice the length. So does summing their gradient. */
    private static final int DISTANT_WEIGHTS = 1024 * 1024;

    private static final int MOST_BLOCK_FLOATS = 1 << 23;

    /** The cost of fetching a transformed weight, as shared by the images of a usual batch. */
    private static final double WEIGHT_COST = 1;

    private static final Scratch<float[]> INPUTS = Scratch.ofFloats();
    private static final Scratch<float[]> OUTPUTS = Scratch.ofFloats();

    private final Kernels kernels;
    private final Window window;
    private final int channels;
    private final int filters;
    private final ToomCook algorithm;
    private final Tiling tiling;
    private final double weightCount;

    WinogradConvolver(Kernels kernels, Window window, int filters, int tile) {
        this.kernels = kernels;
        this.window = window;
        this.filters = filters;
        channels = window.channels();
        algorithm = ToomCook.of(tile, window.size());
        tiling = new Tiling(window, tile);
        weightCount = (double) algorithm.positions() * channels * filters;
    }

    @Override
    public double cost(boolean backward) {
        double transforms = kernels.cost(backward ? algorithm.inputGradient : algorithm.input, channels)
                + kernels.cost(backward ? algorithm.outputGradient : algorithm.output, filters);
        return tiling.perImage() * (weightCount + transforms) + WEIGHT_COST * weightCount;
    }

    @Override
    public void forward(float[] x, Buffer weights, float[] y, Ranges.Work completed) {
        WinogradWeights packed = WinogradWeights.of(kernels, algorithm, new Weights(weights, channels, filters, false));
        int tiles = window.batch() * tiling.perImage();
        int blocks = blocksFor(tiles, false);
        Ranges.share(blocks, block -> {
            int first = Ranges.startInRows(block, blocks, tiles);
            int count = Ranges.startInRows(block + 1, blocks, tiles) - first;
            Planes products = Planes.in(OUTPUTS, algorithm.positions(), count, filters);
            packed.multiply(transformInput(x, first, count), count, products);
            inParts(count, filters, (from, to) -> {
                Tiles target = tiling.outputs(y, filters, first + from);
                kernels.transform(algorithm.output, tilesOf(products, from), target, to - from, filters, false);
                tiling.forEachRun(first + from, first + to, completed);
            });
        });
    }

    @Override
    public void backward(
            float @Nullable [] x, Buffer weights, float[] dy, float @Nullable [] dx, float @Nullable [] dw) {
        WinogradWeights transposed = dx == null
                ? null
                : WinogradWeights.of(kernels, algorithm, new Weights(weights, channels, filters, true));
        Panels panels = Panels.of(kernels, channels, filters);
        int size = dw == null ? 0 : WinogradWeights.size(algorithm, panels);
        int groups = PartialSums.groups(window.batch(), tiling.perImage(), size);
        float[] sum = PartialSums.of(groups, size, (part, group) -> {
            int start = Ranges.start(group, groups, window.batch()) * tiling.perImage();
            int tiles = Ranges.start(group + 1, groups, window.batch()) * tiling.perImage() - start;
            for (int block = 0, blocks = blocksFor(tiles, true); block < blocks; block++) {
                int first = start + Ranges.startInRows(block, blocks, tiles);
                int count = start + Ranges.startInRows(block + 1, blocks, tiles) - first;
                Planes gradient = transformOutputGradient(dy, first, count);
                if (dw != null) {
                    new WinogradWeights(kernels, algorithm, panels, part)
                            .accumulate(
                                    transformInput(Objects.requireNonNull(x), first, count),
                                    gradient,
                                    count,
                                    block > 0);
                }
                if (dx != null && transposed != null) {
                    Planes products = Planes.in(INPUTS, algorithm.positions(), count, channels);
                    transposed.multiply(gradient, count, products);
                    addInputGradient(products, dx, first, count);
                }
            }
        });
        if (dw != null) {
            new WinogradWeights(kernels, algorithm, panels, sum).writeGradient(dw);
        }
    }

    private Planes transformInput(float[] x, int first, int count) {
        Planes planes = Planes.in(INPUTS, algorithm.positions(), count, channels);
        inParts(
                count,
                channels,
                (from, to) -> kernels.transform(
                        algorithm.input,
                        tiling.inputs(x, first + from),
                        tilesOf(planes, from),
                        to - from,
                        channels,
                        false));
        return planes;
    }

    private Planes transformOutputGradient(float[] dy, int first, int count) {
        Planes planes = Planes.in(OUTPUTS, algorithm.positions(), count, filters);
        inParts(count, filters, (from, to) -> {
            Tiles source = tiling.outputs(dy, filters, first + from);
            kernels.transform(algorithm.outputGradient, source, tilesOf(planes, from), to - from, filters, false);
        });
        return planes;
    }

    /** Goes image by image, since an image's tiles overlap, and clears each when its first tile comes up. */
    private void addInputGradient(Planes products, float[] dx, int first, int count) {
        int perImage = tiling.perImage();
        int imageSize = window.height() * window.width() * channels;
        int firstImage = first / perImage;
        Ranges.share((first + count - 1) / perImage - firstImage + 1, i -> {
            int image = firstImage + i;
            int from = Math.max(first, image * perImage);
            int to = Math.min(first + count, (image + 1) * perImage);
            if (from == image * perImage) {
                Arrays.fill(dx, image * imageSize, (image + 1) * imageSize, 0);
            }
            kernels.transform(
                    algorithm.inputGradient,
                    tilesOf(products, from - first),
                    tiling.inputs(dx, from),
                    to - from,
                    channels,
                    true);
        });
    }

    private int blocksFor(int tiles, boolean backward) {
        int floatsPerTile = algorithm.positions() * (channels + filters);
        int repaying = TILES_THAT_REPAY_WEIGHTS * (backward || weightCount > DISTANT_WEIGHTS ? 2 : 1);
        int fewest = Math.max(
                kernels.efficientRows(Math.min(channels, filters)),
                backward || weightCount > CACHED_WEIGHTS ? repaying : 1);
        int most = Math.min(Math.max(fewest, BLOCK_FLOATS / floatsPerTile), MOST_BLOCK_FLOATS / floatsPerTile);
        return Ranges.ceilDiv(tiles, Math.max(1, most));
    }

    private void inParts(int tiles, int width, Ranges.Work work) {
        Ranges.forEach(tiles, (long) algorithm.positions() * width, work);
    }

    private Tiles tilesOf(Planes planes, int first) {
        return planes.tiles(algorithm.input.outputs, first);
    }
}
