package org.cog4j.core.matrix;

/** A view of a matrix whose values are changed as they are read. */
public record AdjustedRows(Rows source, Adjustment adjustment) implements Rows {
    /** Changes a piece of a row in place; {@code values[0]} is column {@code from}. */
    @FunctionalInterface
    public interface Adjustment {
        void apply(int row, int from, int length, double[] values);
    }

    @Override
    public int rows() {
        return source.rows();
    }

    @Override
    public int columns() {
        return source.columns();
    }

    @Override
    public void copyRow(int row, int from, int length, double[] target) {
        source.copyRow(row, from, length, target);
        adjustment.apply(row, from, length, target);
    }
}
