package org.cog4j.core.format.internal;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes NumPy's arrays a row at a time, alone or in an archive. */
public final class NpyWriter {
    private static final int BUFFER_BYTES = 1 << 18;

    private NpyWriter() {}

    /** Writes an array whose shape is {@code leadingShape} followed by the length of a row. */
    public static void write(Path file, List<Integer> leadingShape, RowSource rows) throws IOException {
        try (OutputStream out = open(file)) {
            writeArray(out, leadingShape, rows);
        }
    }

    /** Writes such an array and lists of strings, uncompressed, as {@code numpy.savez} does. */
    public static void writeArchive(
            Path file, String name, List<Integer> leadingShape, RowSource rows, Map<String, List<String>> texts)
            throws IOException {
        try (ZipOutputStream archive = new ZipOutputStream(open(file))) {
            archive.setLevel(Deflater.NO_COMPRESSION);
            archive.putNextEntry(entry(name));
            writeArray(archive, leadingShape, rows);
            for (Map.Entry<String, List<String>> text : texts.entrySet()) {
                archive.putNextEntry(entry(text.getKey()));
                writeStrings(archive, text.getValue());
            }
        }
    }

    /** Packs whole {@code .npy} files under their names, as {@code numpy.savez_compressed} does. */
    public static void compress(Path file, Map<String, byte[]> arrays) throws IOException {
        try (ZipOutputStream archive = new ZipOutputStream(open(file))) {
            for (Map.Entry<String, byte[]> array : arrays.entrySet()) {
                archive.putNextEntry(entry(array.getKey()));
                archive.write(array.getValue());
            }
        }
    }

    private static OutputStream open(Path file) throws IOException {
        return new BufferedOutputStream(Files.newOutputStream(file), BUFFER_BYTES);
    }

    /** Undated, so that the same data give the same bytes. */
    private static ZipEntry entry(String name) {
        ZipEntry entry = new ZipEntry(name + ".npy");
        entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
        return entry;
    }

    private static void writeArray(OutputStream out, List<Integer> leadingShape, RowSource rows) throws IOException {
        RowOutput.write(
                out,
                first -> {
                    List<Integer> shape = new ArrayList<>(leadingShape);
                    shape.add(first.length());
                    return NpyHeader.bytes(ElementType.of(first).numpyCode, shape);
                },
                rows);
    }

    private static void writeStrings(OutputStream out, List<String> strings) throws IOException {
        int longest = strings.stream()
                .mapToInt(text -> text.codePointCount(0, text.length()))
                .reduce(1, Math::max);
        out.write(NpyHeader.bytes("U" + longest, List.of(strings.size())));
        for (String text : strings) {
            out.write(Arrays.copyOf(text.getBytes(Charset.forName("UTF-32LE")), 4 * longest));
        }
    }
}
