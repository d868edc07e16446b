package org.cog4j.report;

import java.awt.Color;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.cog4j.report.Series.Kind;
import org.cog4j.report.Series.Point;
import org.cog4j.report.internal.Drawing;

/**
 * Draws one series.
 *
 * @param look the index of its colour and marker
 * @param shift how far it stands aside for other series at the same x
 */
record SeriesPainter(Series series, Frame frame, int look, double shift, double barWidth) {
    private static final int MOST_MARKED_ON_A_LINE = 20;
    private static final int MOST_OPAQUE_POINTS = 60;
    private static final double LINE = 1.75;
    private static final double RADIUS = 3.3;

    void drawBand(Drawing drawing) {
        for (List<Point> run : runs(point -> series.style.band() && point.hasInterval())) {
            Path2D outline = new Path2D.Double();
            run.forEach(point -> Marker.extend(outline, x(point), frame.y(point.high())));
            for (int i = run.size() - 1; i >= 0; i--) {
                outline.lineTo(x(run.get(i)), frame.y(run.get(i).low()));
            }
            drawing.fill(outline, Theme.translucent(colour(), 0.2));
        }
    }

    void drawValues(Drawing drawing) {
        List<Point> points = series.present();
        for (List<Point> run : series.kind == Kind.LINE ? runs(Point::isPresent) : List.<List<Point>>of()) {
            Path2D line = new Path2D.Double();
            run.forEach(point -> Marker.extend(line, x(point), frame.y(point.y())));
            drawing.stroke(line, colour(), LINE, series.style.hollow());
            if (run.size() == 1 && !isMarked()) {
                drawMarker(drawing, x(run.get(0)), frame.y(run.get(0).y()), LINE, colour());
            }
        }
        for (Point point : points) {
            double x = x(point);
            if (series.kind == Kind.BARS) {
                drawBar(drawing, Drawing.between(x - barWidth / 2, frame.y(0), x + barWidth / 2, frame.y(point.y())));
            }
            if (point.hasInterval() && !series.style.band()) {
                drawInterval(drawing, x, point);
            }
            if (isMarked()) {
                boolean crowded = points.size() > MOST_OPAQUE_POINTS;
                double radius = crowded ? Math.max(1.3, RADIUS - 0.55 * Math.log10(points.size())) : RADIUS;
                drawMarker(drawing, x, frame.y(point.y()), radius, Theme.translucent(colour(), crowded ? 0.6 : 1));
            }
        }
    }

    void drawSignificance(Drawing drawing, double y) {
        for (List<Point> run : runs(point -> point.significant() && point.isPresent())) {
            var span = run.stream().mapToDouble(this::x).summaryStatistics();
            drawing.fill(Drawing.between(span.getMin() - 1.5, y - 1.5, span.getMax() + 1.5, y + 1.5), colour());
        }
    }

    void drawKey(Drawing key) {
        if (series.kind == Kind.BARS) {
            drawBar(key, Drawing.box(-6, -5, 12, 10));
        } else if (series.kind == Kind.LINE) {
            key.stroke(new Line2D.Double(-Legend.REACH, 0, Legend.REACH, 0), colour(), LINE, series.style.hollow());
        }
        if (isMarked()) {
            drawMarker(key, 0, 0, RADIUS, colour());
        }
    }

    private void drawInterval(Drawing drawing, double x, Point point) {
        Color colour = series.kind == Kind.BARS ? Theme.INK : colour();
        drawing.line(x, frame.y(point.low()), x, frame.y(point.high()), colour, 1);
        for (double end : new double[] {point.low(), point.high()}) {
            // An interval that the range cuts short has no cap.
            if (end >= frame.yScale().low() && end <= frame.yScale().high()) {
                drawing.line(x - 2.5, frame.y(end), x + 2.5, frame.y(end), colour, 1);
            }
        }
    }

    private void drawBar(Drawing drawing, Rectangle2D bar) {
        drawing.fill(bar, series.style.hollow() ? Color.WHITE : colour());
        if (series.style.hollow()) {
            drawing.stroke(bar, colour(), 1.2, false);
        }
    }

    private void drawMarker(Drawing drawing, double x, double y, double radius, Color colour) {
        Marker.of(look).draw(drawing, x, y, radius, colour, series.style.hollow());
    }

    private boolean isMarked() {
        return series.kind == Kind.POINTS
                || (series.kind == Kind.LINE && series.points.size() <= MOST_MARKED_ON_A_LINE);
    }

    private Color colour() {
        return Theme.colour(look);
    }

    private double x(Point point) {
        return frame.x(point.x()) + shift;
    }

    /** Returns the stretches of consecutive points that pass a test. */
    private List<List<Point>> runs(Predicate<Point> test) {
        List<List<Point>> runs = new ArrayList<>();
        for (int i = 0, start = 0; i <= series.points.size(); i++) {
            if (i == series.points.size() || !test.test(series.points.get(i))) {
                if (i > start) {
                    runs.add(series.points.subList(start, i));
                }
                start = i + 1;
            }
        }
        return runs;
    }
}
