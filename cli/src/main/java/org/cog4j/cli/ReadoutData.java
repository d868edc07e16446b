package org.cog4j.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.cog4j.core.data.Descriptor;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.ReadOptions;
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
            List<Descriptor> found = names.stream()
                    .flatMap(name -> Descriptor.find(features, name).stream())
                    .toList();
            return new ReadoutData(features, found, file, false);
        }
        List<Descriptor> columns = Descriptor.read(targetFile, options.withTargets(names));
        Labels own = columns.get(0).labels();
        return new ReadoutData(
                features,
                columns.stream()
                        .map(column -> column.select(features.labels(), targetFile.toString(), file.toString()))
                        .toList(),
                targetFile,
                (features.labels().isPositional() || own.isPositional())
                        && own.match(features.labels()).byPosition());
    }
}
