package org.cog4j.report;

import java.util.DoubleSummaryStatistics;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A linear axis from one round number to another, which includes zero. Its ends are counted in steps. */
record Axis(double step, int first, int last) {
    private static final int MOST_STEPS = 5;
    private static final double SHORTEST = 0.05;

    static Axis covering(DoubleStream values) {
        DoubleSummaryStatistics range = values.summaryStatistics();
        double low = Math.min(0, range.getMin());
        double high = Math.max(SHORTEST, range.getMax());
        double least = (high - low) / MOST_STEPS;
        double power = Math.pow(10, Math.floor(Math.log10(least)));
        double step = DoubleStream.of(1, 2, 5)
                .map(factor -> factor * power)
                .filter(candidate -> candidate >= least)
                .findFirst()
                .orElse(10 * power);
        return new Axis(step, (int) Math.floor(low / step), (int) Math.ceil(high / step));
    }

    DoubleStream ticks() {
        return IntStream.rangeClosed(first, last).mapToDouble(i -> i * step);
    }

    /** Returns a position as a percentage, so that a chart fits any width while its text keeps its size. */
    String at(double value) {
        return length(value - first * step);
    }

    String length(double difference) {
        return String.format(Locale.ROOT, "%.2f%%", 100 * difference / ((last - first) * step));
    }
}
