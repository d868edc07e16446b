package org.cog4j.cuda;

import static org.cog4j.cuda.DeviceBuffer.reading;

import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.backend.Epilogue;
import org.cog4j.core.backend.Product;
import org.cog4j.core.backend.Reduction;
import org.cog4j.core.backend.Window;

/** 3×3 convolutions of stride 1 in a quarter of the multiplications: winograd.cu around 36 matrix products. */
final class Winograd {
    private static final Kernels.Source SOURCE = new Kernels.Source("winograd", "");
    private static final int PLACES = 36;
    private static final int LEAST_CHANNELS = 16;
    private static final int LEAST_TILES_PER_SPLIT = 64;

    /** Images of one size and depth. */
    private record Images(int batch, int height, int width, int channels) {}

    /** The tiles that cover a convolution's output, rounded up to a multiple. */
    private record Tiling(Images output, int multiple) {
        int count() {
            return multiple * Sizes.ceilDiv((long) output.batch * down() * across(), multiple);
        }

        int down() {
            return Sizes.ceilDiv(output.height, 4);
        }

        int across() {
            return Sizes.ceilDiv(output.width, 4);
        }

        long plane(Images images) {
            return (long) count() * images.channels;
        }

        Operation appendTo(Operation operation, Images images, int padding) {
            return operation.with(
                    count(), down(), across(), images.batch, images.height, images.width, images.channels, padding);
        }
    }

    private final Gpu gpu;
    private final Cublas cublas;
    private final Folds folds;

    Winograd(Gpu gpu, Cublas cublas) {
        this.gpu = gpu;
        this.cublas = cublas;
        folds = new Folds(gpu);
    }

    List<Convolution.Method> methods(Convolution c) {
        Window w = c.window();
        // The transforms would magnify the rounding of TF32.
        if (gpu.precision != Precision.FLOAT32
                || w.size() != 3
                || w.stride() != 1
                || w.padding() > 2
                || Math.min(w.channels(), c.filters()) < LEAST_CHANNELS
                || (long) PLACES * w.channels() * c.filters() > Integer.MAX_VALUE) {
            return List.of();
        }
        Images input = new Images(w.batch(), w.height(), w.width(), w.channels());
        Images output = new Images(w.batch(), w.outputHeight(), w.outputWidth(), c.filters());
        return switch (c.pass()) {
            case FORWARD ->
                List.of(new Convolution.Method(
                        "Winograd",
                        operands -> convolve(c, operands, reading(operands.input()), input, w.padding(), output)));
            case INPUT_GRADIENT ->
                List.of(new Convolution.Method(
                        "Winograd",
                        operands -> convolve(c, operands, reading(operands.output()), output, 2 - w.padding(), input)));
            case WEIGHT_GRADIENT ->
                IntStream.of(1, 2, 4, 7, 11, 14)
                        .filter(splits ->
                                splits == 1 || new Tiling(output, 1).count() >= splits * LEAST_TILES_PER_SPLIT)
                        .mapToObj(splits -> new Convolution.Method(
                                "Winograd/" + splits, operands -> weightGradient(c, operands, input, output, splits)))
                        .toList();
        };
    }

    /** The input's gradient is a convolution too, by the flipped and transposed weights. */
    private void convolve(Convolution c, Convolution.Operands operands, Region x, Images from, int padding, Images to) {
        boolean flipped = c.pass() == Convolution.Pass.INPUT_GRADIENT;
        Tiling tiling = new Tiling(to, 1);
        Region weights = spreadWeights((DeviceBuffer) operands.weights(), c.filters(), flipped);
        List<Region> scratch = gpu.scratch.take(PLACES * tiling.plane(from), PLACES * tiling.plane(to));
        spread("spreadInput", x, from, padding, tiling, scratch.get(0));
        cublas.multiply(
                new Product(PLACES, tiling.count(), from.channels, to.channels, false, flipped),
                scratch.get(0),
                weights,
                scratch.get(1));
        Epilogue epilogue = operands.epilogue();
        Operation gather = gpu.kernels
                .over(tiling.plane(to), SOURCE, "gatherOutput")
                .in(scratch.get(1), reading(epilogue.bias()), reading(epilogue.residual()))
                .out(c.result(operands))
                .with(epilogue.relu());
        gpu.recorder.add(tiling.appendTo(gather, to, 0));
    }

    /** The products are small and deep, so each is split to give all processors work. */
    private void weightGradient(Convolution c, Convolution.Operands operands, Images input, Images output, int splits) {
        Tiling tiling = new Tiling(output, 4 * splits);
        int plane = input.channels * output.channels;
        List<Region> scratch = gpu.scratch.take(
                PLACES * tiling.plane(input),
                PLACES * tiling.plane(output),
                (long) PLACES * splits * plane,
                (long) PLACES * plane);
        spread("spreadInput", reading(operands.input()), input, c.window().padding(), tiling, scratch.get(0));
        spread("spreadGradient", reading(operands.output()), output, 0, tiling, scratch.get(1));
        Product product =
                new Product(PLACES * splits, input.channels, tiling.count() / splits, output.channels, true, false);
        Region sums = scratch.get(3);
        cublas.multiply(product, scratch.get(0), scratch.get(1), splits == 1 ? sums : scratch.get(2));
        if (splits > 1) {
            folds.fold(Reduction.SUM, scratch.get(2), PLACES, splits, plane, sums);
        }
        gpu.recorder.add(gpu.kernels
                .over(plane, SOURCE, "gatherWeights")
                .in(sums)
                .out(c.result(operands))
                .with(plane));
    }

    private void spread(String function, Region x, Images images, int padding, Tiling tiling, Region out) {
        Operation spread =
                gpu.kernels.over(tiling.plane(images), SOURCE, function).in(x).out(out);
        gpu.recorder.add(tiling.appendTo(spread, images, padding));
    }

    private Region spreadWeights(DeviceBuffer weights, int filters, boolean flipped) {
        int plane = weights.size() / 9;
        DeviceBuffer.Form form = flipped ? DeviceBuffer.Form.WINOGRAD_FLIPPED : DeviceBuffer.Form.WINOGRAD;
        return weights.as(
                form,
                PLACES * plane,
                filters,
                gpu.memory,
                out -> gpu.recorder.add(gpu.kernels
                        .over(plane, SOURCE, "spreadWeights")
                        .in(reading(weights))
                        .out(out)
                        .with(plane)
                        .with(flipped)));
    }
}
