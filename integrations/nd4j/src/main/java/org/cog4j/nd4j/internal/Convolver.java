package org.cog4j.nd4j.internal;

import static org.cog4j.nd4j.internal.Nd4jBuffer.array;
import static org.cog4j.nd4j.internal.Nd4jBuffer.arrayAt;
import static org.cog4j.nd4j.internal.Nd4jBuffer.vector;

import java.util.ArrayList;
import java.util.List;
import org.cog4j.core.backend.Buffer;
import org.cog4j.core.backend.Epilogue;
import org.cog4j.core.backend.Window;
import org.nd4j.linalg.api.ndarray.INDArray;

/**
 * A convolution as a product of patches and weights, a few images at a time. Patches are gathered as whole pixels, which
 * on a CPU is about ten times quicker than ND4J's im2col.
 */
record Convolver(Window window, int filters, Buffer weights) {
    private static final int PATCH_FLOATS = 1 << 21;

    void forward(Buffer x, Epilogue epilogue, Buffer out) {
        for (Part part : parts()) {
            try (Nd4jBuffer patches = patches(part, x)) {
                Ops.matmul(false, false).into(outputs(part, out), matrix(part, patches), matrix(weights));
            }
        }
        Buffer bias = epilogue.bias();
        if (bias != null) {
            INDArray pixels = array(out, out.size() / filters, filters);
            Ops.ADD.into(pixels, pixels, array(bias, 1, filters));
        }
        Buffer residual = epilogue.residual();
        if (residual != null) {
            Ops.ADD.into(vector(out), vector(out), vector(residual));
        }
        if (epilogue.relu()) {
            Ops.relu(vector(out), vector(out));
        }
    }

    void weightGradient(Buffer x, Buffer outputGradient, Buffer out) {
        Ops.fill(0, vector(out));
        for (Part part : parts()) {
            try (Nd4jBuffer patches = patches(part, x);
                    Nd4jBuffer share = Scratch.floats(out.size())) {
                Ops.matmul(true, false).into(matrix(share), matrix(part, patches), outputs(part, outputGradient));
                Ops.ADD.into(vector(out), vector(out), vector(share));
            }
        }
    }

    void inputGradient(Buffer outputGradient, Buffer out) {
        int channels = window.channels();
        for (Part part : parts()) {
            int taps = PatchTables.taps(part.window);
            int pixels = PatchTables.inputPixels(part.window);
            try (Nd4jBuffer patches = withRowOfZeros(taps);
                    Nd4jBuffer scratch = Scratch.floats(pixels * channels)) {
                Ops.matmul(false, true).into(matrix(part, patches), outputs(part, outputGradient), matrix(weights));
                INDArray total = inputs(part, out);
                INDArray share = array(scratch, pixels, channels);
                Ops.fill(0, total);
                for (INDArray table : PatchTables.tapsOfPixel(part.window)) {
                    Ops.GATHER.into(share, array(patches, taps + 1L, channels), table);
                    Ops.ADD.into(total, total, share);
                }
            }
        }
    }

    /** Some consecutive images of the batch. */
    private record Part(long firstImage, Window window) {}

    private List<Part> parts() {
        long perImage = (long) window.outputHeight() * window.outputWidth() * depth();
        int most = (int) Math.max(1, PATCH_FLOATS / perImage);
        List<Part> parts = new ArrayList<>();
        for (int first = 0; first < window.batch(); first += most) {
            int count = Math.min(most, window.batch() - first);
            Window w = window;
            parts.add(new Part(
                    first, new Window(count, w.height(), w.width(), w.channels(), w.size(), w.stride(), w.padding())));
        }
        return parts;
    }

    private Nd4jBuffer patches(Part part, Buffer x) {
        int channels = window.channels();
        int pixels = PatchTables.inputPixels(part.window);
        int taps = PatchTables.taps(part.window);
        Nd4jBuffer patches = Scratch.floats(Math.multiplyExact(taps, channels));
        try (Nd4jBuffer source = withRowOfZeros(pixels)) {
            Ops.copy(inputs(part, x), array(source, pixels, channels));
            Ops.GATHER.into(
                    array(patches, taps, channels),
                    array(source, pixels + 1L, channels),
                    PatchTables.pixelOfTap(part.window));
        }
        return patches;
    }

    private Nd4jBuffer withRowOfZeros(int rows) {
        Nd4jBuffer buffer = Scratch.floats(Math.multiplyExact(rows + 1, window.channels()));
        Ops.fill(0, arrayAt(buffer, (long) rows * window.channels(), window.channels()));
        return buffer;
    }

    private int depth() {
        return window.size() * window.size() * window.channels();
    }

    private INDArray matrix(Buffer weightsOrTheirGradient) {
        return array(weightsOrTheirGradient, depth(), filters);
    }

    private INDArray matrix(Part part, Buffer patches) {
        return array(patches, PatchTables.outputPixels(part.window), depth());
    }

    private INDArray inputs(Part part, Buffer x) {
        long offset = part.firstImage * (x.size() / window.batch());
        return arrayAt(x, offset, PatchTables.inputPixels(part.window), window.channels());
    }

    private INDArray outputs(Part part, Buffer y) {
        long offset = part.firstImage * (y.size() / window.batch());
        return arrayAt(y, offset, PatchTables.outputPixels(part.window), filters);
    }
}
