package org.cog4j.onnx;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtSession;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.cog4j.core.io.InvalidInputException;
import org.jspecify.annotations.Nullable;

/** Holds one session of a file at a time, since each has its own copy of the weights outside the heap. */
final class Sessions {
    private final Path file;
    private final List<String> ownOutputs;
    private @Nullable OrtSession session;

    Sessions(Path file, List<String> ownOutputs) {
        this.file = file;
        this.ownOutputs = ownOutputs;
    }

    /** Returns a session with these outputs, and ends the last one if that lacks any. */
    synchronized OrtSession giving(List<String> layers) throws OrtException {
        if (session == null || !session.getOutputNames().containsAll(layers)) {
            close();
            session = open(
                    layers.stream().filter(layer -> !ownOutputs.contains(layer)).toList());
        }
        return session;
    }

    synchronized void close() {
        OrtSession last = session;
        session = null;
        try {
            if (last != null) {
                last.close();
            }
        } catch (OrtException e) {
            throw new IllegalStateException(e);
        }
    }

    static OrtEnvironment environment() {
        return OrtEnvironment.getEnvironment();
    }

    private OrtSession open(List<String> innerLayers) throws OrtException {
        environment().setTelemetry(false);
        try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
            // Images run side by side instead, on cog4j's threads.
            options.setIntraOpNumThreads(1);
            // Each failure also comes as an exception.
            options.setSessionLogLevel(OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL);
            options.addConfigEntry(
                    "session.model_external_initializers_file_folder_path",
                    file.toAbsolutePath().resolveSibling("").toString());
            return innerLayers.isEmpty()
                    ? environment().createSession(file.toString(), options)
                    : environment().createSession(ModelProto.withOutputs(file, innerLayers), options);
        } catch (IOException e) {
            throw InvalidInputException.in(file, e);
        }
    }
}
