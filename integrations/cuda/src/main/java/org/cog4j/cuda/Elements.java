package org.cog4j.cuda;

import org.cog4j.core.backend.AdamStep;
import org.cog4j.core.backend.Binary;
import org.cog4j.core.backend.Epilogue;
import org.cog4j.core.backend.Unary;

/** Records the kernels of elements.cu and views.cu. */
@SuppressWarnings("EnumOrdinal") // The kernels' constants are generated from the enums.
final class Elements {
    private final Kernels kernels;
    private final Recorder recorder;

    Elements(Gpu gpu) {
        kernels = gpu.kernels;
        recorder = gpu.recorder;
    }

    void write(float[] values, Region out) {
        for (long from = 0; from < values.length; from += Uploads.LARGEST_PIECE) {
            int count = (int) Math.min(Uploads.LARGEST_PIECE, values.length - from);
            Operation move = each("move", count, count).in(recorder.upload(values, (int) from, count));
            recorder.add(move.out(out.part(from, count)).with(count));
        }
    }

    void fill(float value, Region out) {
        recorder.add(each("fill", out).in(recorder.upload(value)).out(out).with(size(out)));
    }

    void affine(Region x, float scale, float shift, Region out) {
        recorder.add(each("affine", out)
                .in(x, recorder.upload(scale, shift))
                .out(out)
                .with(size(out)));
    }

    void unary(Unary function, Region x, Region out) {
        recorder.add(each("unary", out).in(x).out(out).with(size(out), function.ordinal()));
    }

    void copy(Walk walk, Region source, Region target) {
        recorder.add(walk.appendTo(walk.start(kernels, "copy").in(source).out(target)));
    }

    void binary(Binary function, Walk walk, Region a, Region b, Region out) {
        recorder.add(
                walk.appendTo(walk.start(kernels, "binary").in(a, b).out(out).with(function.ordinal())));
    }

    void transpose(Region x, int rows, int columns, Region out) {
        recorder.add(each("transpose", size(out), 1).in(x).out(out).with(size(out), rows, columns));
    }

    void gatherRows(Region x, Region indices, int rowLength, Region out) {
        recorder.add(each("gatherRows", size(out), rowLength)
                .in(x, indices)
                .out(out)
                .with(size(out), rowLength, size(x) / rowLength));
    }

    void scatterRows(Region x, Region indices, int rowLength, Region out) {
        fill(0, out);
        recorder.add(each("scatterRows", size(x), rowLength)
                .in(x, indices)
                .out(out)
                .with(size(x), rowLength, size(out) / rowLength));
    }

    void adam(AdamStep step, Region gradient, Region weights, Region mean, Region square) {
        recorder.add(each("adam", weights)
                .in(recorder.upload(step.meanRate(), step.squareRate(), step.stepSize(), step.epsilon(), step.shrink()))
                .in(gradient)
                .out(weights, mean, square)
                .with(size(weights)));
    }

    void uniform(long seed, Region out) {
        Operation uniform = each("uniform", out)
                .in(recorder.upload(
                        (float) (seed >>> 48), (float) (seed >>> 32 & 0xffff), (float) (seed >>> 16 & 0xffff), (float)
                                (seed & 0xffff)));
        recorder.add(uniform.out(out).with(size(out)));
    }

    /** Sums the consecutive arrays in {@code parts}, each of the size of {@code out}, and applies the epilogue. */
    void finish(Region parts, Epilogue epilogue, int channels, Region out) {
        recorder.add(each("finish", size(out), channels)
                .in(parts, DeviceBuffer.reading(epilogue.bias()), DeviceBuffer.reading(epilogue.residual()))
                .out(out)
                .with(size(out))
                .with(epilogue.relu())
                .with((int) (parts.size() / out.size()), channels));
    }

    private Operation each(String function, Region out) {
        return each(function, size(out), size(out));
    }

    private Operation each(String function, int size, int rowLength) {
        int lanes = Sizes.lanes(rowLength);
        return kernels.over(size / lanes, new Kernels.Source("elements", "LANES=" + lanes), function);
    }

    private static int size(Region region) {
        return (int) region.size();
    }
}
