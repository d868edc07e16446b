package org.cog4j.report;

import java.util.List;
import org.cog4j.core.io.InvalidInputException;

/** An axis of a {@link Chart}. By default it covers the data, with whole ticks if they are whole numbers. Immutable. */
public final class Axis {
    final String title;
    final List<String> categories;
    /** NaN where the data decide. */
    final double low;

    final double high;
    final boolean percent;
    final boolean logarithmic;

    private Axis(String title, List<String> categories, double low, double high, boolean percent, boolean logarithmic) {
        this.title = title;
        this.categories = categories;
        this.low = low;
        this.high = high;
        this.percent = percent;
        this.logarithmic = logarithmic;
    }

    public static Axis of(String title) {
        return categories(title, List.of());
    }

    /** An x axis whose positions 0, 1, 2, … have names. The title may be empty. */
    public static Axis categories(String title, List<String> names) {
        return new Axis(title, List.copyOf(names), Double.NaN, Double.NaN, false, false);
    }

    /** Fixes the range. It still grows to show a value or reference beyond it, but intervals and bands end at it. */
    public Axis withRange(double newLow, double newHigh) {
        if (!(newLow < newHigh && Double.isFinite(newHigh - newLow))) {
            throw new InvalidInputException("the axis '" + title + "' cannot run from " + newLow + " to " + newHigh);
        }
        return new Axis(title, categories, newLow, newHigh, percent, logarithmic);
    }

    /** Shows fractions as percentages: 0.5 as 50%. */
    public Axis asPercent() {
        return new Axis(title, categories, low, high, true, logarithmic);
    }

    /** Spaces ratios evenly. All values must be positive. */
    public Axis asLogarithmic() {
        return new Axis(title, categories, low, high, percent, true);
    }

    boolean isCategorical() {
        return !categories.isEmpty();
    }

    boolean isFixed() {
        return !Double.isNaN(low);
    }

    String describe(double value) {
        return isCategorical()
                ? categories.get((int) value)
                : percent ? Numbers.percent(value) : Numbers.rounded(value);
    }
}
