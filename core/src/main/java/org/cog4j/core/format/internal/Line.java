package org.cog4j.core.format.internal;

import java.util.List;

/**
 * A row of a text table, with its cells trimmed.
 *
 * @param number the line of the file on which it starts, from 1
 */
record Line(long number, List<String> cells) {
    String cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    long filled() {
        return cells.stream().filter(cell -> !cell.isEmpty()).count();
    }

    long numbers() {
        return cells.stream().filter(Cells::isNumber).count();
    }
}
