package org.cog4j.cuda;

import static org.cog4j.cuda.DeviceBuffer.reading;

import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.backend.Epilogue;
import org.cog4j.core.backend.Reduction;
import org.cog4j.core.backend.Window;

/** Convolutions by direct.cu, which takes any shape, in true float32. */
final class Direct {
    /** The depth that the kernel takes at a time. */
    private static final int STEP = 16;

    /** A block's part of the result, a thread's part of that, and the blocks that should fit on a processor. */
    private record Tile(int rows, int columns, int ownRows, int ownColumns, int resident) {
        int threads() {
            return rows / ownRows * (columns / ownColumns);
        }
    }

    private static final Tile SMALLEST = new Tile(32, 32, 4, 4, 8);
    private static final List<Tile> TILES = List.of(
            SMALLEST,
            new Tile(128, 32, 8, 4, 4),
            new Tile(64, 64, 8, 4, 4),
            new Tile(128, 64, 8, 8, 3),
            new Tile(64, 128, 8, 8, 3),
            new Tile(128, 128, 8, 8, 2));

    /** The product that the kernel sees, or the deepest of the {@code phases} products. */
    private record Shape(String pass, int rows, int depth, int columns, int phases) {
        static Shape of(Convolution c) {
            Window w = c.window();
            int pixels = w.batch() * Sizes.ceilDiv(w.height(), w.stride()) * Sizes.ceilDiv(w.width(), w.stride());
            int taps = Sizes.ceilDiv(w.size(), w.stride());
            return switch (c.pass()) {
                case FORWARD -> new Shape("Forward", c.outputPixels(), c.patchSize(), c.filters(), 1);
                case INPUT_GRADIENT ->
                    new Shape(
                            "InputGradient", pixels, taps * taps * c.filters(), w.channels(), w.stride() * w.stride());
                case WEIGHT_GRADIENT -> new Shape("WeightGradient", c.patchSize(), c.outputPixels(), c.filters(), 1);
            };
        }

        int tiles(Tile tile) {
            return Sizes.ceilDiv(rows, tile.rows) * Sizes.ceilDiv(columns, tile.columns);
        }
    }

    private final Gpu gpu;
    private final Elements elements;
    private final Folds folds;

    Direct(Gpu gpu) {
        this.gpu = gpu;
        elements = new Elements(gpu);
        folds = new Folds(gpu);
    }

    /** Returns a fair method for small shapes. */
    Convolution.Method smallest(Convolution c) {
        return method(c, SMALLEST, c.pass() == Convolution.Pass.WEIGHT_GRADIENT ? splits(Shape.of(c), SMALLEST, 2) : 1);
    }

    List<Convolution.Method> methods(Convolution c) {
        Shape shape = Shape.of(c);
        List<Tile> tiles = TILES.stream()
                .filter(tile -> tile.equals(SMALLEST)
                        || (tile.rows < 2L * shape.rows && tile.columns < Math.max(64, 2L * shape.columns)))
                .toList();
        gpu.kernels.prepare(tiles.stream().map(tile -> source(c, tile)).toList());
        return tiles.stream()
                .flatMap(tile -> IntStream.of(1, 2, tile.resident, 2 * tile.resident)
                        .map(blocks -> splits(shape, tile, blocks))
                        .distinct()
                        .mapToObj(splits -> method(c, tile, splits)))
                .toList();
    }

    /** Returns how far to split the depth so that each processor gets about so many blocks. */
    private int splits(Shape shape, Tile tile, int blocksPerProcessor) {
        int wanted = blocksPerProcessor * gpu.device.processors() / shape.phases / shape.tiles(tile);
        return Math.max(1, Math.min(wanted, shape.depth / (4 * STEP)));
    }

    private Convolution.Method method(Convolution c, Tile tile, int wantedSplits) {
        Shape shape = Shape.of(c);
        int splitDepth = STEP * Sizes.ceilDiv(shape.depth, STEP * (long) wantedSplits);
        int splits = Sizes.ceilDiv(shape.depth, splitDepth);
        Kernels.Source source = source(c, tile);
        return new Convolution.Method("direct " + tile.rows + "x" + tile.columns + "/" + splits, operands -> {
            Region result = c.result(operands);
            Region parts = splits == 1
                    ? result
                    : gpu.scratch.take(splits * result.size()).get(0);
            Epilogue epilogue = splits == 1 ? operands.epilogue() : Epilogue.NONE;
            gpu.recorder.add(gpu.kernels
                    .inBlocks(shape.tiles(tile), splits, shape.phases, tile.threads(), source, "convolve")
                    .in(reading(c.pass() == Convolution.Pass.INPUT_GRADIENT ? operands.output() : operands.input()))
                    .in(reading(c.pass() == Convolution.Pass.WEIGHT_GRADIENT ? operands.output() : operands.weights()))
                    .in(reading(epilogue.bias()), reading(epilogue.residual()))
                    .out(parts)
                    .with((int) result.size())
                    .with(epilogue.relu())
                    .with(splitDepth, Sizes.ceilDiv(shape.columns, tile.columns), c.filters())
                    .with(c.window()));
            if (splits > 1 && c.pass() == Convolution.Pass.WEIGHT_GRADIENT) {
                folds.fold(Reduction.SUM, parts, 1, splits, (int) result.size(), result);
            } else if (splits > 1) {
                elements.finish(parts, operands.epilogue(), shape.columns, result);
            }
        });
    }

    private static Kernels.Source source(Convolution c, Tile tile) {
        return new Kernels.Source(
                "direct",
                "PASS=" + Shape.of(c).pass + " TILE_ROWS=" + tile.rows + " TILE_COLUMNS=" + tile.columns
                        + " OWN_ROWS=" + tile.ownRows + " OWN_COLUMNS=" + tile.ownColumns + " RESIDENT=" + tile.resident
                        + " CHANNEL_LANES=" + Sizes.lanes(c.window().channels()) + " FILTER_LANES="
                        + Sizes.lanes(c.filters()));
    }
}
