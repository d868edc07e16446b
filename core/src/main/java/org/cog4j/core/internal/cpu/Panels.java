package org.cog4j.core.internal.cpu;

/** How a [rows, columns] matrix of weights is stored for the kernels: in panels of columns, one after another. */
record Panels(int rows, int columns, int width) {
    static Panels of(Kernels kernels, int rows, int columns) {
        return new Panels(rows, columns, Math.min(columns, kernels.panelWidth()));
    }

    int count() {
        return Ranges.ceilDiv(columns, width);
    }

    int column(int panel) {
        return panel * width;
    }

    int width(int panel) {
        return Math.min(width, columns - column(panel));
    }

    int offset(int panel) {
        return panel * width * rows;
    }

    /** Returns the floats that the panels take, the last one being padded so that all rows are equally far apart. */
    int size() {
        return Math.multiplyExact(count() * width, rows);
    }
}
