package org.cog4j.core.data;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cog4j.core.format.internal.FileFormat;
import org.cog4j.core.format.internal.TextTable;
import org.cog4j.core.io.InvalidInputException;

/** Descriptors that are kept beside the patterns: a text table with a header, and a row for each pattern. Immutable. */
public final class DesignTable {
    private final Path file;
    private final Map<String, List<String>> columns;

    private DesignTable(Path file, Map<String, List<String>> columns) {
        this.file = file;
        this.columns = columns;
    }

    /** Reads the named columns of a {@code .csv}, {@code .tsv} or {@code .txt} file. */
    public static DesignTable read(Path file, List<String> names) {
        return FileFormat.read(file, format -> {
            if (format != FileFormat.TEXT) {
                throw new InvalidInputException("a design table must be a .csv, .tsv or .txt file");
            }
            TextTable table = TextTable.open(file);
            List<String> header = table.firstRow();
            Map<Integer, List<String>> cells = table.read(
                            true, IntStream.range(0, table.width()).boxed().collect(Collectors.toSet()))
                    .texts();
            Map<String, List<String>> columns = new LinkedHashMap<>();
            for (String name : names) {
                String found = Descriptors.require(name, header);
                if (header.indexOf(found) != header.lastIndexOf(found)) {
                    throw new InvalidInputException("two columns are named '" + found + "'");
                }
                columns.put(name, Objects.requireNonNull(cells.get(header.indexOf(found))));
            }
            return new DesignTable(file, columns);
        });
    }

    /** Returns the patterns with the columns as their descriptors, row by row. */
    public Patterns describe(Patterns patterns) {
        Patterns described = patterns;
        for (Map.Entry<String, List<String>> column : columns.entrySet()) {
            if (column.getValue().size() != patterns.rows()) {
                throw InvalidInputException.in(
                        file,
                        "it has " + column.getValue().size() + " rows below its header, but there are "
                                + patterns.rows() + " patterns");
            }
            described = described.withDescriptor(column.getKey(), column.getValue());
        }
        return described;
    }
}
