package org.cog4j.core.format.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.cog4j.core.io.InvalidInputException;

/** Writes MATLAB's files of version 5, uncompressed. */
public final class MatWriter {
    private static final long MAX_BYTES = Integer.MAX_VALUE - 1024;
    private static final int NAME_BYTES = 64;
    private static final Pattern NAME = Pattern.compile("[A-Za-z]\\w{0,62}");

    private MatWriter() {}

    /** An array of any class, to be saved as a variable, a field or a cell. */
    public static final class Value {
        private final int kind;
        private final int rows;
        private final int columns;
        private final List<Element> content;

        private Value(int kind, int rows, int columns, List<Element> content) {
            this.kind = kind;
            this.rows = rows;
            this.columns = columns;
            this.content = content;
        }

        private Element named(String name) {
            List<Element> parts = new ArrayList<>();
            parts.add(element(MatTypes.UINT32, ints(kind, 0)));
            parts.add(element(MatTypes.INT32, ints(rows, columns)));
            parts.add(element(MatTypes.INT8, name.getBytes(US_ASCII)));
            parts.addAll(content);
            long bytes = parts.stream().mapToLong(Element::size).sum();
            return new Element(MatTypes.MATRIX, bytes, out -> {
                for (Element part : parts) {
                    part.writeTo(out);
                }
            });
        }
    }

    private interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private record Element(int type, long bytes, Content content) {
        void writeTo(OutputStream out) throws IOException {
            if (bytes > MAX_BYTES) {
                throw new InvalidInputException("a .mat file holds at most 2 GB in a variable; save to .npz instead");
            }
            if (bytes > 0 && bytes <= Integer.BYTES) {
                out.write(ints((int) bytes << 16 | type));
                content.writeTo(out);
                out.write(new byte[Integer.BYTES - (int) bytes]);
                return;
            }
            out.write(ints(type, (int) bytes));
            content.writeTo(out);
            out.write(new byte[(int) (MatTypes.padded(bytes) - bytes)]);
        }

        long size() {
            return 2 * Integer.BYTES + (bytes <= Integer.BYTES ? 0 : MatTypes.padded(bytes));
        }
    }

    public static void write(Path file, Map<String, Value> variables) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file), 1 << 16)) {
            out.write(("%-116s".formatted("MATLAB 5.0 MAT-file, written by cog4j") + "\0".repeat(9) + "\1IM")
                    .getBytes(US_ASCII));
            for (Map.Entry<String, Value> variable : variables.entrySet()) {
                variable.getValue().named(requireName(variable.getKey())).writeTo(out);
            }
        }
    }

    /** A matrix of rows in one precision. All are needed at once, because MATLAB stores columns. */
    public static Value matrix(List<Numbers> rows) {
        Numbers first = rows.get(0);
        return matrix(rows.size(), first.length(), first.isFloat(), Transposer.columnsOf(rows));
    }

    /** A symmetric matrix of doubles, whose rows are its columns. */
    public static Value symmetric(int size, RowSource rows) {
        return matrix(size, size, false, rows);
    }

    private static Value matrix(int rows, int columns, boolean floats, RowSource byColumns) {
        Element values = new Element(
                floats ? MatTypes.SINGLE : MatTypes.DOUBLE,
                (long) rows * columns * (floats ? Float.BYTES : Double.BYTES),
                out -> RowOutput.write(out, column -> new byte[0], byColumns));
        return new Value(floats ? MatTypes.SINGLE_CLASS : MatTypes.DOUBLE_CLASS, rows, columns, List.of(values));
    }

    public static Value string(String text) {
        Element characters = element(MatTypes.UTF16, text.getBytes(UTF_16LE));
        return new Value(MatTypes.CHAR_CLASS, text.isEmpty() ? 0 : 1, text.length(), List.of(characters));
    }

    /** A column of cells, as {@code cellstr} makes. */
    public static Value strings(List<String> texts) {
        return new Value(
                MatTypes.CELL_CLASS,
                texts.size(),
                1,
                texts.stream().map(text -> string(text).named("")).toList());
    }

    /** A struct array in one row. Its elements have the same fields in the same order. */
    public static Value structs(List<Map<String, Value>> elements) {
        ByteBuffer names = ByteBuffer.allocate(NAME_BYTES * elements.get(0).size());
        for (String field : elements.get(0).keySet()) {
            names.put(Arrays.copyOf(requireName(field).getBytes(US_ASCII), NAME_BYTES));
        }
        List<Element> content = new ArrayList<>();
        content.add(element(MatTypes.INT32, ints(NAME_BYTES)));
        content.add(element(MatTypes.INT8, names.array()));
        elements.forEach(fields -> fields.values().forEach(value -> content.add(value.named(""))));
        return new Value(MatTypes.STRUCT_CLASS, 1, elements.size(), content);
    }

    private static String requireName(String name) {
        if (!NAME.matcher(name).matches()) {
            throw new InvalidInputException("MATLAB allows no descriptor named '" + name
                    + "'; use a letter and then letters, digits or _, or save to .npz or .h5");
        }
        return name;
    }

    private static Element element(int type, byte[] bytes) {
        return new Element(type, bytes.length, out -> out.write(bytes));
    }

    private static byte[] ints(int... values) {
        ByteBuffer bytes = ByteBuffer.allocate(values.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(values);
        return bytes.array();
    }
}
