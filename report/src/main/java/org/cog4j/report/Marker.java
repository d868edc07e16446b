package org.cog4j.report;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import org.cog4j.report.internal.Drawing;

/** The shapes that tell series apart without colour. */
enum Marker {
    CIRCLE(0, 0, 1),
    SQUARE(4, 45, 1.25),
    TRIANGLE(3, 0, 1.35),
    DIAMOND(4, 0, 1.25),
    WEDGE(3, 180, 1.35);

    private final int corners;
    private final double degrees;
    /** Makes the shapes look equally large. */
    private final double enlargement;

    Marker(int corners, double degrees, double enlargement) {
        this.corners = corners;
        this.degrees = degrees;
        this.enlargement = enlargement;
    }

    static Marker of(int index) {
        return values()[index % values().length];
    }

    void draw(Drawing drawing, double x, double y, double radius, Color colour, boolean hollow) {
        Shape shape = shape(x, y, hollow ? radius - 0.3 : radius);
        drawing.fill(shape, hollow ? Color.WHITE : colour);
        if (hollow) {
            drawing.stroke(shape, colour, 1.2, false);
        }
    }

    private Shape shape(double x, double y, double radius) {
        if (corners == 0) {
            return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
        }
        Path2D path = new Path2D.Double();
        for (int i = 0; i < corners; i++) {
            double angle = Math.toRadians(degrees + 360.0 * i / corners);
            extend(path, x + enlargement * radius * Math.sin(angle), y - enlargement * radius * Math.cos(angle));
        }
        path.closePath();
        return path;
    }

    /** Starts a path, or continues it. */
    static void extend(Path2D path, double x, double y) {
        if (path.getCurrentPoint() == null) {
            path.moveTo(x, y);
        } else {
            path.lineTo(x, y);
        }
    }
}
