package org.cog4j.core.format;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.cog4j.core.format.internal.FileFormat;
import org.cog4j.core.format.internal.NumberArray;
import org.cog4j.core.format.internal.Variables;
import org.cog4j.core.io.InvalidInputException;
import org.ejml.data.DMatrixSparseCSC;
import org.ejml.data.DMatrixSparseTriplet;
import org.ejml.ops.DConvertMatrixStruct;

/**
 * The numbers in an HDF5, MATLAB or {@code .npz} file, by name. A name leads through groups and structs with slashes, as
 * in {@code shape/model/mean}. The whole file is read into memory.
 */
public final class ArrayFile {
    private final Path file;
    private final Variables variables;

    private ArrayFile(Path file, Variables variables) {
        this.file = file;
        this.variables = variables;
    }

    /** Reads a file in the format that its name tells. */
    public static ArrayFile read(Path file) {
        return new ArrayFile(file, FileFormat.read(file, format -> {
            if (format == FileFormat.TEXT) {
                throw new InvalidInputException("a text file holds no named arrays");
            }
            return format.variables(file);
        }));
    }

    /** Tells whether there is an array or a group of this name. */
    public boolean has(String name) {
        Variables group = groupOf(name);
        return Stream.of(group.arrays(), group.sparse(), group.groups())
                .anyMatch(kind -> kind.containsKey(lastPart(name)));
    }

    /** Returns the length of each axis of an array. */
    public List<Integer> shape(String name) {
        return array(name).shape();
    }

    /**
     * Returns a copy of an array's values, with the last axis running fastest.
     *
     * @throws InvalidInputException that names the array, if it is missing
     */
    public float[] floats(String name) {
        NumberArray array = array(name);
        float[] values = new float[Math.toIntExact(array.size())];
        int at = 0;
        for (var row : array.rows()) {
            for (int i = 0; i < row.length(); i++) {
                values[at++] = (float) row.get(i);
            }
        }
        return values;
    }

    /** Returns a copy of a matrix that MATLAB saved as sparse. */
    public DMatrixSparseCSC sparse(String name) {
        DMatrixSparseTriplet entries = groupOf(name).sparse().get(lastPart(name));
        if (entries == null) {
            throw InvalidInputException.in(file, "'" + name + "' " + (has(name) ? "is not sparse" : "is missing"));
        }
        return DConvertMatrixStruct.convert(entries, (DMatrixSparseCSC) null);
    }

    private NumberArray array(String name) {
        Variables group = groupOf(name);
        NumberArray array = group.arrays().get(lastPart(name));
        if (array == null) {
            String absence = group.texts().containsKey(lastPart(name)) ? "holds text, not numbers" : "is missing";
            throw InvalidInputException.in(
                    file, "'" + name + "' " + group.unreadable().getOrDefault(lastPart(name), absence));
        }
        return array;
    }

    private Variables groupOf(String name) {
        int slash = name.lastIndexOf('/');
        return slash < 0 ? variables : groupOf(name.substring(0, slash)).group(lastPart(name.substring(0, slash)));
    }

    private static String lastPart(String name) {
        return name.substring(name.lastIndexOf('/') + 1);
    }
}
