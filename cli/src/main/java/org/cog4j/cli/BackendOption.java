package org.cog4j.cli;

import org.cog4j.core.backend.Backend;
import org.cog4j.core.tensor.Backends;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option of every command that runs a network. */
final class BackendOption {
    @Option(
            names = "--backend",
            paramLabel = "B",
            description = "Where networks run: cpu, nd4j or cuda. Default: a GPU if one works, else cpu.")
    @Nullable
    String name;

    Backend backend() {
        return name == null ? Backends.preferred() : Backends.named(name);
    }
}
