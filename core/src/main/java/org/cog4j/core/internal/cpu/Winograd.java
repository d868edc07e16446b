package org.cog4j.core.internal.cpu;

import org.cog4j.core.backend.Window;

/** The way with fewer multiplications: square tiles of the output, through the transforms of {@link ToomCook}. */
final class Winograd implements Lowering {
    private static final Scratch<float[]> INPUTS = Scratch.ofFloats();
    private static final Scratch<float[]> OUTPUTS = Scratch.ofFloats();
    private static final Scratch<int[]> IN_IMAGES = Scratch.ofInts();
    private static final Scratch<int[]> IN_PLANES = Scratch.ofInts();

    // Measured costs, relative to a multiplication within a matrix product.
    private static final double TRANSFORM_COST = 2;
    private static final double PLANE_COST = 6;
    /** Fetching a transformed weight from memory, shared by the images of a usual batch. */
    private static final double WEIGHT_COST = 1;

    /** A transform of fewer channels fills no vector, and costs as much as this many. */
    private static final int FEWEST_CHANNELS = 64;

    private final Window window;
    private final int filters;
    private final int tile;
    private final Kernels kernels;
    private final ToomCook algorithm;
    private final int tilesDown;
    private final int tilesAcross;

    Winograd(Window window, int filters, int tile, Kernels kernels) {
        this.window = window;
        this.filters = filters;
        this.tile = tile;
        this.kernels = kernels;
        algorithm = ToomCook.of(tile, window.size(), window.stride());
        tilesDown = Ranges.ceilDiv(window.outputHeight(), tile);
        tilesAcross = Ranges.ceilDiv(window.outputWidth(), tile);
    }

    @Override
    public double costPerImage() {
        double weights = (double) positions() * depth() * filters;
        double transforms = (double) algorithm.input.cost() * Math.max(FEWEST_CHANNELS, depth())
                + (double) algorithm.output.cost() * Math.max(FEWEST_CHANNELS, filters);
        double perTile = weights + TRANSFORM_COST * transforms + PLANE_COST * positions() * (depth() + filters);
        return tilesPerImage() * perTile + WEIGHT_COST * weights;
    }

    @Override
    public int tilesPerImage() {
        return tilesDown * tilesAcross;
    }

    @Override
    public int depth() {
        return window.channels();
    }

    @Override
    public Transform weights() {
        return algorithm.weights;
    }

    @Override
    public Transform weightGradient() {
        return algorithm.weightGradient;
    }

    @Override
    public Planes lowerInput(float[] x, int first, int count) {
        Planes planes = blankInputGradient(count);
        Ranges.forEach(count, (long) positions() * depth(), (from, to) -> {
            Tiles source = inputTiles(x, first + from, first + to);
            kernels.transform(algorithm.input, source, tilesOf(planes, from, to), to - from, depth(), false);
        });
        return planes;
    }

    @Override
    public Planes blankOutput(float[] y, int first, int count) {
        return Planes.in(OUTPUTS, positions(), count, filters);
    }

    @Override
    public void raiseOutput(Planes products, float[] y, int first, int count, Ranges.Work completed) {
        Ranges.forEach(count, (long) positions() * filters, (from, to) -> {
            Tiles target = outputTiles(y, first + from, first + to);
            kernels.transform(algorithm.output, tilesOf(products, from, to), target, to - from, filters, false);
            reportPixels(first + from, first + to, completed);
        });
    }

    @Override
    public Planes lowerOutputGradient(float[] dy, int first, int count) {
        Planes planes = blankOutput(dy, first, count);
        Ranges.forEach(count, (long) positions() * filters, (from, to) -> {
            Tiles source = outputTiles(dy, first + from, first + to);
            kernels.transform(algorithm.outputGradient, source, tilesOf(planes, from, to), to - from, filters, false);
        });
        return planes;
    }

    @Override
    public Planes blankInputGradient(int count) {
        return Planes.in(INPUTS, positions(), count, depth());
    }

    @Override
    public void addInputGradient(Planes products, float[] dx, int first, int from, int to) {
        Tiles target = inputTiles(dx, first + from, first + to);
        kernels.transform(algorithm.inputGradient, tilesOf(products, from, to), target, to - from, depth(), true);
    }

    private void reportPixels(int from, int to, Ranges.Work completed) {
        int height = window.outputHeight();
        int width = window.outputWidth();
        for (int strip = from / tilesAcross; strip * tilesAcross < to; strip++) {
            int left = Math.max(0, from - strip * tilesAcross) * tile;
            int right = Math.min(width, Math.min(tilesAcross, to - strip * tilesAcross) * tile);
            int top = strip % tilesDown * tile;
            for (int row = top; row < Math.min(height, top + tile); row++) {
                int start = (strip / tilesDown * height + row) * width;
                completed.run(start + left, start + right);
            }
        }
    }

    private Tiles tilesOf(Planes planes, int from, int to) {
        return planes.tiles(IN_PLANES, positions(), from, to);
    }

    private Tiles inputTiles(float[] x, int from, int to) {
        Grid grid = new Grid(window.height(), window.width(), depth(), tile * window.stride(), -window.padding());
        return tiles(x, grid, algorithm.input.inputs, from, to);
    }

    private Tiles outputTiles(float[] y, int from, int to) {
        return tiles(y, new Grid(window.outputHeight(), window.outputWidth(), filters, tile, 0), tile, from, to);
    }

    /** Tiles that start every {@code step} pixels from {@code origin}, on images of the given shape. */
    private record Grid(int height, int width, int channels, int step, int origin) {}

    private Tiles tiles(float[] images, Grid grid, int side, int from, int to) {
        int[] offsets = IN_IMAGES.atLeast((to - from) * side * side);
        for (int index = from, i = 0; index < to; index++) {
            int strip = index / tilesAcross;
            int image = strip / tilesDown;
            int top = (strip - image * tilesDown) * grid.step + grid.origin;
            int left = (index - strip * tilesAcross) * grid.step + grid.origin;
            for (int row = top; row < top + side; row++) {
                int width = row >= 0 && row < grid.height ? grid.width : 0;
                int start = (image * grid.height + row) * grid.width;
                for (int column = left; column < left + side; column++) {
                    offsets[i++] = column >= 0 && column < width ? (start + column) * grid.channels : Tiles.OUTSIDE;
                }
            }
        }
        return new Tiles(images, offsets);
    }
}
