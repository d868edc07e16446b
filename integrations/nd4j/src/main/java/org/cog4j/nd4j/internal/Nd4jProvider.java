package org.cog4j.nd4j.internal;

import org.bytedeco.javacpp.Loader;
import org.cog4j.core.backend.Backend;
import org.cog4j.core.backend.BackendProvider;
import org.cog4j.core.io.InvalidInputException;

/** Announces the {@code nd4j} backend. ND4J itself starts only in {@link #open()}. */
public final class Nd4jProvider implements BackendProvider {
    static final String NAME = "nd4j";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public boolean mayHaveGpu() {
        return Nd4jProvider.class.getResource("/org/nd4j/linalg/jcublas/JCublasBackend.class") != null;
    }

    @Override
    public Backend open() {
        try {
            return new Nd4jBackend();
        } catch (LinkageError e) {
            throw new InvalidInputException("ND4J cannot start (" + rootCause(e) + "); it needs " + needs(), e);
        }
    }

    private String needs() {
        String libraries = mayHaveGpu()
                ? "an NVIDIA GPU, CUDA 11.6, org.nd4j:nd4j-cuda-11.6:1.0.0-M2.1 and org.bytedeco:cuda"
                : "org.nd4j:nd4j-native:1.0.0-M2.1 and org.bytedeco:openblas";
        return libraries + " on the class path, each with and without the classifier " + Loader.getPlatform();
    }

    private static Throwable rootCause(Throwable failure) {
        Throwable cause = failure.getCause();
        return cause == null ? failure : rootCause(cause);
    }
}
