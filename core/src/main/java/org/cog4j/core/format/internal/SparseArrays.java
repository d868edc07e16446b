package org.cog4j.core.format.internal;

import java.io.IOException;
import java.util.List;
import org.ejml.data.DMatrixSparseTriplet;

/** Keeps MATLAB's sparse matrices as their entries and, unless they are vast, as plain arrays too. */
final class SparseArrays {
    private static final double MAX_EXPANDED = 1 << 28;

    private SparseArrays() {}

    static void add(String name, DMatrixSparseTriplet entries, Variables into, MemoryBudget budget) throws IOException {
        into.sparse().put(name, entries);
        List<Integer> shape = List.of(entries.numRows, entries.numCols);
        if (NumberArray.product(shape) > MAX_EXPANDED) {
            into.unreadable()
                    .put(name, "is a sparse matrix of " + NumberArray.describe(shape) + ", too large to expand");
            return;
        }
        NumberArray dense = ArrayLoader.zeros(shape, budget);
        entries.createCoordinateIterator()
                .forEachRemaining(entry -> dense.rows().get(entry.row).set(entry.col, entry.value));
        into.arrays().put(name, dense);
    }
}
