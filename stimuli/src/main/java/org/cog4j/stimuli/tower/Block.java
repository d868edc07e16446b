package org.cog4j.stimuli.tower;

import org.cog4j.core.io.InvalidInputException;

/**
 * Where a cube of a tower stands, as seen from the front.
 *
 * @param x how far its centre is to the right
 * @param depth how far its centre is to the back
 * @param turn its turn about the vertical in degrees, anticlockwise as seen from above
 */
public record Block(double x, double depth, double turn) {
    public Block {
        if (!Double.isFinite(x + depth + turn)) {
            throw new InvalidInputException(
                    "a block's place must be finite, not x " + x + ", depth " + depth + ", turn " + turn);
        }
    }
}
