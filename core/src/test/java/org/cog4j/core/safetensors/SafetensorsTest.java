package org.cog4j.core.safetensors;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.cog4j.core.io.InvalidInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SafetensorsTest {
    private static final Path FROM_PYTHON = Path.of("src/test/resources/org/cog4j/core/safetensors");

    @TempDir
    Path folder;

    @Test
    void readsEveryTypeThatPythonWrote() {
        Safetensors file = Safetensors.read(FROM_PYTHON.resolve("types.safetensors"));
        Map<String, FloatArray> arrays = file.arrays();
        float[] edges = {0, -0f, 1.5f, -0x1p-24f, 0x1p-14f, 57344, Float.POSITIVE_INFINITY, Float.NaN};
        for (String type : List.of("float16", "bfloat16", "float32", "float64")) {
            assertThat(arrays).containsEntry(type, new FloatArray(new int[] {2, 4}, edges));
        }
        for (int bits = 8; bits <= 64; bits *= 2) {
            assertThat(arrays.get("int" + bits).values()).containsExactly(-Math.scalb(1f, bits - 1), 7);
            assertThat(arrays.get("uint" + bits).values()).containsExactly(Math.scalb(1f, bits - 1), 7);
        }
        assertThat(arrays.get("bool").values()).containsExactly(1, 0);
        assertThat(arrays).containsEntry("scalar", new FloatArray(new int[0], new float[] {1234}));
        assertThat(arrays).containsEntry("empty", new FloatArray(new int[] {3, 0}, new float[0]));
        assertThat(file.metadata()).isEqualTo(Map.of("note", "Größe \"1\""));
    }

    @Test
    void writesTheBytesThatPythonWrites() {
        Map<String, FloatArray> arrays = new LinkedHashMap<>();
        arrays.put("a", new FloatArray(new int[] {1, 3}, new float[] {1, 2, 3}));
        arrays.put("b", new FloatArray(new int[0], new float[] {-4}));
        new Safetensors(arrays, Map.of("k", "v")).write(folder.resolve("out"));
        assertThat(folder.resolve("out")).hasSameBinaryContentAs(FROM_PYTHON.resolve("plain.safetensors"));
    }

    @Test
    void keepsOrderAndArraysOfManyChunks() {
        float[] values = new float[200_001];
        for (int i = 0; i < values.length; i++) {
            values[i] = i;
        }
        Map<String, FloatArray> arrays = new LinkedHashMap<>();
        arrays.put("z", new FloatArray(new int[] {3, 66_667}, values));
        arrays.put("none", new FloatArray(new int[] {0}, new float[0]));
        arrays.put("a \"é\"", new FloatArray(new int[] {1}, new float[] {5}));
        new Safetensors(arrays, Map.of()).write(folder.resolve("out"));
        assertThat(Safetensors.read(folder.resolve("out")).arrays()).containsExactlyEntriesOf(arrays);
    }

    @Test
    void aFileCutAnywhereIsTruncated() throws IOException {
        byte[] whole = Files.readAllBytes(FROM_PYTHON.resolve("plain.safetensors"));
        for (int length = 0; length < whole.length; length++) {
            assertRefused(Arrays.copyOf(whole, length), "is truncated");
        }
        assertRefused(Arrays.copyOf(whole, whole.length + 1), "is damaged");
    }

    @Test
    void namesOtherFormats() throws IOException {
        assertRefused("version 1\noid sha256:0".getBytes(UTF_8), "Git LFS pointer");
        assertRefused("PK\3\4\0\0\10\10\0\0".getBytes(ISO_8859_1), "PyTorch pickle");
        assertRefused("\200\2\212\nl\374\234F\371".getBytes(ISO_8859_1), "PyTorch pickle");
        assertRefused("<!doctype html>".getBytes(UTF_8), "not a safetensors file");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {nonsense                                                              | not valid JSON
            [1]                                                                    | not a JSON object
            {'__metadata__':{'k':1}}                                               | is not text
            {'w':{'dtype':'F32','shape':[2]}}                                      | lacks a valid
            {'w':{'dtype':'F32','shape':[-2],'data_offsets':[8,0]}}                | lacks a valid
            {'w':{'dtype':'F8_E4M3','shape':[8],'data_offsets':[0,8]}}             | has type F8_E4M3
            {'w':{'dtype':'F32','shape':[3],'data_offsets':[0,8]}}                 | do not fit
            {'w':{'dtype':'F32','shape':[65536,65536,65536,65536],'data_offsets':[0,0]}} | do not fit
            {'w':{'dtype':'F32','shape':[1],'data_offsets':[4,8]}}                 | follow a gap
            {'w':{'dtype':'U8','shape':[2000000000],'data_offsets':[0,2000000000]}} | is truncated
            """)
    void refusesABadHeader(String header, String cause) throws IOException {
        byte[] json = header.replace('\'', '"').getBytes(UTF_8);
        ByteBuffer bytes = ByteBuffer.allocate(8 + json.length + 8).order(ByteOrder.LITTLE_ENDIAN);
        assertRefused(bytes.putLong(json.length).put(json).array(), cause);
    }

    @Test
    void valuesMustFillTheShape() {
        assertThatThrownBy(() -> new FloatArray(new int[] {-1, -2}, new float[2]))
                .hasMessageContaining("[-1, -2]");
    }

    private void assertRefused(byte[] content, String cause) throws IOException {
        Path file = Files.write(folder.resolve("bad.safetensors"), content);
        assertThatThrownBy(() -> Safetensors.read(file))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageStartingWith(file + ": ")
                .hasMessageContaining(cause);
    }
}
