package org.cog4j.report;

import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.cog4j.report.Chart.Direction;
import org.cog4j.report.Chart.Guide;
import org.cog4j.report.Series.Kind;
import org.cog4j.report.internal.Drawing;

/** Draws a chart, from back to front. */
final class ChartPainter {
    private static final double WIDEST_BAR = 48;
    private static final double REFERENCE_LABEL_WIDTH = 72;

    private final Chart chart;
    private final ChartScales scales;
    private final Frame frame;
    private final Drawing drawing = new Drawing();

    ChartPainter(Chart chart) {
        this.chart = chart;
        this.scales = new ChartScales(chart);
        this.frame = scales.frame();
    }

    Drawing paint() {
        List<SeriesPainter> painters = painters();
        frame.drawGrid(drawing);
        drawReferences();
        drawIdentity();
        painters.forEach(painter -> painter.drawBand(drawing));
        painters.stream().filter(ChartPainter::isBars).forEach(painter -> painter.drawValues(drawing));
        if (painters.stream().anyMatch(ChartPainter::isBars)) {
            drawing.line(0, frame.y(0), frame.width(), frame.y(0), Theme.INK, 0.8);
        }
        drawReferenceLines();
        frame.drawYAxis(drawing, chart.y.title);
        frame.drawXAxis(drawing, chart.x);
        painters.stream().filter(painter -> !isBars(painter)).forEach(painter -> painter.drawValues(drawing));
        drawAbove(painters);

        Legend legend = new Legend(Math.max(frame.width(), drawing.right()));
        painters.stream()
                .filter(painter -> !painter.series().name.isEmpty())
                .forEach(painter -> legend.add(painter.series().name, painter::drawKey));
        legend.drawBelow(drawing, 0);
        return drawing;
    }

    private static boolean isBars(SeriesPainter painter) {
        return painter.series().kind == Kind.BARS;
    }

    private List<SeriesPainter> painters() {
        Map<String, Integer> looks = new HashMap<>();
        chart.series.stream()
                .filter(series -> series.style.colour() >= 0)
                .forEach(series -> looks.putIfAbsent(series.style.family(), series.style.colour()));
        List<Series> bars = scales.ofKind(Kind.BARS);
        // Over categories, points stand side by side as bars do.
        List<Series> abreast = bars.isEmpty() && chart.x.isCategorical() ? scales.ofKind(Kind.POINTS) : bars;
        double step =
                Math.min(bars.isEmpty() ? 10 : WIDEST_BAR, 0.76 * scales.slot(frame) / Math.max(1, abreast.size()));
        Set<Integer> used = new HashSet<>(looks.values());
        List<SeriesPainter> painters = new ArrayList<>();
        for (Series series : chart.series) {
            int look = series.style.colour();
            if (look < 0) {
                int free = IntStream.iterate(0, i -> i + 1)
                        .filter(i -> !used.contains(i))
                        .findFirst()
                        .orElseThrow();
                look = series.style.family().isEmpty()
                        ? free
                        : looks.computeIfAbsent(series.style.family(), family -> free);
                used.add(look);
            }
            int place = place(series, abreast);
            double shift = place < 0 ? 0 : (place - (abreast.size() - 1) / 2.0) * step;
            painters.add(new SeriesPainter(series, frame, look, shift, Math.max(step / 2, step - 3)));
        }
        return painters;
    }

    /** Points that share a bar's colour stand over that bar. */
    private static int place(Series series, List<Series> abreast) {
        if (series.kind != Kind.POINTS || abreast.contains(series)) {
            return abreast.indexOf(series);
        }
        return abreast.stream().map(bars -> bars.style.family()).toList().indexOf(series.style.family());
    }

    /** Draws the bands, and all labels, each pushed up as far as the one below it demands. */
    private void drawReferences() {
        double free = frame.height() + 6;
        for (Guide guide : chart.guides(Direction.HORIZONTAL)) {
            if (guide.low() != guide.high()) {
                drawing.fill(
                        Drawing.between(0, frame.y(guide.low()), frame.width(), frame.y(guide.high())), Theme.BAND);
            }
            List<String> lines = Theme.NOTE.wrap(guide.label(), REFERENCE_LABEL_WIDTH);
            double height = lines.size() * Theme.NOTE.lineHeight();
            double bottom = Math.min(free, frame.y((guide.low() + guide.high()) / 2) + height / 2);
            drawing.text(lines, frame.width() + 6, bottom, 1, Theme.NOTE);
            free = bottom - height - 2;
        }
    }

    private void drawReferenceLines() {
        for (Guide guide : chart.guides(Direction.HORIZONTAL)) {
            if (Math.abs(frame.y(guide.low()) - frame.y(guide.high())) < 1) {
                dashed(0, frame.y(guide.low()), frame.width(), frame.y(guide.low()));
            }
        }
        chart.guides(Direction.VERTICAL)
                .forEach(guide -> dashed(frame.x(guide.low()), 0, frame.x(guide.low()), frame.height()));
    }

    private void drawIdentity() {
        double low = Math.max(frame.xScale().low(), frame.yScale().low());
        double high = Math.min(frame.xScale().high(), frame.yScale().high());
        if (!chart.guides(Direction.DIAGONAL).isEmpty() && low < high) {
            dashed(frame.x(low), frame.y(low), frame.x(high), frame.y(high));
        }
    }

    /** Stacks the significance bars and the events' labels above the data. */
    private void drawAbove(List<SeriesPainter> painters) {
        double y = -3;
        for (int i = painters.size() - 1; i >= 0; i--) {
            if (painters.get(i).series().points.stream().anyMatch(Series.Point::significant)) {
                painters.get(i).drawSignificance(drawing, y - 3);
                y -= 6;
            }
        }
        double taken = Double.NEGATIVE_INFINITY;
        for (Guide event : chart.guides(Direction.VERTICAL)) {
            double x = frame.x(event.low());
            double reach = Theme.NOTE.width(event.label()) / 2;
            y -= x - reach < taken ? Theme.NOTE.lineHeight() : 0;
            drawing.text(List.of(event.label()), x, y, 1, Theme.NOTE.centred());
            taken = Math.max(taken, x + reach + 6);
        }
    }

    private void dashed(double x1, double y1, double x2, double y2) {
        drawing.stroke(new Line2D.Double(x1, y1, x2, y2), Theme.MUTED, 0.9, true);
    }
}
