package org.cog4j.stimuli.render;

/**
 * A linear function of the position in the image. On a triangle, nearness (1 / depth) is one, and so is any vertex
 * attribute times nearness.
 */
record Ramp(double perColumn, double perRow, double atOrigin) {
    double at(double x, double y) {
        return perColumn * x + perRow * y + atOrigin;
    }

    /** Returns how far the attribute moves in a step of one column, plus how far in one row. */
    double change(double x, double y, Ramp nearness) {
        double depth = 1 / nearness.at(x, y);
        double value = at(x, y) * depth;
        return (Math.abs(perColumn - value * nearness.perColumn) + Math.abs(perRow - value * nearness.perRow)) * depth;
    }
}
