package org.cog4j.report.internal;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Marks on a sheet that grows to hold them, so that nothing is ever cut off. A unit is 1/96 inch, and y points down.
 * A figure puts the top left corner of its data at the origin, by which panels are aligned.
 */
public final class Drawing {
    static final double UNITS_PER_INCH = 96;
    static final float[] DASHES = {5, 4};
    private static final double MARGIN = 6;
    private static final Pattern NOT_IN_XML = Pattern.compile("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF]");

    sealed interface Mark {}

    record Fill(Shape shape, Color colour) implements Mark {}

    record Stroke(Shape shape, Color colour, double width, boolean dashed) implements Mark {}

    /** One line, whose baseline is {@code drop} below the position before it is turned. */
    record Text(String text, double x, double y, double drop, TextStyle style) implements Mark {}

    record Picture(BufferedImage image, Rectangle2D box, Pixels pixels) implements Mark {}

    record Inset(Drawing drawing, double x, double y) implements Mark {}

    /** How a picture is stored and scaled. */
    public enum Pixels {
        /** Without loss, as sharp squares. */
        SHARP,
        /** Without loss, interpolated. */
        SMOOTH,
        /** As JPEG, which makes hundreds of small photographs affordable. */
        ICON
    }

    private final List<Mark> marks = new ArrayList<>();
    private final Rectangle2D bounds = new Rectangle2D.Double();

    public static Rectangle2D box(double x, double y, double width, double height) {
        return new Rectangle2D.Double(x, y, width, height);
    }

    /** Returns the rectangle with these opposite corners. */
    public static Rectangle2D between(double x1, double y1, double x2, double y2) {
        return new Line2D.Double(x1, y1, x2, y2).getBounds2D();
    }

    public void fill(Shape shape, Color colour) {
        add(new Fill(shape, colour), shape.getBounds2D());
    }

    public void stroke(Shape shape, Color colour, double width, boolean dashed) {
        add(new Stroke(shape, colour, width, dashed), shape.getBounds2D());
    }

    public void line(double x1, double y1, double x2, double y2, Color colour, double width) {
        stroke(new Line2D.Double(x1, y1, x2, y2), colour, width, false);
    }

    /** Sets one line with its middle at {@code y}. */
    public void text(String text, double x, double y, TextStyle style) {
        text(List.of(text), x, y, 0.5, style);
    }

    /** Sets lines so that the share {@code above} of their height lies above {@code y}. */
    public void text(List<String> lines, double x, double y, double above, TextStyle style) {
        AffineTransform place = AffineTransform.getTranslateInstance(x, y);
        place.rotate(-Math.toRadians(style.degrees()));
        for (int i = 0; i < lines.size(); i++) {
            String line = printable(lines.get(i));
            double width = style.width(line);
            double top = (i - above * lines.size()) * style.lineHeight();
            if (!line.isEmpty()) {
                add(
                        new Text(line, x, y, top + 0.95 * style.size(), style),
                        place.createTransformedShape(box(-style.anchor() * width, top, width, style.lineHeight()))
                                .getBounds2D());
            }
        }
    }

    static String printable(String text) {
        return NOT_IN_XML.matcher(text).replaceAll(" ").strip();
    }

    public void picture(BufferedImage image, Rectangle2D box, Pixels pixels) {
        add(new Picture(image, box, pixels), box);
    }

    /** Adds a finished drawing with its origin at this position. */
    public void inset(Drawing other, double x, double y) {
        add(new Inset(other, x, y), box(x + other.left(), y + other.top(), other.width(), other.height()));
    }

    /** Grows the sheet to hold a point. */
    public void reserve(double x, double y) {
        bounds.add(x, y);
    }

    private void add(Mark mark, Rectangle2D extent) {
        marks.add(mark);
        bounds.add(extent);
    }

    public double left() {
        return bounds.getMinX();
    }

    public double right() {
        return bounds.getMaxX();
    }

    public double top() {
        return bounds.getMinY();
    }

    public double bottom() {
        return bounds.getMaxY();
    }

    public double width() {
        return bounds.getWidth();
    }

    public double height() {
        return bounds.getHeight();
    }

    /** Returns the bounds with a margin, in whole units. */
    public Rectangle2D sheet() {
        return box(left() - MARGIN, top() - MARGIN, width() + 2 * MARGIN, height() + 2 * MARGIN)
                .getBounds();
    }

    List<Mark> marks() {
        return marks;
    }
}
