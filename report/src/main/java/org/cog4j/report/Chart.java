package org.cog4j.report;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.report.internal.Drawing;

/**
 * Lines, points and bars over two axes. The legend and the references' labels lie outside the data.
 *
 * <pre>{@code
 * Chart.of(Axis.of("Blocks"), Axis.of("Accuracy").asPercent())
 *         .with(Series.line("Model", blocks, measured).withIntervals(low, high))
 *         .with(Series.line("Model, published", blocks, published).withColourOf("Model").asHollow())
 *         .withReference("Chance", 0.5)
 *         .write(Path.of("accuracy.svg"));
 * }</pre>
 */
public final class Chart extends Figure {
    private static final int MOST_VALUES_DESCRIBED = 12;

    /** A guide for the eye. A line has equal ends. */
    record Guide(Direction direction, String label, double low, double high) {
        Guide {
            if (!Double.isFinite(high - low)) {
                throw new InvalidInputException("the reference '" + label + "' is not a finite number");
            }
        }
    }

    enum Direction {
        HORIZONTAL,
        VERTICAL,
        DIAGONAL
    }

    final Axis x;
    final Axis y;
    final List<Series> series;
    private final List<Guide> guides;
    /** NaN where the content decides. */
    final double width;

    final double height;

    private Chart(String title, Axis x, Axis y, List<Series> series, List<Guide> guides, double width, double height) {
        super(title);
        this.x = x;
        this.y = y;
        this.series = series;
        this.guides = guides;
        this.width = width;
        this.height = height;
    }

    public static Chart of(String xTitle, String yTitle) {
        return of(Axis.of(xTitle), Axis.of(yTitle));
    }

    public static Chart of(Axis x, Axis y) {
        if (y.isCategorical()) {
            throw new InvalidInputException("only the x axis can have categories, but '" + y.title + "' is the y axis");
        }
        return new Chart("", x, y, List.of(), List.of(), Double.NaN, 220);
    }

    public Chart with(Series added) {
        for (Series.Point point : x.isCategorical() ? added.present() : List.<Series.Point>of()) {
            if (point.x() != Math.rint(point.x()) || point.x() < 0 || point.x() >= x.categories.size()) {
                throw new InvalidInputException("the series '" + added.name + "' has a value at " + point.x()
                        + ", but the categories are at 0 to " + (x.categories.size() - 1));
            }
        }
        return new Chart(title, x, y, Lists.plus(series, added), guides, width, height);
    }

    public Chart withTitle(String newTitle) {
        return new Chart(newTitle, x, y, series, guides, width, height);
    }

    /** Adds a horizontal line, such as chance. */
    public Chart withReference(String label, double value) {
        return withReference(label, value, value);
    }

    /** Adds a horizontal band, such as a noise ceiling. */
    public Chart withReference(String label, double low, double high) {
        return with(new Guide(Direction.HORIZONTAL, label, low, high));
    }

    /** Adds a vertical line, such as a stimulus's onset. */
    public Chart withEvent(String label, double position) {
        return with(new Guide(Direction.VERTICAL, label, position, position));
    }

    /** Adds the line y = x. Both axes then cover the data of both, and the chart is square unless a size is set. */
    public Chart withIdentityLine() {
        return with(new Guide(Direction.DIAGONAL, "", 0, 0));
    }

    /** Sets the size of the area within the axes, by default 320 × 220. Many categories widen it. */
    public Chart withSize(double newWidth, double newHeight) {
        return new Chart(title, x, y, series, guides, checkedSize(newWidth), checkedSize(newHeight));
    }

    private Chart with(Guide guide) {
        return new Chart(title, x, y, series, Lists.plus(guides, guide), width, height);
    }

    List<Guide> guides(Direction direction) {
        return guides.stream()
                .filter(guide -> guide.direction == direction)
                .sorted(Comparator.comparingDouble(guide -> guide.low + guide.high))
                .toList();
    }

    @Override
    Drawing draw() {
        return new ChartPainter(this).paint();
    }

    @Override
    String describe() {
        return "Chart of " + y.title + (x.title.isEmpty() ? "" : " against " + x.title) + "."
                + series.stream().map(this::describe).collect(Collectors.joining());
    }

    private String describe(Series one) {
        List<Series.Point> points = one.present();
        String name = " " + (one.name.isEmpty() ? "Values" : one.name) + ": ";
        if (points.size() <= MOST_VALUES_DESCRIBED) {
            return points.stream()
                    .map(point -> y.describe(point.y()) + " at " + x.describe(point.x()))
                    .collect(Collectors.joining(", ", name, "."));
        }
        var range = points.stream().mapToDouble(Series.Point::y).summaryStatistics();
        return name + points.size() + " from " + y.describe(range.getMin()) + " to " + y.describe(range.getMax()) + ".";
    }
}
