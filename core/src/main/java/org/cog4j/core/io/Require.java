package org.cog4j.core.io;

/**
 * Checks of numeric settings, so that all are refused in the same words. Each takes the setting's name, such as "the batch
 * size", and returns the value or throws {@link InvalidInputException}. NaN and infinities never pass.
 */
public final class Require {
    private Require() {}

    /** Both limits are allowed. */
    public static int within(String setting, int value, int least, int most) {
        within(setting, (double) value, least, most);
        return value;
    }

    /** Both limits, which must be finite, are allowed. */
    public static double within(String setting, double value, double least, double most) {
        if (!(value >= least && value <= most)) {
            throw refusal(setting, text(least) + " to " + text(most), value);
        }
        return value;
    }

    public static int atLeast(String setting, int value, int least) {
        if (value < least) {
            throw refusal(setting, "at least " + least, value);
        }
        return value;
    }

    public static double positive(String setting, double value) {
        if (!(value > 0 && Double.isFinite(value))) {
            throw refusal(setting, "positive", value);
        }
        return value;
    }

    /** Allows 0 but not 1. */
    public static double fraction(String setting, double value) {
        if (!(value >= 0 && value < 1)) {
            throw refusal(setting, "at least 0 and below 1", value);
        }
        return value;
    }

    private static InvalidInputException refusal(String setting, String rule, double value) {
        return new InvalidInputException(setting + " must be " + rule + ", not " + text(value));
    }

    /** Counts come here as doubles, and should read as they were typed. */
    private static String text(double value) {
        return value == (int) value ? Integer.toString((int) value) : Double.toString(value);
    }
}
