package org.cog4j.core.scene;

import org.cog4j.core.io.InvalidInputException;

/** A shape in a cell. Rows count downwards and columns to the right, from any origin. */
public record Placement(String shape, int row, int column) {
    public Placement {
        if (shape.isBlank()) {
            throw new InvalidInputException("the shape in row " + row + ", column " + column + " needs a name");
        }
        if (Names.isNoShape(shape)) {
            throw new InvalidInputException(
                    "'" + shape + "' cannot name a shape, since tables mark empty cells with it");
        }
    }
}
