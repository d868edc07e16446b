package org.cog4j.stimuli.export;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.cog4j.core.format.CsvTable;

/** Writes rows of named values, making one at a time. */
final class Records {
    private static final ObjectWriter JSON = new ObjectMapper().writer();

    private Records() {}

    /** Booleans become 1 and 0. */
    static void writeCsv(Path file, int count, IntFunction<Map<String, Object>> rows) {
        List<String> header = List.copyOf(rows.apply(0).keySet());
        Iterable<List<Object>> cells = () -> IntStream.range(0, count)
                .mapToObj(rows)
                .map(row -> cells(row, header))
                .iterator();
        CsvTable.write(file, header, cells);
    }

    static void writeJsonLines(Path file, int count, IntFunction<Map<String, Object>> rows) throws IOException {
        writeJson(file, count, rows, "", "\n", "\n");
    }

    static void writeJsonArray(Path file, int count, IntFunction<Map<String, Object>> rows) throws IOException {
        writeJson(file, count, rows, "[\n", ",\n", "\n]\n");
    }

    private static void writeJson(
            Path file, int count, IntFunction<Map<String, Object>> rows, String start, String between, String end)
            throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            for (int i = 0; i < count; i++) {
                out.append(i == 0 ? start : between).append(JSON.writeValueAsString(rows.apply(i)));
            }
            out.append(end);
        }
    }

    private static List<Object> cells(Map<String, Object> row, List<String> header) {
        if (!List.copyOf(row.keySet()).equals(header)) {
            throw new IllegalArgumentException("a row has the columns " + row.keySet() + ", but the first " + header);
        }
        return row.values().stream()
                .map(value -> value instanceof Boolean yes ? (Object) (yes ? 1 : 0) : value)
                .toList();
    }
}
