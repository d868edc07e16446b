package org.cog4j.cli;

import org.cog4j.core.backend.Backend;
import org.cog4j.core.io.Library;
import org.cog4j.core.tensor.Backends;
import org.cog4j.core.work.Progress;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "info", description = "Show the version, and where networks will run.", footer = "  cog4j info --json")
final class InfoCommand extends Subcommand {
    @Mixin
    BackendOption option;

    @Override
    Output run(Progress progress) {
        Backend backend = option.backend();
        return new Output()
                .field("version", Library.version())
                .field("backend", backend.name())
                .field("backends", Backends.names())
                .field("vectorized", Backends.vectorized())
                .field("device", backend.device())
                .field("java", Runtime.version().toString())
                .line("cog4j " + Library.version() + " on Java " + Runtime.version())
                .line("Backend: " + backend.name() + " (" + backend.device() + ")")
                .line("Backends installed: " + String.join(", ", Backends.names()))
                .line("Vector API: " + (Backends.vectorized() ? "in use" : "not in use"));
    }
}
