package org.cog4j.core.train;

import org.cog4j.core.io.InvalidInputException;

/** Checks of training settings. */
final class Settings {
    private Settings() {}

    static void requirePositive(String setting, double value) {
        if (!(value > 0 && Double.isFinite(value))) {
            throw new InvalidInputException(setting + " must be positive, not " + value);
        }
    }

    static void requireFraction(String setting, double value) {
        if (!(value >= 0 && value < 1)) {
            throw new InvalidInputException(setting + " must be at least 0 and below 1, not " + value);
        }
    }
}
