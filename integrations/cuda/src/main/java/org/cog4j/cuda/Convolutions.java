package org.cog4j.cuda;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.cog4j.core.backend.Window;
import org.cog4j.core.io.InvalidInputException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Records convolutions, each by the method that was quickest when its shape first came. */
final class Convolutions {
    /** Below this, every method takes about as long as a launch. */
    private static final long LEAST_WORTH_TIMING = 4_000_000;

    private static final Logger LOG = LoggerFactory.getLogger(Convolutions.class);

    private final Gpu gpu;
    private final Direct direct;
    private final Winograd winograd;
    private final Cudnn cudnn;
    private final Map<Convolution, Convolution.Method> chosen = new HashMap<>();

    Convolutions(Gpu gpu, Cublas cublas) {
        this.gpu = gpu;
        direct = new Direct(gpu);
        winograd = new Winograd(gpu, cublas);
        cudnn = new Cudnn(gpu);
    }

    void record(Convolution.Pass pass, Window window, int filters, Convolution.Operands operands) {
        chosen.computeIfAbsent(Convolution.of(pass, window, filters, operands.epilogue()), key -> choose(key, operands))
                .recording()
                .accept(operands);
    }

    List<Convolution.Method> methods(Convolution convolution) {
        return Stream.of(direct.methods(convolution), winograd.methods(convolution), cudnn.methods(convolution))
                .flatMap(List::stream)
                .toList();
    }

    private Convolution.Method choose(Convolution convolution, Convolution.Operands operands) {
        Convolution.Method best = direct.smallest(convolution);
        if (convolution.multiplications() < LEAST_WORTH_TIMING) {
            return best;
        }
        gpu.recorder.flush();
        double least = Double.POSITIVE_INFINITY;
        for (Convolution.Method method : methods(convolution)) {
            double seconds = time(method, operands);
            LOG.debug("{} by {}: {} us", convolution, method.name(), Math.round(seconds * 1e6));
            if (seconds < least) {
                least = seconds;
                best = method;
            }
        }
        gpu.scratch.release();
        ((DeviceBuffer) operands.weights()).dropForms(gpu.memory);
        return best;
    }

    private double time(Convolution.Method method, Convolution.Operands operands) {
        try {
            return gpu.recorder.time(() -> method.recording().accept(operands));
        } catch (InvalidInputException | IllegalStateException e) {
            // A method may lack memory, and cuDNN may refuse a plan only when it is run.
            LOG.debug("{} cannot run", method.name(), e);
            return Double.POSITIVE_INFINITY;
        }
    }
}
