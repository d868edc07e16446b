package org.cog4j.core.matrix;

/** A matrix that is read a piece of a row at a time, so that it need not be held in double precision. */
public interface Rows {
    int rows();

    int columns();

    /** Copies {@code length} values of a row, from column {@code from}, to the start of {@code target}. Thread-safe. */
    void copyRow(int row, int from, int length, double[] target);
}
