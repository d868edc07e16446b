package org.cog4j.core.internal.cpu;

import java.util.function.IntFunction;

/** Square tiles in an array. Their elements, which are runs of channels, lie a fixed step apart on either axis. */
@SuppressWarnings("ArrayRecordComponent") // A view, never compared.
record Tiles(float[] values, int rowStep, int columnStep, IntFunction<Place> places) {
    /**
     * Where element (0, 0) of a tile would lie, and the rows and columns that are within the image. The others read as
     * zeros and are not written.
     */
    record Place(int origin, int firstRow, int endRow, int firstColumn, int endColumn) {}

    int at(Place place, int row, int column) {
        return place.origin + row * rowStep + column * columnStep;
    }
}
