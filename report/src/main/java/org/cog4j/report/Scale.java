package org.cog4j.report;

import java.math.BigDecimal;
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
    private static final double LEAST_TICK_SPACING = 32;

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
        boolean whole = !axis.percent
                && (high - low >= 2 || fit == Fit.TIGHT)
                && Arrays.stream(values).allMatch(value -> value == Math.rint(value));
        if (high - low <= ROUNDING * Math.abs(high)) {
            double margin = whole || high == 0 ? 1 : Math.abs(high) / 10;
            return linear(axis, low - margin, high + margin, whole, length, fit);
        }
        return linear(axis, low, high, whole, length, fit);
    }

    /** Takes the finest round step whose labels have room. */
    private static Scale linear(Axis axis, double low, double high, boolean whole, double length, Fit fit) {
        int finest = (int) Math.floor(Math.log10((high - low) / 10));
        boolean exact = fit == Fit.TIGHT || (low == axis.low && high == axis.high);
        for (int i = 0; ; i++) {
            BigDecimal step = roundNumber(3 * (whole ? Math.max(0, finest) : finest) + i);
            double size = step.doubleValue();
            long first = (long) (exact ? Math.ceil(low / size - ROUNDING) : Math.floor(low / size + ROUNDING));
            long last = (long) (exact ? Math.floor(high / size + ROUNDING) : Math.ceil(high / size - ROUNDING));
            List<Tick> ticks = LongStream.rangeClosed(first, last)
                    .mapToObj(multiple -> tick(axis, step.multiply(BigDecimal.valueOf(multiple))))
                    .toList();
            Scale scale = new Scale(exact ? low : first * size, exact ? high : last * size, false, length, ticks);
            double needed = fit == Fit.VERTICAL ? 0 : scale.widestLabel() + 16;
            if (ticks.size() <= 3
                    || (ticks.size() <= 9
                            && length * size / (scale.high - scale.low) >= Math.max(LEAST_TICK_SPACING, needed))) {
                return scale;
            }
        }
    }

    private static Scale logarithmic(Axis axis, double low, double high, double length) {
        if (low <= 0) {
            throw new InvalidInputException("the logarithmic axis '" + axis.title + "' cannot show " + low);
        }
        int first = 3 * (int) Math.floor(Math.log10(low));
        while (roundNumber(first + 1).doubleValue() <= low) {
            first++;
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
        return new Scale(from, to, true, length, ticks);
    }

    /** Counts through …, 0.5, 1, 2, 5, 10, …, with 1 at index 0. */
    private static BigDecimal roundNumber(int index) {
        return BigDecimal.valueOf(ROUND_FACTORS[Math.floorMod(index, 3)], -Math.floorDiv(index, 3));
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
