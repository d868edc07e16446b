package org.cog4j.models.chunk;

import org.cog4j.core.io.InvalidInputException;

/** Checks of settings. */
final class Checks {
    private Checks() {}

    static double within(double value, double least, double most, String what) {
        if (!(value >= least && value <= most)) {
            throw new InvalidInputException(what + " must be from " + least + " to " + most + ", not " + value);
        }
        return value;
    }

    static int within(int value, int least, int most, String what) {
        if (value < least || value > most) {
            throw new InvalidInputException(what + " must be from " + least + " to " + most + ", not " + value);
        }
        return value;
    }
}
