package org.cog4j.core.format.internal;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;
import us.hebi.matlab.mat.types.Array;
import us.hebi.matlab.mat.types.Cell;
import us.hebi.matlab.mat.types.Char;
import us.hebi.matlab.mat.types.MatFile;
import us.hebi.matlab.mat.types.MatlabType;
import us.hebi.matlab.mat.types.Matrix;
import us.hebi.matlab.mat.types.ObjectStruct;
import us.hebi.matlab.mat.types.Opaque;
import us.hebi.matlab.mat.types.Source;
import us.hebi.matlab.mat.types.Sources;
import us.hebi.matlab.mat.types.Sparse;
import us.hebi.matlab.mat.types.Struct;

/** Reads MATLAB's files of version 5, which {@code save -v6} and {@code save -v7} write. */
final class MatReader {
    private static final String VERSION_73 = "MATLAB 7.3";

    private final MemoryBudget budget;

    private MatReader(MemoryBudget budget) {
        this.budget = budget;
    }

    static Variables read(Path file, MemoryBudget budget) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            if (new String(in.readNBytes(VERSION_73.length()), StandardCharsets.US_ASCII).equals(VERSION_73)) {
                throw new InvalidInputException(
                        "MATLAB files of version 7.3 cannot be read; save it again with save(..., '-v7')");
            }
        }
        Variables variables = Variables.empty();
        try (Source source = Sources.wrapInputStream(new BufferedInputStream(Files.newInputStream(file)));
                MatFile contents = new MatParser(source, budget.fresh()).readMat()) {
            if (source.getPosition() != Files.size(file)) {
                throw new EOFException();
            }
            for (MatFile.Entry entry : contents.getEntries()) {
                new MatReader(budget).add(entry.getName(), entry.getValue(), variables, 0);
            }
        } catch (IOException | RuntimeException | StackOverflowError e) {
            if (e instanceof InvalidInputException refusal) {
                throw refusal;
            }
            if (e.getCause() instanceof InvalidInputException refusal) {
                throw refusal;
            }
            throw new InvalidInputException("it is cut short, damaged, or no MATLAB file of version 5 to 7", e);
        }
        return variables;
    }

    private static List<Integer> shape(int[] dimensions) {
        return IntStream.of(dimensions).boxed().toList();
    }

    private void add(String name, Array value, Variables into, int depth) throws IOException {
        if (value instanceof Opaque || value instanceof ObjectStruct || depth > Variables.MAX_DEPTH) {
            into.unreadable()
                    .put(name, "is a MATLAB object such as a string array or table; save it with cellstr or double");
        } else if (value instanceof Matrix matrix && matrix.isComplex()) {
            into.unreadable().put(name, "holds complex numbers");
        } else if (value instanceof Matrix matrix) {
            into.arrays().put(name, numbers(matrix));
        } else if (value instanceof Char text) {
            into.texts().put(name, lines(text));
        } else if (value instanceof Struct struct && !struct.getFieldNames().isEmpty()) {
            List<Variables> elements = new ArrayList<>();
            for (int i = 0; i < struct.getNumElements(); i++) {
                elements.add(Variables.empty());
                for (String field : struct.getFieldNames()) {
                    add(field, struct.get(field, i), elements.get(i), depth + 1);
                }
            }
            into.groups().put(name, elements);
        } else if (value instanceof Cell cell) {
            addCell(name, cell, into, depth);
        }
    }

    /** Cells that each hold one string or number are a list of texts. */
    private void addCell(String name, Cell cell, Variables into, int depth) throws IOException {
        List<Variables> elements = new ArrayList<>();
        List<String> texts = new ArrayList<>();
        for (int i = 0; i < cell.getNumElements(); i++) {
            Variables element = Variables.empty();
            add(name, cell.get(i), element, depth + 1);
            elements.add(element);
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

    private NumberArray numbers(Matrix matrix) throws IOException {
        int rows = matrix.getNumRows();
        boolean isSparse = matrix instanceof Sparse;
        NumberSource source = (first, target) -> {
            for (int i = 0; i < target.length(); i++) {
                int index = (int) first + i;
                target.set(i, isSparse ? matrix.getDouble(index % rows, index / rows) : matrix.getDouble(index));
            }
        };
        return ArrayLoader.load(
                shape(matrix.getDimensions()), matrix.getType() == MatlabType.Single, true, source, budget);
    }

    private List<String> lines(Char text) {
        budget.spend((double) text.getNumRows() * MemoryBudget.OBJECT_BYTES);
        return IntStream.range(0, text.getNumRows())
                .mapToObj(row -> text.getRow(row).stripTrailing())
                .toList();
    }
}
