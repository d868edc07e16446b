package org.cog4j.report;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.cog4j.core.data.Labels;
import org.cog4j.report.Icons.Place;
import org.cog4j.report.internal.Drawing;
import org.cog4j.report.internal.TextStyle;

/** Puts each label at the nearest spot that covers no point and no other label, with a line to it if that is far. */
final class PointLabels {
    private static final int[] DEGREES = {0, 180, 90, 270, 45, 135, 315, 225, 20, 160, 340, 200};
    private static final double RING_SPACING = 9;
    private static final double LONGEST_LINE = 130;

    private final List<Place> places;
    private final double radius;
    private final TextStyle style;
    private final List<Rectangle2D> taken = new ArrayList<>();

    PointLabels(List<Place> places, double radius) {
        this.places = places;
        this.radius = radius;
        this.style = TextStyle.of(places.size() <= 24 ? 11 : 9, Theme.INK).centred();
        places.forEach(place -> taken.add(Drawing.box(place.x() - radius, place.y() - radius, 2 * radius, 2 * radius)));
    }

    void draw(Drawing drawing, Labels labels) {
        // Ring by ring, so that a far label never takes the spot beside another's point.
        List<Place> waiting = new ArrayList<>(places);
        for (int ring = 0; !waiting.isEmpty(); ring++) {
            int current = ring;
            waiting.removeIf(place -> tryRing(drawing, place, labels.get(place.condition()), current));
        }
    }

    private boolean tryRing(Drawing drawing, Place place, String label, int ring) {
        List<String> lines = style.wrap(label, LONGEST_LINE);
        double width = lines.stream().mapToDouble(style::width).max().orElse(0) + 2;
        double height = lines.size() * style.lineHeight();
        double reach = radius + 1.5 + ring * RING_SPACING;
        for (int degrees : DEGREES) {
            double dx = Math.cos(Math.toRadians(degrees));
            double dy = -Math.sin(Math.toRadians(degrees));
            double x = place.x() + reach * dx;
            double y = place.y() + reach * dy;
            Rectangle2D box =
                    Drawing.box(x + (side(dx) - 1) * width / 2, y + (side(dy) - 1) * height / 2, width, height);
            if (taken.stream().noneMatch(box::intersects)) {
                taken.add(box);
                drawing.text(lines, box.getCenterX(), box.getCenterY(), 0.5, style);
                if (ring > 0) {
                    drawing.line(place.x() + radius * dx, place.y() + radius * dy, x, y, Theme.RULE, 0.5);
                }
                return true;
            }
        }
        return false;
    }

    private static double side(double direction) {
        return Math.abs(direction) < 0.5 ? 0 : Math.signum(direction);
    }
}
