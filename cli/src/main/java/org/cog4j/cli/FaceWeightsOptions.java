package org.cog4j.cli;

import java.nio.file.Path;
import org.cog4j.core.tensor.Scope;
import org.cog4j.models.eig.Eig;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

final class FaceWeightsOptions {
    @Option(
            names = "--weights",
            paramLabel = "FILE",
            description = "Networks from 'faces train' or 'study faces'. Default: those for the built-in face model.")
    @Nullable
    Path path;

    @Mixin
    BackendOption option;

    Eig read() {
        try (Scope scope = Scope.on(option.backend())) {
            return path == null ? Eig.builtIn() : Eig.read(path);
        }
    }
}
