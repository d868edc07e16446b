package org.cog4j.cli;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A command's result in both its forms: lines for a person, and the fields of a JSON object for a script. */
final class Output {
    private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    private final List<Supplier<String>> lines = new ArrayList<>();

    /** Adds a JSON field: a number, string, boolean, null, or an array, list or map of those. */
    Output field(String name, @Nullable Object value) {
        fields.put(name, value);
        return this;
    }

    Output line(String text) {
        return lines(() -> text);
    }

    /** Adds text that is too costly to make unless it is printed. */
    Output lines(Supplier<String> text) {
        lines.add(text);
        return this;
    }

    String text() {
        return lines.stream().map(Supplier::get).collect(Collectors.joining("\n"));
    }

    String json() {
        try {
            return new ObjectMapper().writeValueAsString(fields);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
