package org.cog4j.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.cog4j.core.io.InvalidInputException;

/** An axis laid along a length, with ticks at round numbers. */
record Scale(double low, double high, boolean logarithmic, double length, List<Tick> ticks) {
    private static final double ROUNDING = 1e-9;
    private static final int[] ROUND_FACTORS = {1, 2, 5};
    private static final double LEAST_TICK_SPACING = 30;
    private static final int MOST_TICKS = 9;

    record Tick(double value, String label) {}

    /** How an axis lies, which decides the room that its labels need and whether it ends at ticks. */
    enum Fit {
        VERTICAL,
        HORIZONTAL,
        /** Horizontal, and ending with the data, as suits a curve. */
        TIGHT
    }

    /**
     * @param values must all be shown
     * @param extents are shown unless the range is fixed
     */
    static Scale of(Axis axis, double[] values, double[] extents, double length, Fit fit) {
        if (axis.isCategorical()) {
            int count = axis.categories.size();
            List<Tick> ticks = IntStream.range(0, count)
                    .mapToObj(i -> new Tick(i, axis.categories.get(i)))
                    .toList();
            return new Scale(-0.5, count - 0.5, false, length, ticks);
        }
        DoubleSummaryStatistics range = Arrays.stream(values).summaryStatistics();
        Arrays.stream(axis.isFixed() ? new double[] {axis.low, axis.high} : extents)
                .filter(value -> axis.isFixed() || !axis.logarithmic || value > 0)
                .forEach(range);
        double low = range.getCount() == 0 ? 1 : range.getMin();
        double high = range.getCount() == 0 ? 1 : range.getMax();
        if (axis.logarithmic) {
            return logarithmic(axis, low, high, length);
        }
        // Values of 0 and 1 are more often shares than counts.
        boolean whole = !axis.percent
                && (high - low != 1 || fit == Fit.TIGHT)
                && Arrays.stream(values).allMatch(value -> value == Math.rint(value));
        if (high - low <= ROUNDING * Math.abs(high)) {
            double margin = whole || high == 0 ? 1 : Math.abs(high) / 10;
            return linear(axis, low - margin, high + margin, whole, length, fit);
        }
        return linear(axis, low, high, whole, length, fit);
    }

    /** Takes the finest round step whose labels have room, but never leaves fewer than two ticks. */
    private static Scale linear(Axis axis, double low, double high, boolean whole, double length, Fit fit) {
        int finest = (int) Math.floor(Math.log10((high - low) / 10));
        Scale finer = null;
        for (int index = 3 * (whole ? Math.max(0, finest) : finest); ; index++) {
            BigDecimal step = roundNumber(index);
            double size = step.doubleValue();
            double from = fit == Fit.TIGHT || low == axis.low ? low : -end(-low, size, high - low);
            double to = fit == Fit.TIGHT || high == axis.high ? high : end(high, size, high - low);
            List<Tick> ticks = LongStream.rangeClosed(
                            (long) Math.ceil(from / size - ROUNDING), (long) Math.floor(to / size + ROUNDING))
                    .mapToObj(multiple -> tick(axis, step.multiply(BigDecimal.valueOf(multiple))))
                    .toList();
            if (ticks.size() < 2 && finer != null) {
                return finer;
            }
            finer = new Scale(from, to, false, length, ticks);
            double needed = Math.max(LEAST_TICK_SPACING, fit == Fit.VERTICAL ? 0 : finer.widestLabel() + 16);
            if (ticks.size() <= 2 || (ticks.size() <= MOST_TICKS && length * size / (to - from) >= needed)) {
                return finer;
            }
        }
    }

    /** Returns the next tick above the data, or a little above them if that tick would waste much room. */
    private static double end(double highest, double step, double span) {
        double tick = step * Math.ceil(highest / step - ROUNDING);
        return tick - highest <= Math.max(step / 2, span / 10) ? tick : highest + span / 25;
    }

    private static Scale logarithmic(Axis axis, double low, double high, double length) {
        if (low <= 0) {
            throw new InvalidInputException("the logarithmic axis '" + axis.title + "' cannot show " + low);
        }
        int first = 3 * (int) Math.floor(Math.log10(low));
        while (roundNumber(first + 1).doubleValue() <= low) {
            first++;
        }
        if (roundNumber(first).doubleValue() == high) {
            first--;
        }
        int last = first + 1;
        while (roundNumber(last).doubleValue() < high) {
            last++;
        }
        double room = length / (1.4 * LEAST_TICK_SPACING);
        int every = last - first <= Math.max(5, room) ? 1 : 3 * (int) Math.ceil((last - first) / 3.0 / room);
        double from = axis.isFixed() ? low : roundNumber(first).doubleValue();
        double to = axis.isFixed() ? high : roundNumber(last).doubleValue();
        List<Tick> ticks = IntStream.rangeClosed(first, last)
                .filter(i -> i % every == 0)
                .mapToObj(i -> tick(axis, roundNumber(i)))
                .filter(tick -> tick.value >= from && tick.value <= to)
                .toList();
        // A narrow range may hold too few of these.
        return new Scale(from, to, true, length, ticks.size() >= 2 ? ticks : List.of(tick(axis, from), tick(axis, to)));
    }

    /** Returns the least of 1, 2, 5, 10, 20, … that is not below a value. */
    static int roundedUp(double value) {
        return IntStream.iterate(0, i -> i + 1)
                .map(i -> roundNumber(i).intValue())
                .filter(round -> round >= value)
                .findFirst()
                .orElseThrow();
    }

    /** Counts through …, 0.5, 1, 2, 5, 10, …, with 1 at index 0. */
    private static BigDecimal roundNumber(int index) {
        return BigDecimal.valueOf(ROUND_FACTORS[Math.floorMod(index, 3)], -Math.floorDiv(index, 3));
    }

    private static Tick tick(Axis axis, double value) {
        return tick(axis, BigDecimal.valueOf(value).round(MathContext.DECIMAL32).stripTrailingZeros());
    }

    private static Tick tick(Axis axis, BigDecimal value) {
        return new Tick(
                value.doubleValue(),
                axis.percent ? Numbers.compact(value.scaleByPowerOfTen(2)) + "%" : Numbers.compact(value));
    }

    double widestLabel() {
        return ticks.stream()
                .mapToDouble(tick -> Theme.TICK.width(tick.label))
                .max()
                .orElse(0);
    }

    /** Returns the distance from the low end. A value beyond an end is put at that end. */
    double at(double value) {
        double inside = Math.max(low, Math.min(high, value));
        return length * (logarithmic ? Math.log(inside / low) / Math.log(high / low) : (inside - low) / (high - low));
    }
}
