package org.cog4j.core.format.internal;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixSparseTriplet;
import us.hebi.matlab.mat.types.Array;
import us.hebi.matlab.mat.types.Cell;
import us.hebi.matlab.mat.types.Char;
import us.hebi.matlab.mat.types.MatlabType;
import us.hebi.matlab.mat.types.Matrix;
import us.hebi.matlab.mat.types.ObjectStruct;
import us.hebi.matlab.mat.types.Opaque;
import us.hebi.matlab.mat.types.Sparse;
import us.hebi.matlab.mat.types.Struct;

/** Turns the arrays that {@link Mat5Parser} gives into {@link Variables}. */
record Mat5Values(MemoryBudget budget) {
    private static final Set<MatlabType> FITS_FLOAT =
            Set.of(MatlabType.Single, MatlabType.Int8, MatlabType.UInt8, MatlabType.Int16, MatlabType.UInt16);

    void add(String name, Array value, Variables into, int depth) throws IOException {
        if (value instanceof Opaque || value instanceof ObjectStruct || depth > Variables.MAX_DEPTH) {
            into.unreadable().put(name, MatVariables.OBJECT);
        } else if (value instanceof Matrix matrix && matrix.isComplex()) {
            into.unreadable().put(name, MatVariables.COMPLEX);
        } else if (value instanceof Sparse sparse) {
            DMatrixSparseTriplet entries = new DMatrixSparseTriplet(sparse.getNumRows(), sparse.getNumCols(), 0);
            sparse.forEach((row, column, real, imaginary) -> entries.addItemCheck(row, column, real));
            SparseArrays.add(name, entries, into, budget);
        } else if (value instanceof Matrix matrix) {
            into.arrays().put(name, numbers(matrix));
        } else if (value instanceof Char text) {
            List<String> lines = List.of(text.asCharSequence().toString().split(Mat5Parser.LINE_END, -1));
            into.texts().put(name, lines.subList(0, lines.size() - 1));
        } else if (value instanceof Struct struct && !struct.getFieldNames().isEmpty()) {
            List<Variables> elements = elements(struct);
            for (int i = 0; i < elements.size(); i++) {
                for (String field : struct.getFieldNames()) {
                    add(field, struct.get(field, i), elements.get(i), depth + 1);
                }
            }
            into.groups().put(name, elements);
        } else if (value instanceof Cell cell) {
            List<Variables> elements = elements(cell);
            for (int i = 0; i < elements.size(); i++) {
                add(name, cell.get(i), elements.get(i), depth + 1);
            }
            MatVariables.addCells(name, elements, into);
        }
    }

    private List<Variables> elements(Array array) {
        budget.spend((double) array.getNumElements() * Variables.OWN_BYTES);
        return IntStream.range(0, array.getNumElements())
                .mapToObj(i -> Variables.empty())
                .toList();
    }

    private NumberArray numbers(Matrix matrix) throws IOException {
        List<Integer> shape = IntStream.of(matrix.getDimensions()).boxed().toList();

        boolean unsigned = matrix.getType() == MatlabType.UInt64;
        NumberSource source = (first, target) -> {
            for (int i = 0; i < target.length(); i++) {
                int index = (int) first + i;
                target.set(i, unsigned ? ElementType.unsigned(matrix.getLong(index)) : matrix.getDouble(index));
            }
        };
        return ArrayLoader.load(
                shape, FITS_FLOAT.contains(matrix.getType()), true, NumberSource.inAnyOrder(source), budget);
    }
}
