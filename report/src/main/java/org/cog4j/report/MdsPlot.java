package org.cog4j.report;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.metrics.mds.Mds;
import org.cog4j.report.Icons.Place;
import org.cog4j.report.internal.Drawing;
import org.jspecify.annotations.Nullable;

/**
 * The conditions at the places that {@link Mds} gives them, as labelled points or as icons, at one scale in both
 * directions. Beyond 200 conditions there are no labels, and icons only where they do not overlap.
 */
public final class MdsPlot extends Figure {
    private static final int MOST_NAMED = 200;

    private final Mds mds;
    private final @Nullable Images icons;
    private final List<String> groups;
    private final double size;

    private MdsPlot(String title, Mds mds, @Nullable Images icons, List<String> groups, double size) {
        super(title);
        this.mds = mds;
        this.icons = icons;
        this.groups = groups;
        this.size = size;
    }

    public static MdsPlot of(Rdm rdm) {
        return of(Mds.of(rdm));
    }

    public static MdsPlot of(Mds mds) {
        return new MdsPlot("", mds, null, List.of(), mds.labels().size() <= 24 ? 280 : 460);
    }

    public MdsPlot withTitle(String newTitle) {
        return new MdsPlot(newTitle, mds, icons, groups, size);
    }

    /**
     * Shows images in place of the labelled points.
     *
     * @throws InvalidInputException if their labels are not those of the conditions
     */
    public MdsPlot withIcons(Images images) {
        return new MdsPlot(title, mds, Icons.of(images, mds.labels()), groups, size);
    }

    /** Colours the points, or frames the icons, by a name for each condition, in the RDM's order. */
    public MdsPlot withGroups(List<String> names) {
        if (names.size() != mds.labels().size()) {
            throw new InvalidInputException(
                    "there are " + mds.labels().size() + " conditions, but " + names.size() + " names of groups");
        }
        return new MdsPlot(title, mds, icons, List.copyOf(names), size);
    }

    /** Sets the longer side of the area that the points cover. */
    public MdsPlot withSize(double side) {
        return new MdsPlot(title, mds, icons, groups, checkedSize(side));
    }

    @Override
    Drawing draw() {
        List<Place> places = places();
        List<String> names = groups.stream().distinct().toList();
        double radius = places.size() > MOST_NAMED ? 1.6 : 3;
        Drawing drawing = new Drawing();
        for (Place place : places) {
            drawPoint(drawing, place.x(), place.y(), radius, look(place, names));
        }
        if (icons != null) {
            drawIcons(drawing, icons, places, names);
        } else if (places.size() <= MOST_NAMED) {
            new PointLabels(places, radius).draw(drawing, mds.labels());
        }
        Legend legend = new Legend(size);
        names.forEach(name -> legend.add(name, key -> drawPoint(key, 0, 0, 3, names.indexOf(name))));
        legend.drawBelow(drawing, 0);
        return drawing;
    }

    private List<Place> places() {
        int count = mds.labels().size();
        var xs = IntStream.range(0, count).mapToDouble(mds::x).summaryStatistics();
        var ys = IntStream.range(0, count).mapToDouble(mds::y).summaryStatistics();
        double extent = Math.max(xs.getMax() - xs.getMin(), ys.getMax() - ys.getMin());
        double scale = extent == 0 ? 0 : size / extent;
        return IntStream.range(0, count)
                .mapToObj(i -> new Place(i, scale * (mds.x(i) - xs.getMin()), scale * (ys.getMax() - mds.y(i))))
                .toList();
    }

    private void drawIcons(Drawing drawing, Images images, List<Place> places, List<String> names) {
        double side = Math.min(Icons.LARGEST, 0.56 * size / Math.sqrt(Math.min(MOST_NAMED, places.size())));
        List<Place> shown = new ArrayList<>();
        for (Place place : places) {
            Rectangle2D near = Drawing.box(place.x() - side, place.y() - side, 2 * side, 2 * side);
            if (places.size() <= MOST_NAMED || shown.stream().noneMatch(other -> near.contains(other.x(), other.y()))) {
                shown.add(place);
            }
        }
        Icons.draw(drawing, images, shown, side, (place, box) -> {
            if (!names.isEmpty()) {
                drawing.stroke(box, Theme.colour(look(place, names)), 1.5, false);
            }
        });
    }

    private int look(Place place, List<String> names) {
        return names.isEmpty() ? 0 : names.indexOf(groups.get(place.condition()));
    }

    private static void drawPoint(Drawing drawing, double x, double y, double radius, int look) {
        Marker.of(look).draw(drawing, x, y, radius, Theme.colour(look), false);
    }

    @Override
    String describe() {
        return "Multidimensional scaling of " + Numbers.count(mds.labels().size(), "condition") + ", with a stress of "
                + Numbers.fixed(mds.stress(), 2) + ".";
    }
}
