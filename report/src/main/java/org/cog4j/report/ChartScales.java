package org.cog4j.report;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cog4j.report.Chart.Direction;
import org.cog4j.report.Scale.Fit;
import org.cog4j.report.Series.Kind;
import org.cog4j.report.Series.Point;

/** Chooses a chart's size and ranges. */
record ChartScales(Chart chart) {
    private static final double WIDTH = 320;
    private static final double INSET = 10;

    Frame frame() {
        boolean identity = !chart.guides(Direction.DIAGONAL).isEmpty();
        double width = !Double.isNaN(chart.width) ? chart.width : identity ? chart.height : WIDTH;
        int bars = ofKind(Kind.BARS).size();
        width = Math.max(width, chart.x.categories.size() * Math.max(17, 7.0 * bars));

        double[] xs = join(values(Point::x), guides(Direction.VERTICAL));
        double[] ys = join(
                values(Point::y),
                guides(Direction.HORIZONTAL),
                bars > 0 && !chart.y.isFixed() && !chart.y.logarithmic ? new double[] {0} : new double[0]);
        double[] ends = join(values(Point::low), values(Point::high));
        if (identity) {
            double[] both = join(xs, ys, ends);
            return new Frame(
                    Scale.of(chart.x, xs, both, width, Fit.HORIZONTAL),
                    Scale.of(chart.y, ys, both, chart.height, Fit.VERTICAL),
                    0);
        }
        int places = places().length;
        double inset = chart.x.isCategorical() ? 0 : bars > 0 ? width / (2 * Math.max(2, places)) : INSET;
        inset = Math.min(inset, width / 4);
        Fit fit = ofKind(Kind.POINTS).size() == chart.series.size() ? Fit.HORIZONTAL : Fit.TIGHT;
        return new Frame(
                Scale.of(chart.x, xs, new double[0], width - 2 * inset, fit),
                Scale.of(chart.y, ys, ends, chart.height, Fit.VERTICAL),
                inset);
    }

    /** Returns the width that the bars at one x may share. */
    double slot(Frame frame) {
        if (chart.x.isCategorical()) {
            return frame.width() / chart.x.categories.size();
        }
        double[] places = places();
        return IntStream.range(1, places.length)
                .mapToDouble(i -> frame.x(places[i]) - frame.x(places[i - 1]))
                .reduce(2 * frame.inset(), Math::min);
    }

    List<Series> ofKind(Kind kind) {
        return chart.series.stream().filter(series -> series.kind == kind).toList();
    }

    private double[] places() {
        return ofKind(Kind.BARS).stream()
                .flatMap(series -> series.present().stream())
                .mapToDouble(Point::x)
                .sorted()
                .distinct()
                .toArray();
    }

    private double[] values(ToDoubleFunction<Point> value) {
        return chart.series.stream()
                .flatMap(series -> series.present().stream())
                .mapToDouble(value)
                .filter(Double::isFinite)
                .toArray();
    }

    private double[] guides(Direction direction) {
        return chart.guides(direction).stream()
                .flatMapToDouble(guide -> DoubleStream.of(guide.low(), guide.high()))
                .toArray();
    }

    private static double[] join(double[]... parts) {
        return Stream.of(parts).flatMapToDouble(Arrays::stream).toArray();
    }
}
