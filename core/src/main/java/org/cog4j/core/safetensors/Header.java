package org.cog4j.core.safetensors;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The JSON at the start of a file: its metadata, and its arrays in the order of their data. */
record Header(List<Entry> entries, Map<String, String> metadata) {
    static final String METADATA = "__metadata__";

    /** The limit that the format's own library sets. */
    static final int MAX_BYTES = 100_000_000;

    private static final int MAX_AXES = 64;
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxStringLength(MAX_BYTES).build())
            .build();

    /** An array whose data lie from {@code begin} up to {@code end}, in bytes after the header. */
    @SuppressWarnings("ArrayRecordComponent")
    record Entry(String name, ElementType type, int[] shape, long begin, long end) {}

    /** Returns the header that stores the arrays as float32, padded so that their data are aligned. */
    static byte[] format(Map<String, FloatArray> arrays, Map<String, String> metadata) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = JSON.createGenerator(bytes)) {
            json.writeStartObject();
            json.writeObjectFieldStart(METADATA);
            for (Map.Entry<String, String> item : metadata.entrySet()) {
                json.writeStringField(item.getKey(), item.getValue());
            }
            json.writeEndObject();
            long begin = 0;
            for (Map.Entry<String, FloatArray> item : arrays.entrySet()) {
                int[] shape = item.getValue().shape();
                long end = begin + (long) Float.BYTES * item.getValue().values().length;
                json.writeObjectFieldStart(item.getKey());
                json.writeStringField("dtype", ElementType.F32.name());
                json.writeFieldName("shape");
                json.writeArray(shape, 0, shape.length);
                json.writeFieldName("data_offsets");
                json.writeArray(new long[] {begin, end}, 0, 2);
                json.writeEndObject();
                begin = end;
            }
            json.writeEndObject();
        }
        while (bytes.size() % Long.BYTES != 0) {
            bytes.write(' ');
        }
        if (bytes.size() > MAX_BYTES) {
            throw new IOException("the names and metadata exceed the format's limit of " + MAX_BYTES + " bytes");
        }
        return bytes.toByteArray();
    }

    /** Parses a header; the message of an exception says what is wrong with it. */
    static Header parse(byte[] bytes) throws IOException {
        List<Entry> entries = new ArrayList<>();
        Map<String, String> metadata = new LinkedHashMap<>();
        try (JsonParser json = JSON.createParser(bytes)) {
            require(json.nextToken() == JsonToken.START_OBJECT, "it is not a JSON object");
            for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
                JsonToken token = json.nextToken();
                if (!name.equals(METADATA)) {
                    entries.add(parseEntry(name, json));
                } else if (token != JsonToken.VALUE_NULL) {
                    parseMetadata(json, metadata);
                }
            }
        } catch (JsonProcessingException e) {
            throw new IOException("the safetensors header is damaged: it is not valid JSON", e);
        }
        entries.sort(Comparator.comparingLong(Entry::begin).thenComparingLong(Entry::end));
        long end = 0;
        for (Entry entry : entries) {
            require(entry.begin() == end, "the data of '" + entry.name() + "' overlap others or follow a gap");
            end = entry.end();
        }
        return new Header(entries, metadata);
    }

    long dataBytes() {
        return entries.isEmpty() ? 0 : entries.get(entries.size() - 1).end();
    }

    private static void parseMetadata(JsonParser json, Map<String, String> metadata) throws IOException {
        require(json.isExpectedStartObjectToken(), "its metadata are not a JSON object");
        for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
            require(json.nextToken() == JsonToken.VALUE_STRING, "the metadata item '" + key + "' is not text");
            metadata.put(key, json.getText());
        }
    }

    private static Entry parseEntry(String name, JsonParser json) throws IOException {
        String malformed = "'" + name + "' lacks a valid dtype, shape or data_offsets";
        require(json.isExpectedStartObjectToken(), malformed);
        String dtype = null;
        long[] lengths = null;
        long[] offsets = null;
        for (String field = json.nextFieldName(); field != null; field = json.nextFieldName()) {
            json.nextToken();
            switch (field) {
                case "dtype" -> dtype = json.getValueAsString();
                case "shape" -> lengths = parseCounts(json, Integer.MAX_VALUE, malformed);
                case "data_offsets" -> offsets = parseCounts(json, Long.MAX_VALUE, malformed);
                default -> {}
            }
            json.skipChildren();
        }
        if (dtype == null || lengths == null || offsets == null || offsets.length != 2) {
            throw damaged(malformed);
        }
        ElementType type = type(name, dtype);
        int[] shape = Arrays.stream(lengths).mapToInt(Math::toIntExact).toArray();
        double size = FloatArray.size(shape);
        require(
                size * type.bytes == (double) (offsets[1] - offsets[0]),
                "the offsets " + Arrays.toString(offsets) + " of '" + name + "' do not fit " + type
                        + " values of shape " + Arrays.toString(shape));
        if (size > Integer.MAX_VALUE - 8) {
            throw new IOException("'" + name + "' has more values than a Java array can hold");
        }
        return new Entry(name, type, shape, offsets[0], offsets[1]);
    }

    private static long[] parseCounts(JsonParser json, long max, String malformed) throws IOException {
        require(json.isExpectedStartArrayToken(), malformed);
        long[] counts = new long[MAX_AXES];
        int length = 0;
        while (json.nextToken() != JsonToken.END_ARRAY) {
            long count = json.isExpectedNumberIntToken() ? json.getLongValue() : -1;
            require(count >= 0 && count <= max && length < MAX_AXES, malformed);
            counts[length++] = count;
        }
        return Arrays.copyOf(counts, length);
    }

    private static ElementType type(String name, String dtype) throws IOException {
        try {
            return ElementType.valueOf(dtype);
        } catch (IllegalArgumentException e) {
            throw new IOException(
                    "'" + name + "' has type " + dtype + "; the readable types are "
                            + Arrays.toString(ElementType.values()),
                    e);
        }
    }

    private static void require(boolean condition, String problem) throws IOException {
        if (!condition) {
            throw damaged(problem);
        }
    }

    private static IOException damaged(String problem) {
        return new IOException("the safetensors header is damaged: " + problem);
    }
}
