package org.cog4j.core.format.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.zip.Deflater;
import org.cog4j.core.io.InvalidInputException;
import us.hebi.matlab.mat.format.CharEncoding;
import us.hebi.matlab.mat.format.Mat5;
import us.hebi.matlab.mat.types.Array;
import us.hebi.matlab.mat.types.Cell;
import us.hebi.matlab.mat.types.MatFile;
import us.hebi.matlab.mat.types.MatlabType;
import us.hebi.matlab.mat.types.Matrix;
import us.hebi.matlab.mat.types.Sink;
import us.hebi.matlab.mat.types.Sinks;
import us.hebi.matlab.mat.types.Struct;

/** Writes MATLAB's files of version 5. They are built in memory, because MATLAB stores columns rather than rows. */
public final class MatWriter {
    private static final double MAX_BYTES = Integer.MAX_VALUE - 1024;

    private MatWriter() {}

    /** Writes a matrix of {@code count} rows, and a cell array for each list of strings. */
    public static void writeMatrix(Path file, String name, int count, RowSource rows, Map<String, List<String>> texts)
            throws IOException {
        write(file, name, () -> matrix(count, rows), texts);
    }

    /** Writes a struct array of square matrices, each in {@code field} beside its {@code name}, and the cell arrays. */
    public static void writeStructs(
            Path file,
            String name,
            String field,
            List<String> names,
            int size,
            IntFunction<RowSource> matrices,
            Map<String, List<String>> texts)
            throws IOException {
        requireRoom((double) names.size() * size * size * Double.BYTES);
        write(
                file,
                name,
                () -> {
                    Struct struct = Mat5.newStruct(1, names.size());
                    for (int i = 0; i < names.size(); i++) {
                        struct.set(field, i, matrix(size, matrices.apply(i)));
                        struct.set("name", i, string(names.get(i)));
                    }
                    return struct;
                },
                texts);
    }

    private static void write(Path file, String name, Supplier<Array> main, Map<String, List<String>> texts)
            throws IOException {
        try (MatFile contents = Mat5.newMatFile();
                Sink sink = Sinks.newStreamingFile(file.toFile())) {
            contents.addArray(name, main.get());
            texts.forEach((key, strings) -> contents.addArray(key, cell(strings)));
            Mat5.newWriter(sink).setDeflateLevel(Deflater.NO_COMPRESSION).writeMat(contents);
        }
    }

    private static Matrix matrix(int count, RowSource rows) {
        List<Matrix> made = new ArrayList<>();
        int[] next = {0};
        rows.feed(row -> {
            if (made.isEmpty()) {
                requireRoom((double) count * row.length() * (row.isFloat() ? Float.BYTES : Double.BYTES));
                made.add(Mat5.newMatrix(count, row.length(), row.isFloat() ? MatlabType.Single : MatlabType.Double));
            }
            Matrix matrix = made.get(0);
            for (int column = 0; column < row.length(); column++) {
                matrix.setDouble(column * count + next[0], row.get(column));
            }
            next[0]++;
        });
        return made.get(0);
    }

    private static void requireRoom(double bytes) {
        if (bytes > MAX_BYTES) {
            throw new InvalidInputException("a .mat file holds at most 2 GB in a variable; save to .npz instead");
        }
    }

    private static Cell cell(List<String> strings) {
        Cell cell = Mat5.newCell(strings.size(), 1);
        for (int i = 0; i < strings.size(); i++) {
            cell.set(i, string(strings.get(i)));
        }
        return cell;
    }

    private static Array string(String text) {
        return Mat5.newString(text, CharEncoding.Utf8);
    }
}
