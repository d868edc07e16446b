package org.cog4j.metrics.behaviour;

import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** A statistic, perhaps with an interval and a test; or the reason why the data leave it undefined. It is never NaN. */
public final class Estimate {
    private final double value;
    private final @Nullable Interval interval;
    private final double p;
    private final @Nullable String reason;

    private Estimate(double value, @Nullable Interval interval, double p, @Nullable String reason) {
        this.value = value;
        this.interval = interval;
        this.p = p;
        this.reason = reason;
    }

    static Estimate of(double value) {
        if (Double.isNaN(value)) {
            throw new IllegalStateException("an undefined statistic needs a reason");
        }
        return new Estimate(value, null, Double.NaN, null);
    }

    static Estimate undefined(String reason) {
        return new Estimate(Double.NaN, null, Double.NaN, reason);
    }

    /** Returns the value, unless it is NaN. */
    static Estimate orElse(double value, String reason) {
        return Double.isNaN(value) ? undefined(reason) : of(value);
    }

    Estimate within(double lower, double upper) {
        return new Estimate(value, new Interval(lower, upper), p, reason);
    }

    Estimate withP(double probability) {
        return new Estimate(value, interval, probability, reason);
    }

    /** Cuts the interval to the values that the statistic can take. */
    Estimate limitedTo(double least, double most) {
        return interval == null ? this : within(Math.max(least, interval.lower()), Math.min(most, interval.upper()));
    }

    double orNaN() {
        return value;
    }

    public boolean isDefined() {
        return reason == null;
    }

    /**
     * Returns the statistic.
     *
     * @throws NoSuchElementException with the reason, if it is undefined
     */
    public double value() {
        if (reason != null) {
            throw new NoSuchElementException(toString());
        }
        return value;
    }

    /** Returns the 95% interval, if the statistic has one and the data suffice for it. */
    public Optional<Interval> interval() {
        return Optional.ofNullable(interval);
    }

    /** Returns the two-sided p-value against 0, for a slope or difference whose data vary. */
    public OptionalDouble p() {
        return Double.isNaN(p) ? OptionalDouble.empty() : OptionalDouble.of(p);
    }

    /** Returns a clause such as "every answer is the same". */
    public Optional<String> whyUndefined() {
        return Optional.ofNullable(reason);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Estimate that
                && Double.compare(value, that.value) == 0
                && Double.compare(p, that.p) == 0
                && Objects.equals(interval, that.interval)
                && Objects.equals(reason, that.reason);
    }

    @Override
    public int hashCode() {
        return Objects.hash(value, interval, p, reason);
    }

    /** Returns text such as {@code -0.023 [-0.031, -0.015], p = 0.002}. */
    @Override
    public String toString() {
        if (reason != null) {
            return "undefined: " + reason;
        }
        String range =
                interval == null ? "" : " [" + decimal(interval.lower()) + ", " + decimal(interval.upper()) + "]";
        String test = p < 0.001 ? ", p < 0.001" : ", p = " + decimal(p);
        return decimal(value) + range + (Double.isNaN(p) ? "" : test);
    }

    private static String decimal(double number) {
        return String.format(Locale.ROOT, "%.3f", number);
    }
}
