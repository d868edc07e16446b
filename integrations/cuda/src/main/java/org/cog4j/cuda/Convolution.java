package org.cog4j.cuda;

import java.util.function.Consumer;
import org.cog4j.core.backend.Buffer;
import org.cog4j.core.backend.Epilogue;
import org.cog4j.core.backend.Window;

/** All that decides the quickest way to compute a convolution or one of its gradients. */
record Convolution(Pass pass, Window window, int filters, boolean bias, boolean residual, boolean relu) {
    enum Pass {
        FORWARD,
        INPUT_GRADIENT,
        WEIGHT_GRADIENT
    }

    /** The input, the weights and the output, or their gradients. The pass writes one of them from the other two. */
    record Operands(Buffer input, Buffer weights, Buffer output, Epilogue epilogue) {}

    /** One way to compute it. */
    record Method(String name, Consumer<Operands> recording) {}

    static Convolution of(Pass pass, Window window, int filters, Epilogue epilogue) {
        return new Convolution(
                pass, window, filters, epilogue.bias() != null, epilogue.residual() != null, epilogue.relu());
    }

    boolean hasEpilogue() {
        return bias || residual || relu;
    }

    int outputPixels() {
        return window.batch() * window.outputHeight() * window.outputWidth();
    }

    int patchSize() {
        return window.size() * window.size() * window.channels();
    }

    long multiplications() {
        return (long) outputPixels() * patchSize() * filters;
    }

    Region result(Operands operands) {
        return DeviceBuffer.writing(
                switch (pass) {
                    case FORWARD -> operands.output;
                    case INPUT_GRADIENT -> operands.input;
                    case WEIGHT_GRADIENT -> operands.weights;
                });
    }
}
