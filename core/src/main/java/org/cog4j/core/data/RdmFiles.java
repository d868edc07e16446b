package org.cog4j.core.data;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.cog4j.core.format.internal.FileFormat;
import org.cog4j.core.format.internal.Hdf5Writer;
import org.cog4j.core.format.internal.MatWriter;
import org.cog4j.core.format.internal.NpyWriter;
import org.cog4j.core.format.internal.Numbers;
import org.cog4j.core.format.internal.RowSource;
import org.cog4j.core.format.internal.TableWriter;
import org.cog4j.core.format.internal.TextTable;
import org.cog4j.core.io.AtomicFile;
import org.cog4j.core.io.InvalidInputException;

/** Reads and writes RDMs in each format. */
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
                        .renamed(name -> distinctName(name, stack.getKey(), filesByName.getOrDefault(name, Set.of()))))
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

    static void write(Rdms rdms, Path file) {
        FileFormat format = FileFormat.of(file);
        if (format == FileFormat.TEXT && rdms.size() > 1) {
            throw InvalidInputException.in(
                    file, "a text file holds one RDM, not " + rdms.size() + "; save to .npz, .mat or .h5 instead");
        }
        int size = rdms.labels().size();
        List<Integer> shape = rdms.size() == 1 ? List.of(size) : List.of(rdms.size(), size);
        RowSource squares = writer -> rdms.forEach(rdm -> square(rdm).feed(writer));
        Map<String, List<String>> labels = rdms.labels().isPositional()
                ? Map.of()
                : Map.of("labels", rdms.labels().asList());
        AtomicFile.write(file, temporary -> {
            switch (format) {
                case TEXT ->
                    TableWriter.write(temporary, FileFormat.separatorOf(file), table -> writeTable(rdms.get(0), table));
                case NPY -> NpyWriter.write(temporary, shape, squares);
                case NPZ -> {
                    Map<String, List<String>> texts = new LinkedHashMap<>(labels);
                    texts.put(RdmVariables.NAMES, rdms.names());
                    NpyWriter.writeArchive(temporary, "rdms", shape, squares, texts);
                }
                case MAT ->
                    MatWriter.writeStructs(
                            temporary, "RDMs", "RDM", rdms.names(), size, i -> square(rdms.get(i)), labels);
                case HDF5 ->
                    Hdf5Writer.write(
                            temporary,
                            RdmVariables.TRIANGLES,
                            rdms.asList().stream().map(Rdm::heldTriangle).toList(),
                            Map.of("dissimilarity_measure", "unknown"),
                            Map.of(
                                    "descriptors",
                                    Map.of(),
                                    RdmVariables.RDM_DESCRIPTORS,
                                    Map.of("name", rdms.names()),
                                    RdmVariables.PATTERN_DESCRIPTORS,
                                    labels));
            }
        });
    }

    private static void writeTable(Rdm rdm, TableWriter table) {
        boolean labelled = !rdm.labels().isPositional();
        if (labelled) {
            List<String> header = new ArrayList<>(rdm.labels().asList());
            header.add(0, "label");
            table.row(header);
        }
        for (int i = 0; i < rdm.size(); i++) {
            table.row(labelled ? List.of(rdm.labels().get(i)) : List.of(), row(rdm, i));
        }
    }

    private static RowSource square(Rdm rdm) {
        return writer -> {
            for (int i = 0; i < rdm.size(); i++) {
                writer.accept(row(rdm, i));
            }
        };
    }

    private static Numbers row(Rdm rdm, int i) {
        double[] row = new double[rdm.size()];
        Arrays.setAll(row, j -> rdm.get(i, j));
        return Numbers.of(row);
    }
}
