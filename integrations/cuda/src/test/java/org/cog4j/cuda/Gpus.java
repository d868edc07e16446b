package org.cog4j.cuda;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.HashMap;
import java.util.Map;
import org.cog4j.core.backend.Backend;

/** The backends under test. Asking for one skips the test on a machine without a GPU. */
final class Gpus {
    private static final Map<String, Started> STARTED = new HashMap<>();

    record Started(Gpu gpu, Backend backend) {}

    private Gpus() {}

    static void assumePresent() {
        assumeTrue(new CudaProvider().mayHaveGpu(), "this machine has no NVIDIA GPU");
    }

    static Started usual() {
        return started(Precision.FLOAT32, true);
    }

    static Started started(Precision precision, boolean graphs) {
        assumePresent();
        Started started = STARTED.computeIfAbsent(precision + " " + graphs, key -> {
            Gpu gpu = CudaProvider.start(precision, graphs);
            return new Started(gpu, new CudaBackend(gpu));
        });
        started.gpu.device.bind();
        return started;
    }
}
