package org.cog4j.cli;

import org.cog4j.core.data.ReadOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option of every command that reads labelled data. */
final class LabelOption {
    @Option(
            names = "--label",
            paramLabel = "NAME",
            description = "The column or descriptor that labels the items, where a file has several.")
    @Nullable
    String label;

    ReadOptions readOptions() {
        return label == null ? ReadOptions.DEFAULT : ReadOptions.DEFAULT.withLabel(label);
    }
}
