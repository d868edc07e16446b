package org.cog4j.stimuli.morphable;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixSparseCSC;

/**
 * Orders a mesh's vertices so that the Cholesky factor of a system on them stays sparse, which EJML leaves to its caller. This
 * is nested dissection: each half of the mesh comes first, in the same manner, and the seam between them last.
 */
final class Dissection {
    private static final int SMALL = 16;

    private final DMatrixSparseCSC system;
    private final float[] positions;
    private final IntStream.Builder order = IntStream.builder();

    private Dissection(DMatrixSparseCSC system, float[] positions) {
        this.system = system;
        this.positions = positions;
    }

    static int[] order(DMatrixSparseCSC symmetric, float[] positions) {
        Dissection dissection = new Dissection(symmetric, positions);
        dissection.add(IntStream.range(0, symmetric.numCols).boxed().toList());
        return dissection.order.build().toArray();
    }

    private void add(List<Integer> vertices) {
        if (vertices.size() <= SMALL) {
            vertices.forEach(order::add);
            return;
        }
        int axis = IntStream.range(0, 3)
                .boxed()
                .max(Comparator.comparingDouble(a -> extent(vertices, a)))
                .orElseThrow();
        List<Integer> sorted = vertices.stream()
                .sorted(Comparator.comparingDouble(v -> positions[3 * v + axis]))
                .toList();
        List<Integer> first = sorted.subList(0, sorted.size() / 2);
        Set<Integer> inFirst = new HashSet<>(first);
        Map<Boolean, List<Integer>> onSeam = sorted.stream()
                .skip(first.size())
                .collect(Collectors.partitioningBy(v -> IntStream.range(system.col_idx[v], system.col_idx[v + 1])
                        .anyMatch(entry -> inFirst.contains(system.nz_rows[entry]))));
        add(first);
        add(onSeam.getOrDefault(false, List.of()));
        onSeam.getOrDefault(true, List.of()).forEach(order::add);
    }

    private double extent(List<Integer> vertices, int axis) {
        DoubleSummaryStatistics along =
                vertices.stream().mapToDouble(v -> positions[3 * v + axis]).summaryStatistics();
        return along.getMax() - along.getMin();
    }
}
