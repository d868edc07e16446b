package org.cog4j.core.choice;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.cog4j.core.data.Labels;
import org.cog4j.core.format.internal.Column;

/** The participant, or the stimulus, of each trial. Names are in natural order, so the order of rows is of no account. */
final class Factor {
    private final Column column;
    private final Labels labels;
    private final int[] indices;

    private Factor(Column column, Labels labels, int[] indices) {
        this.column = column;
        this.labels = labels;
        this.indices = indices;
    }

    /** Takes a column without empty cells. */
    static Factor of(Column names) {
        Column column = names.map(name -> Labels.of(name).get(0));
        List<String> sorted =
                column.distinct().stream().sorted(Labels.NATURAL_ORDER).toList();
        Map<String, Integer> places = new HashMap<>();
        sorted.forEach(name -> places.put(name, places.size()));
        int[] byCode = column.values().stream()
                .mapToInt(name -> places.getOrDefault(name, -1))
                .toArray();
        int[] indices = new int[column.size()];
        for (int row = 0; row < indices.length; row++) {
            indices[row] = byCode[column.code(row)];
        }
        return new Factor(column, Labels.of(sorted), indices);
    }

    Labels labels() {
        return labels;
    }

    int[] indices() {
        return indices;
    }

    String nameOf(int row) {
        return column.get(row);
    }

    Factor select(int[] rows) {
        return of(column.select(rows));
    }

    /** Returns the first row of each name. */
    int[] firstRows() {
        return firstRows(row -> true);
    }

    /** Returns the first row of each name that passes a test, or -1. */
    int[] firstRows(IntPredicate test) {
        int[] first = new int[labels.size()];
        Arrays.fill(first, -1);
        for (int row = 0, left = first.length; row < indices.length && left > 0; row++) {
            if (first[indices[row]] < 0 && test.test(row)) {
                first[indices[row]] = row;
                left--;
            }
        }
        return first;
    }

    /** Tells whether all rows of one name have the same value in another column. */
    boolean determines(Column other) {
        int[] first = firstRows();
        for (int row = 0; row < indices.length; row++) {
            if (other.code(row) != other.code(first[indices[row]])) {
                return false;
            }
        }
        return true;
    }
}
