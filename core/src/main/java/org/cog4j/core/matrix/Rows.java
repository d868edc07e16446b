package org.cog4j.core.matrix;

/** A matrix that is read a piece of a row at a time, so that it need not be held in double precision. */
public interface Rows {
    int rows();

    int columns();

    /** Copies {@code length} values of a row, from column {@code from}, to the start of {@code target}. Thread-safe. */
    void copyRow(int row, int from, int length, double[] target);

    /** Returns a view of some equally long arrays, at least one. */
    static Rows of(double[][] rows) {
        return new Submatrix(rows, 0, rows.length, 0, rows[0].length);
    }

    /** Returns a view of the rows with these indices, in this order. */
    default Rows select(int[] indices) {
        Rows all = this;
        int[] chosen = indices.clone();
        return new Rows() {
            @Override
            public int rows() {
                return chosen.length;
            }

            @Override
            public int columns() {
                return all.columns();
            }

            @Override
            public void copyRow(int row, int from, int length, double[] target) {
                all.copyRow(chosen[row], from, length, target);
            }
        };
    }
}
