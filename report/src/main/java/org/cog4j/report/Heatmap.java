package org.cog4j.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.report.internal.Drawing;
import org.cog4j.report.internal.Drawing.Pixels;
import org.cog4j.report.internal.TextStyle;
import org.jspecify.annotations.Nullable;

/**
 * An RDM in colour, by default by percentile, with labels or icons at its edges. Where not all of them have room, evenly
 * spaced ones are shown. The diagonal is white and a missing pair grey. Beyond 320 conditions, cells are block means.
 */
public final class Heatmap extends Figure {
    private static final double LEAST_LABEL_SPACING = 9;
    private static final double LONGEST_LABEL = 150;
    private static final double THUMBNAIL = 104;
    private static final double LEAST_ICON = 16;
    private static final int MOST_ICON_ROWS = 5;

    private final Rdm rdm;
    private final @Nullable Images icons;
    /** The colours' axis, or null for percentiles. */
    private final @Nullable Axis values;

    private final double size;
    private final boolean bare;

    private Heatmap(String title, Rdm rdm, @Nullable Images icons, @Nullable Axis values, double size, boolean bare) {
        super(title);
        this.rdm = rdm;
        this.icons = icons;
        this.values = values;
        this.size = size;
        this.bare = bare;
    }

    /** The title is the RDM's name. */
    public static Heatmap of(Rdm rdm) {
        int count = rdm.size();
        return new Heatmap(rdm.name(), rdm, null, null, count > 48 ? 300 : Math.max(200, 10 * count), false);
    }

    public Heatmap withTitle(String newTitle) {
        return new Heatmap(newTitle, rdm, icons, values, size, bare);
    }

    /**
     * Shows images in place of the labels.
     *
     * @throws InvalidInputException if their labels are not those of the conditions
     */
    public Heatmap withIcons(Images images) {
        return new Heatmap(title, rdm, Icons.of(images, rdm.labels()), values, size, bare);
    }

    /** Colours by value, along an axis such as {@code Axis.of("1 − r").withRange(0, 2)}. */
    public Heatmap withColourAxis(Axis axis) {
        if (axis.isCategorical()) {
            throw new InvalidInputException("the colours' axis '" + axis.title + "' cannot have categories");
        }
        return new Heatmap(title, rdm, icons, axis, size, bare);
    }

    /** Sets the side of the matrix. Every label is shown if this is at least 9 for each condition. */
    public Heatmap withSize(double side) {
        return new Heatmap(title, rdm, icons, values, checkedSize(side), bare);
    }

    /** Makes it small, without labels and colour bar, to stand among many. */
    public Heatmap asThumbnail() {
        return new Heatmap(title, rdm, icons, values, THUMBNAIL, true);
    }

    @Override
    Drawing draw() {
        RdmPixels pixels =
                new RdmPixels(rdm, (int) Math.min(RdmPixels.MOST_CELLS, bare ? 1.5 * size : Double.MAX_VALUE));
        Axis axis =
                values != null ? values : Axis.of("Dissimilarity, percentile").withRange(0, 100);
        double[] shown = values != null ? pixels.knownValues() : new double[0];
        Scale scale = Scale.of(axis, shown, shown, Math.min(size, 200), Scale.Fit.VERTICAL);
        DoubleUnaryOperator level = values != null ? value -> scale.at(value) / scale.length() : pixels::percentile;

        Drawing drawing = new Drawing();
        drawing.picture(pixels.picture(level, size), Drawing.box(0, 0, size, size), Pixels.SHARP);
        drawing.stroke(Drawing.box(0, 0, size, size), Theme.RULE, 0.5, false);
        if (bare) {
            return drawing;
        }
        double cell = size / pixels.capacity();
        if (icons != null) {
            drawIcons(drawing, icons, cell);
        } else {
            drawLabels(drawing, cell);
        }
        drawColourBar(drawing, scale, axis.title);
        if (pixels.hasGaps()) {
            Legend legend = new Legend(size);
            legend.add("Missing pair", key -> key.fill(Drawing.box(-5, -5, 10, 10), RdmPixels.MISSING));
            legend.drawBelow(drawing, -6);
        }
        return drawing;
    }

    private void drawLabels(Drawing drawing, double cell) {
        int every = cell >= LEAST_LABEL_SPACING ? 1 : Scale.roundedUp(2 * LEAST_LABEL_SPACING / cell);
        double room = cell * every;
        TextStyle style = TextStyle.of(Math.min(Theme.TICK.size(), room - 1), Theme.INK);
        boolean level = rdm.labels().asList().stream().allMatch(label -> style.width(label) <= room - 5);
        for (int i = every - 1; i < rdm.size(); i += every) {
            List<String> lines = style.wrap(rdm.labels().get(i), LONGEST_LABEL, room + 2);
            double middle = (i + 0.5) * cell;
            drawing.text(lines, -5, middle, 0.5, style.ending());
            drawing.text(
                    lines,
                    middle,
                    size + 5,
                    level ? 0 : 0.5,
                    level ? style.centred() : style.ending().turned(90));
            if (every > 1) {
                drawing.line(-3, middle, 0, middle, Theme.INK, 0.6);
                drawing.line(middle, size, middle, size + 3, Theme.INK, 0.6);
            }
        }
    }

    /** Icons wider than a cell are staggered, each at the end of a line from its row or column. */
    private void drawIcons(Drawing drawing, Images images, double cell) {
        int every = (int) Math.ceil(LEAST_ICON / (MOST_ICON_ROWS * cell));
        int rows = (int) Math.ceil(LEAST_ICON / (every * cell));
        double pitch = Math.min(Icons.LARGEST, rows * every * cell);
        List<Icons.Place> places = new ArrayList<>();
        for (int i = 0; i < rdm.size(); i += every) {
            double middle = (i + 0.5) * cell;
            double away = 3 + (i / every % rows + 0.5) * pitch;
            drawing.line(0, middle, -away, middle, Theme.RULE, 0.4);
            drawing.line(middle, size, middle, size + away, Theme.RULE, 0.4);
            places.add(new Icons.Place(i, -away, middle));
            places.add(new Icons.Place(i, middle, size + away));
        }
        Icons.draw(drawing, images, places, pitch - 1, (place, box) -> {});
    }

    private void drawColourBar(Drawing drawing, Scale scale, String name) {
        double right = size + 20;
        double bottom = (size + scale.length()) / 2;
        drawing.picture(
                RdmPixels.ramp(), Drawing.box(right - 10, bottom - scale.length(), 10, scale.length()), Pixels.SHARP);
        for (Scale.Tick tick : scale.ticks()) {
            double y = bottom - scale.at(tick.value());
            drawing.line(right, y, right + 3, y, Theme.INK, 0.8);
            drawing.text(tick.label(), right + 5, y, Theme.TICK);
        }
        TextStyle style = Theme.TICK.centred().turned(90);
        drawing.text(
                style.wrap(name, Math.max(size, LONGEST_LABEL)), right + 8 + scale.widestLabel(), size / 2, 0, style);
    }

    @Override
    String describe() {
        return "Dissimilarity matrix of " + Numbers.count(rdm.size(), "condition") + ".";
    }
}
