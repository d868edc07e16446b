package org.cog4j.core.format.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.work.Parallel;
import us.hebi.matlab.mat.format.CharEncoding;
import us.hebi.matlab.mat.format.Mat5;
import us.hebi.matlab.mat.format.Mat5File;
import us.hebi.matlab.mat.types.Array;
import us.hebi.matlab.mat.types.Cell;
import us.hebi.matlab.mat.types.MatFile;
import us.hebi.matlab.mat.types.MatlabType;
import us.hebi.matlab.mat.types.Matrix;
import us.hebi.matlab.mat.types.Sink;
import us.hebi.matlab.mat.types.Sinks;
import us.hebi.matlab.mat.types.Struct;

/** Writes MATLAB's files of version 5, uncompressed. They are built in memory. */
public final class MatWriter {
    private static final long MAX_BYTES = Integer.MAX_VALUE - (1 << 20);
    private static final int BLOCK_COLUMNS = 256;
    private static final Pattern NAME = Pattern.compile("[A-Za-z]\\w{0,62}");

    private MatWriter() {}

    /** The values of a matrix, which several threads may ask for. */
    public interface Entries {
        double get(int row, int column);
    }

    /** Saves the arrays, and frees them. */
    public static void write(Path file, Map<String, Array> variables) throws IOException {
        // The library's own description has the date, so that equal data would give different files.
        try (MatFile contents = new Mat5File(", written by cog4j") {};
                Sink sink = Sinks.newStreamingFile(file.toFile())) {
            variables.forEach((name, value) -> contents.addArray(requireName(name), value));
            Mat5.newWriter(sink).setDeflateLevel(Deflater.NO_COMPRESSION).writeMat(contents);
        }
    }

    public static void requireRoom(double bytes) {
        if (bytes > MAX_BYTES) {
            throw new InvalidInputException("a .mat file holds at most 2 GB in a variable; save to .npz instead");
        }
    }

    public static Array matrix(int rows, int columns, boolean floats, Entries entries) {
        requireRoom((double) rows * columns * (floats ? Float.BYTES : Double.BYTES));
        Matrix matrix = Mat5.newMatrix(rows, columns, floats ? MatlabType.Single : MatlabType.Double);
        Parallel.forEach((columns - 1) / BLOCK_COLUMNS + 1, block -> {
            for (int column = block * BLOCK_COLUMNS;
                    column < Math.min(columns, (block + 1) * BLOCK_COLUMNS);
                    column++) {
                for (int row = 0; row < rows; row++) {
                    matrix.setDouble(column * rows + row, entries.get(row, column));
                }
            }
        });
        return matrix;
    }

    /** In UTF-16, because Octave would take the length of UTF-8 text for its number of bytes. */
    public static Array string(String text) {
        return text.isEmpty() ? Mat5.newChar(0, 0) : Mat5.newString(text, CharEncoding.Utf16);
    }

    /** A column of cells, as {@code cellstr} makes. */
    public static Array strings(List<String> texts) {
        Cell cell = Mat5.newCell(texts.size(), 1);
        for (int i = 0; i < texts.size(); i++) {
            cell.set(i, string(texts.get(i)));
        }
        return cell;
    }

    /** A struct array in one row. */
    public static Array structs(List<Map<String, Array>> elements) {
        Struct struct = Mat5.newStruct(1, elements.size());
        for (int i = 0; i < elements.size(); i++) {
            for (Map.Entry<String, Array> field : elements.get(i).entrySet()) {
                struct.set(requireName(field.getKey()), i, field.getValue());
            }
        }
        return struct;
    }

    private static String requireName(String name) {
        if (!NAME.matcher(name).matches()) {
            throw new InvalidInputException("MATLAB allows no descriptor named '" + name
                    + "'; use a letter and then letters, digits or _, or save to .npz or .h5");
        }
        return name;
    }
}
