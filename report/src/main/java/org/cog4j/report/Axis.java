package org.cog4j.report;

import java.util.DoubleSummaryStatistics;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A linear axis for scores, which includes zero and has ticks at round numbers. */
record Axis(double low, double high, double step) {
    private static final int MOST_STEPS = 5;
    private static final double SHORTEST = 0.05;
    private static final double ROUNDING = 1e-9;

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
        return new Axis(low, high > 1 ? high : Math.ceil(high / step) * step, step);
    }

    DoubleStream ticks() {
        return IntStream.rangeClosed((int) (low / step), (int) (high / step + ROUNDING))
                .mapToDouble(i -> i * step);
    }

    /** Returns a position as a percentage, so that a chart fits any width while its text keeps its size. */
    String at(double value) {
        return length(value - low);
    }

    String length(double difference) {
        return String.format(Locale.ROOT, "%.2f%%", 100 * difference / (high - low));
    }
}
