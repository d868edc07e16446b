package org.cog4j.report;

import java.awt.Color;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cog4j.metrics.rsa.RdmCeiling;
import org.cog4j.report.ModelComparison.Bar;
import org.cog4j.report.ModelComparison.Test;
import org.cog4j.report.internal.Drawing;
import org.cog4j.report.internal.TextStyle;

/** Draws a model comparison: a row for each model, with its name on the left and its marks on the right. */
final class ComparisonPainter {
    private static final double WIDTH = 300;
    private static final double NAME_WIDTH = 150;
    private static final int MOST_ROOMY_ROWS = 16;
    private static final TextStyle HEADING = Theme.TICK.bold().ending();

    private final ModelComparison figure;
    private final List<Bar> bars;
    private final List<String> groups;
    private final double pitch;
    /** The y of each model's row. */
    private final double[] rows;

    private final Drawing drawing = new Drawing();
    private final Legend legend = new Legend(WIDTH + 40);

    ComparisonPainter(ModelComparison figure) {
        this.figure = figure;
        this.bars = figure.bars;
        this.groups = bars.stream().map(Bar::group).distinct().toList();
        this.pitch = bars.size() <= MOST_ROOMY_ROWS ? 22 : 15;
        this.rows = new double[bars.size()];
    }

    Drawing paint() {
        double height = drawNames();
        Scale scale = scale();
        for (Scale.Tick tick : scale.ticks()) {
            drawing.line(scale.at(tick.value()), 0, scale.at(tick.value()), height, Theme.GRID, 0.75);
            if (bars.size() > MOST_ROOMY_ROWS) {
                drawing.text(tick.label(), scale.at(tick.value()), -8, Theme.TICK.centred());
            }
        }
        if (figure.ceiling != null) {
            drawCeiling(drawing, scale.at(figure.ceiling.lower()), scale.at(figure.ceiling.upper()), 0, height);
            legend.add("Noise ceiling", key -> drawCeiling(key, -6, 6, -5, 5));
        }
        drawBars(scale);
        drawing.line(scale.at(0), 0, scale.at(0), height, Theme.INK, 0.8);
        new Frame(scale, new Scale(0, 1, false, height, List.of()), 0).drawXAxis(drawing, figure.axis);

        double x = drawTest(figure.tests.aboveZero(), Marker.TRIANGLE, false, WIDTH + 14);
        drawDifferences(drawTest(figure.tests.belowCeiling(), Marker.WEDGE, true, x));
        legend.drawBelow(drawing, 0);
        return drawing;
    }

    private Scale scale() {
        double[] values = DoubleStream.concat(
                        bars.stream().mapToDouble(Bar::score),
                        Stream.ofNullable(figure.ceiling).flatMapToDouble(ComparisonPainter::ends))
                .toArray();
        double[] extents = bars.stream()
                .flatMapToDouble(bar -> DoubleStream.of(0, bar.score() - bar.error(), bar.score() + bar.error()))
                .filter(Double::isFinite)
                .toArray();
        return Scale.of(figure.axis, values, extents, WIDTH, Scale.Fit.HORIZONTAL);
    }

    private static DoubleStream ends(RdmCeiling ceiling) {
        return DoubleStream.of(ceiling.lower(), ceiling.upper());
    }

    /** Places the rows, and returns their height. */
    private double drawNames() {
        double y = 3;
        for (String group : groups) {
            if (!group.isEmpty()) {
                List<String> lines = HEADING.wrap(group, NAME_WIDTH);
                drawing.text(lines, -8, y + 5, 0, HEADING);
                y += lines.size() * HEADING.lineHeight() + 6;
            }
            for (int i = 0; i < rows.length; i++) {
                if (bars.get(i).group().equals(group)) {
                    List<String> lines = Theme.TICK.wrap(bars.get(i).name(), NAME_WIDTH);
                    double height =
                            Math.max(pitch, lines.size() * Theme.TICK.lineHeight() + (lines.size() > 1 ? 6 : 0));
                    rows[i] = y + height / 2;
                    drawing.text(lines, -8, rows[i], 0.5, Theme.TICK.ending());
                    y += height;
                }
            }
        }
        return y + 4;
    }

    private static void drawCeiling(Drawing target, double from, double to, double top, double bottom) {
        target.fill(Drawing.between(from, top, to, bottom), Theme.BAND);
        target.line(from, top, from, bottom, Theme.RULE, 0.75);
        target.line(to, top, to, bottom, Theme.RULE, 0.75);
    }

    private void drawBars(Scale scale) {
        double half = 0.34 * pitch;
        for (int i = 0; i < rows.length; i++) {
            Bar bar = bars.get(i);
            Color colour = Theme.translucent(Theme.colour(groups.indexOf(bar.group())), 0.75);
            drawing.fill(Drawing.between(scale.at(0), rows[i] - half, scale.at(bar.score()), rows[i] + half), colour);
            if (!Double.isNaN(bar.error())) {
                drawError(drawing, scale.at(bar.score() - bar.error()), scale.at(bar.score() + bar.error()), rows[i]);
            }
        }
        if (bars.stream().anyMatch(bar -> !Double.isNaN(bar.error()))) {
            legend.add("± 1 standard error", key -> drawError(key, -8, 8, 0));
        }
    }

    private static void drawError(Drawing target, double from, double to, double y) {
        target.line(from, y, to, y, Theme.INK, 1);
        target.line(from, y - 3, from, y + 3, Theme.INK, 1);
        target.line(to, y - 3, to, y + 3, Theme.INK, 1);
    }

    /** Returns where the next column of marks goes. */
    private double drawTest(Test test, Marker marker, boolean hollow, double x) {
        if (test.passed().isEmpty()) {
            return x;
        }
        test.passed().stream().sorted().forEach(i -> marker.draw(drawing, x, rows[i], 3, Theme.INK, hollow));
        legend.add(test.label(), key -> marker.draw(key, 0, 0, 3, Theme.INK, hollow));
        return x + 14;
    }

    /** Draws Golan's "wings", the best model's first. */
    private void drawDifferences(double left) {
        List<Set<Integer>> beaten = figure.tests.beaten();
        List<Integer> winners = IntStream.range(0, beaten.size())
                .filter(i -> !beaten.get(i).isEmpty())
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -bars.get(i).score()))
                .toList();
        double step = winners.size() <= MOST_ROOMY_ROWS ? 10 : 6;
        for (int column = 0; column < winners.size(); column++) {
            int winner = winners.get(column);
            double[] losers = beaten.get(winner).stream()
                    .mapToDouble(i -> rows[i])
                    .sorted()
                    .toArray();
            drawWing(drawing, left + 2 + column * step, rows[winner], losers, 0.38 * step);
        }
        if (!winners.isEmpty()) {
            legend.add(figure.tests.pairLabel(), key -> drawWing(key, 2, -4, new double[] {5}, 4.5));
        }
    }

    private static void drawWing(Drawing target, double x, double winner, double[] losers, double tick) {
        target.line(x, Math.min(winner, losers[0]), x, Math.max(winner, losers[losers.length - 1]), Theme.MUTED, 0.8);
        for (double y : losers) {
            target.line(x - tick, y, x + 0.4, y, Theme.MUTED, 0.8);
        }
        Marker.CIRCLE.draw(target, x, winner, 2.4, Theme.INK, false);
    }
}
