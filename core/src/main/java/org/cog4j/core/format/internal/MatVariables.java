package org.cog4j.core.format.internal;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** What MATLAB's values mean as {@link Variables}, whichever version of the file format holds them. */
final class MatVariables {
    static final String OBJECT = "is a MATLAB object such as a string array or table; save it with cellstr or double";
    static final String COMPLEX = "holds complex numbers";

    private MatVariables() {}

    /**
     * Cells that each hold one string or number are a list of texts.
     *
     * @param elements each cell's content, under the name of the array
     */
    static void addCells(String name, List<Variables> elements, Variables into) {
        List<String> texts = new ArrayList<>();
        for (Variables element : elements) {
            into.unreadable().putAll(element.unreadable());
            element.texts().values().forEach(lines -> texts.add(String.join(" ", lines)));
            element.arrays().values().stream()
                    .filter(array -> array.size() <= 1)
                    .forEach(array -> texts.add(array.size() == 0 ? "" : Cells.format(array.get(0))));
        }
        if (texts.size() == elements.size()) {
            into.texts().put(name, texts);
        } else {
            into.groups().put(name, elements);
        }
    }

    /**
     * Returns the rows of a char array, which is stored by columns, without their padding.
     *
     * @param width the bytes in a code unit
     */
    static List<String> lines(List<Integer> shape, ByteBuffer stored, int width, ByteOrder order, MemoryBudget budget) {
        Charset charset = Strings.unicode(width, order);
        double claimedRows = NumberArray.product(shape.subList(0, shape.size() - 1));
        budget.spend(claimedRows * MemoryBudget.OBJECT_BYTES);
        int rows = (int) claimedRows;
        int units = stored.remaining() / width;
        if (rows > 1 && units != NumberArray.product(shape)) {
            // SciPy counts characters, where MATLAB and Octave count code units.
            Charset fixed = Strings.unicode(Integer.BYTES, order);
            ByteBuffer characters = fixed.encode(charset.decode(stored));
            return split(rows, characters, Integer.BYTES, fixed);
        }
        return split(rows, stored, width, charset);
    }

    private static List<String> split(int rows, ByteBuffer stored, int width, Charset charset) {
        return IntStream.range(0, rows)
                .mapToObj(row -> {
                    byte[] line = new byte[stored.remaining() / width / rows * width];
                    for (int at = 0; at < line.length; at += width) {
                        stored.get(at * rows + row * width, line, at, width);
                    }
                    return new String(line, charset).replace('\0', ' ').stripTrailing();
                })
                .toList();
    }
}
