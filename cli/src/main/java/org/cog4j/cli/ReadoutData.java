package org.cog4j.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.cog4j.core.data.Descriptor;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.ReadOptions;
import org.cog4j.core.io.InvalidInputException;
import org.jspecify.annotations.Nullable;

/** The features of the training or the test items, and those of their targets that were found, in the same order. */
record ReadoutData(Patterns features, List<Descriptor> targets, Path targetFile, boolean byPosition) {
    static ReadoutData read(
            Path file, @Nullable Path targetFile, List<String> names, List<String> ignored, ReadOptions options) {
        Patterns features = Patterns.read(
                file,
                options.withTargets(
                        Stream.concat(names.stream(), ignored.stream()).toList()));
        if (targetFile == null) {
            List<Descriptor> own = names.stream()
                    .flatMap(name -> Descriptor.find(features, name).stream())
                    .toList();
            return new ReadoutData(features, own, file, false);
        }
        List<Descriptor> columns = Descriptor.read(targetFile, options.withTargets(names));
        return new ReadoutData(
                features,
                columns.stream()
                        .map(column -> column.select(features.labels(), targetFile.toString(), file.toString()))
                        .toList(),
                targetFile,
                features.labels().isPositional() || columns.get(0).labels().isPositional());
    }

    /** Puts a file's name before the message of whatever the work refuses. */
    static <T> T blaming(Path file, Supplier<T> work) {
        try {
            return work.get();
        } catch (InvalidInputException e) {
            throw new InvalidInputException(file + ": " + e.getMessage(), e);
        }
    }
}
