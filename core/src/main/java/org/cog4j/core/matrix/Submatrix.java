package org.cog4j.core.matrix;

/** A view of a rectangle within an array of rows. */
final class Submatrix implements Rows {
    private final double[][] values;
    private final int top;
    private final int rows;
    private final int left;
    private final int columns;

    Submatrix(double[][] values, int top, int rows, int left, int columns) {
        this.values = values;
        this.top = top;
        this.rows = rows;
        this.left = left;
        this.columns = columns;
    }

    @Override
    public int rows() {
        return rows;
    }

    @Override
    public int columns() {
        return columns;
    }

    @Override
    public void copyRow(int row, int from, int length, double[] target) {
        System.arraycopy(values[top + row], left + from, target, 0, length);
    }
}
