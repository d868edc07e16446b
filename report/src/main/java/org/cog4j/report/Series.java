package org.cog4j.report;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;

/**
 * Values for a {@link Chart}. NaN is a missing value, which leaves a gap. A series with an empty name stays out of the
 * legend. Without x, the values lie at 0, 1, 2, …, which suits an axis of categories. Immutable.
 */
public final class Series {
    enum Kind {
        LINE,
        POINTS,
        BARS
    }

    /** An interval's ends are NaN where it has none. */
    record Point(double x, double y, double low, double high, boolean significant) {
        boolean isPresent() {
            return !Double.isNaN(x) && !Double.isNaN(y);
        }

        boolean hasInterval() {
            return isPresent() && !Double.isNaN(low) && !Double.isNaN(high);
        }
    }

    /** Series of one {@code family} share a colour, which is {@code colour} unless that is negative. */
    record Style(String family, int colour, boolean hollow, boolean band) {}

    final String name;
    final Kind kind;
    final List<Point> points;
    final Style style;

    private Series(String name, Kind kind, List<Point> points, Style style) {
        this.name = name;
        this.kind = kind;
        this.points = points;
        this.style = style;
    }

    /** Joins the values in the order given, and marks each if there are few. */
    public static Series line(String name, double[] x, double[] y) {
        return of(name, Kind.LINE, x, y);
    }

    public static Series line(String name, double... y) {
        return line(name, positions(y), y);
    }

    public static Series points(String name, double[] x, double[] y) {
        return of(name, Kind.POINTS, x, y);
    }

    public static Series points(String name, double... y) {
        return points(name, positions(y), y);
    }

    /** Bars from zero. Those of several series stand side by side. */
    public static Series bars(String name, double[] x, double[] y) {
        return of(name, Kind.BARS, x, y);
    }

    public static Series bars(String name, double... y) {
        return bars(name, positions(y), y);
    }

    private static double[] positions(double[] y) {
        return IntStream.range(0, y.length).asDoubleStream().toArray();
    }

    private static Series of(String name, Kind kind, double[] x, double[] y) {
        check(name, "x", x, y.length);
        check(name, "y", y, y.length);
        List<Point> points = IntStream.range(0, y.length)
                .mapToObj(i -> new Point(x[i], y[i], Double.NaN, Double.NaN, false))
                .toList();
        return new Series(name, kind, points, new Style(name, -1, false, false));
    }

    /** Adds an error bar from {@code low} to {@code high} to each value. */
    public Series withIntervals(double[] low, double[] high) {
        return withEnds(low, high, false);
    }

    /** Adds an error bar of this length each way to each value. */
    public Series withErrors(double... errors) {
        check(name, "errors", errors, points.size());
        double[] low = new double[errors.length];
        double[] high = new double[errors.length];
        Arrays.setAll(low, i -> points.get(i).y - errors[i]);
        Arrays.setAll(high, i -> points.get(i).y + errors[i]);
        return withIntervals(low, high);
    }

    /** Shades the area from {@code low} to {@code high}, in place of error bars. */
    public Series withBand(double[] low, double[] high) {
        return withEnds(low, high, true);
    }

    private Series withEnds(double[] low, double[] high, boolean band) {
        check(name, "lower ends", low, points.size());
        check(name, "upper ends", high, points.size());
        List<Point> bounded = IntStream.range(0, low.length)
                .mapToObj(i -> new Point(points.get(i).x, points.get(i).y, low[i], high[i], points.get(i).significant))
                .toList();
        return new Series(name, kind, bounded, new Style(style.family, style.colour, style.hollow, band));
    }

    /** Draws a bar in the series' colour above the chart wherever a value is flagged, as in a time course. */
    public Series withSignificant(boolean... flags) {
        checkCount(name, "flags", flags.length, points.size());
        List<Point> flagged = IntStream.range(0, flags.length)
                .mapToObj(i ->
                        new Point(points.get(i).x, points.get(i).y, points.get(i).low, points.get(i).high, flags[i]))
                .toList();
        return new Series(name, kind, flagged, style);
    }

    /** Draws a dashed line and hollow marks or bars, as for published values beside measured ones. */
    public Series asHollow() {
        return new Series(name, kind, points, new Style(style.family, style.colour, true, style.band));
    }

    /** Takes the colour and mark of the chart's series of this name. Series that give the same name share them too. */
    public Series withColourOf(String seriesName) {
        return new Series(name, kind, points, new Style(seriesName, -1, style.hollow, style.band));
    }

    /**
     * Fixes the colour and mark, to keep them from chart to chart: 0 blue, 1 vermilion, 2 green, 3 pink, 4 orange, 5 sky
     * blue, 6 black, 7 dark gold, and then again with other marks.
     */
    public Series withColour(int index) {
        if (index < 0) {
            throw new InvalidInputException("the series '" + name + "' needs a colour from 0 up, not " + index);
        }
        return new Series(name, kind, points, new Style(style.family, index, style.hollow, style.band));
    }

    List<Point> present() {
        return points.stream().filter(Point::isPresent).toList();
    }

    private static void check(String name, String what, double[] values, int count) {
        checkCount(name, what, values.length, count);
        if (Arrays.stream(values).anyMatch(Double::isInfinite)) {
            throw new InvalidInputException("the series '" + name + "' has an infinite value among its " + what);
        }
    }

    private static void checkCount(String name, String what, int found, int count) {
        if (found != count) {
            throw new InvalidInputException(
                    "the series '" + name + "' has " + Numbers.count(count, "value") + ", but " + found + " " + what);
        }
    }
}
