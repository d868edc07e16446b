package org.cog4j.core.data;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.cog4j.core.format.internal.FileFormat;
import org.cog4j.core.format.internal.TextTable;
import org.cog4j.core.io.InvalidInputException;

/** Reads RDMs in each format. */
final class RdmFiles {
    private RdmFiles() {}

    static List<Rdms> readEach(List<Path> files, ReadOptions options) {
        Map<Path, Rdms> stacks = new LinkedHashMap<>();
        Map<String, Set<Path>> filesByName = new HashMap<>();
        for (Path file : files) {
            Path place = file.toAbsolutePath().normalize();
            Rdms rdms = read(file, options);
            if (stacks.put(place, rdms) != null) {
                throw InvalidInputException.in(file, "is given twice");
            }
            rdms.names()
                    .forEach(name -> filesByName
                            .computeIfAbsent(name, key -> new HashSet<>())
                            .add(place));
        }
        return stacks.entrySet().stream()
                .map(stack -> stack.getValue()
                        .map(rdm -> rdm.withName(distinctName(
                                rdm.name(), stack.getKey(), filesByName.getOrDefault(rdm.name(), Set.of())))))
                .toList();
    }

    /** Puts before a name as much of its file's path as differs among the files that have that name. */
    private static String distinctName(String name, Path file, Set<Path> namesakes) {
        if (namesakes.size() == 1) {
            return name;
        }
        Path path = Stream.iterate(file, Objects::nonNull, Path::getParent)
                .filter(folder -> namesakes.stream().allMatch(other -> other.startsWith(folder)))
                .findFirst()
                .map(folder -> folder.relativize(file))
                .orElse(file);
        return name.equals(FileFormat.stem(file)) ? path.toString() : path + " " + name;
    }

    private static Rdms read(Path file, ReadOptions options) {
        String name = FileFormat.stem(file);
        return FileFormat.read(
                file,
                format -> format == FileFormat.TEXT
                        ? Rdms.of(RdmTable.read(TextTable.open(file), name))
                        : Rdms.of(RdmVariables.read(format.variables(file), format, name, options)));
    }
}
