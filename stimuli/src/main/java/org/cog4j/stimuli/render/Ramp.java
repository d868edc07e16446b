package org.cog4j.stimuli.render;

/**
 * A linear function of the position in the image. On a triangle, nearness (1 / depth) is one, and so is any vertex
 * attribute times nearness.
 */
record Ramp(double perColumn, double perRow, double atOrigin) {
    double at(double x, double y) {
        return perColumn * x + perRow * y + atOrigin;
    }

    /** Returns how far the attribute moves from a value in one column, plus how far in one row, times the nearness. */
    double change(double value, Ramp nearness) {
        return Math.abs(perColumn - value * nearness.perColumn) + Math.abs(perRow - value * nearness.perRow);
    }
}
