package org.cog4j.core.format.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;

/** Reads JSON objects as rows: from lists, one after another, or under "trials", as jsPsych's collections hold them. */
final class JsonRecords {
    private static final JsonFactory JSON = new JsonFactory();

    private final JsonParser parser;
    private final Map<String, Column.Builder> builders = new LinkedHashMap<>();
    private final IntStream.Builder lines = IntStream.builder();
    private int rows;

    private JsonRecords(JsonParser parser) {
        this.parser = parser;
    }

    static NamedColumns read(Path file, Predicate<String> wanted) throws IOException {
        try (JsonParser parser = JSON.createParser(file.toFile())) {
            JsonRecords records = new JsonRecords(parser);
            try {
                while (parser.nextToken() != null) {
                    records.readValue();
                }
            } catch (JsonProcessingException e) {
                throw new InvalidInputException(
                        "it is not valid JSON at line "
                                + parser.currentLocation().getLineNr() + ", column "
                                + parser.currentLocation().getColumnNr(),
                        e);
            }
            return records.finish(wanted);
        }
    }

    private void readValue() throws IOException {
        int line = parser.currentTokenLocation().getLineNr();
        if (parser.currentToken() == JsonToken.START_ARRAY) {
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                readValue();
            }
            return;
        }
        if (parser.currentToken() != JsonToken.START_OBJECT) {
            throw new InvalidInputException("line " + line + " holds a single value where an object is expected");
        }
        boolean first = true;
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String name = parser.currentName();
            if (parser.nextToken() == JsonToken.START_ARRAY && first && name.equals("trials")) {
                readValue();
                while (parser.nextToken() != JsonToken.END_OBJECT) {
                    parser.skipChildren();
                }
                return;
            }
            first = false;
            Column.Builder builder = builders.computeIfAbsent(name, unused -> new Column.Builder());
            builder.resize(rows);
            builder.add(cell());
        }
        lines.add(line);
        rows++;
    }

    /** A list is written out, as in a table; an object is only marked. */
    private String cell() throws IOException {
        if (parser.currentToken() == JsonToken.START_OBJECT) {
            parser.skipChildren();
            return "{…}";
        }
        if (parser.currentToken() != JsonToken.START_ARRAY) {
            return parser.getText().strip();
        }
        List<String> cells = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            cells.add(cell());
        }
        return cells.toString();
    }

    private NamedColumns finish(Predicate<String> wanted) {
        Map<String, Column> columns = new LinkedHashMap<>();
        builders.forEach((name, builder) -> {
            if (wanted.test(name)) {
                builder.resize(rows);
                columns.put(name, builder.build());
            }
        });
        return new NamedColumns(columns, lines.build().toArray());
    }
}
