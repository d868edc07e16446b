package org.cog4j.metrics;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;

/** What src/test/python/inference_reference.py got from the peers. */
public final class Reference {
    private Reference() {}

    public static JsonNode inference() {
        try {
            return new ObjectMapper().readTree(Reference.class.getResourceAsStream("inference.json"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
