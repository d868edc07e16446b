package org.cog4j.report;

import java.awt.Color;
import java.awt.image.BufferedImage;
import org.cog4j.metrics.dimension.DimensionMatching;
import org.cog4j.report.internal.Drawing;
import org.cog4j.report.internal.Drawing.Pixels;

/** Every dimension of a reference, in rows, against every dimension of a candidate. */
final class CorrelationGrid extends Figure {
    private static final double SIDE = 220;
    private static final double LEAST_TICK_SPACING = 20;
    private static final int SHADES = 65;

    private final DimensionMatching matching;
    private final String rowTitle;
    private final String columnTitle;

    CorrelationGrid(DimensionMatching matching, String rowTitle, String columnTitle) {
        super("");
        this.matching = matching;
        this.rowTitle = rowTitle;
        this.columnTitle = columnTitle;
    }

    @Override
    Drawing draw() {
        int rows = matching.reference().dimensions();
        int columns = matching.candidate().dimensions();
        Drawing drawing = new Drawing();
        drawing.picture(picture(rows, columns), Drawing.box(0, 0, SIDE, SIDE), Pixels.SHARP);
        drawing.stroke(Drawing.box(0, 0, SIDE, SIDE), Theme.RULE, 0.5, false);
        for (int row = 0; row < rows; row += tickStep(rows)) {
            drawing.text(Integer.toString(row), -5, (row + 0.5) * SIDE / rows, Theme.TICK.ending());
        }
        for (int column = 0; column < columns; column += tickStep(columns)) {
            drawing.text(Integer.toString(column), (column + 0.5) * SIDE / columns, SIDE + 11, Theme.TICK.centred());
        }
        drawing.text(
                Theme.LABEL.wrap(rowTitle, SIDE),
                drawing.left() - 6,
                SIDE / 2,
                1,
                Theme.LABEL.centred().turned(90));
        drawing.text(Theme.LABEL.wrap(columnTitle, SIDE), SIDE / 2, SIDE + 23, 0, Theme.LABEL.centred());
        drawColourBar(drawing);
        return drawing;
    }

    private static int tickStep(int count) {
        return count * LEAST_TICK_SPACING <= SIDE ? 1 : Scale.roundedUp(LEAST_TICK_SPACING * count / SIDE);
    }

    /** Cells are repeated, for the programs that blur whatever they enlarge. */
    private BufferedImage picture(int rows, int columns) {
        int height = (int) Math.ceil(SIDE / rows);
        int width = (int) Math.ceil(SIDE / columns);
        BufferedImage picture = new BufferedImage(columns * width, rows * height, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < picture.getHeight(); y++) {
            for (int x = 0; x < picture.getWidth(); x++) {
                picture.setRGB(x, y, colour(matching.r(y / height, x / width)));
            }
        }
        return picture;
    }

    private static void drawColourBar(Drawing drawing) {
        BufferedImage ramp = new BufferedImage(1, SHADES, BufferedImage.TYPE_INT_RGB);
        for (int shade = 0; shade < SHADES; shade++) {
            ramp.setRGB(0, shade, colour(1 - 2.0 * shade / (SHADES - 1)));
        }
        drawing.picture(ramp, Drawing.box(SIDE + 10, SIDE / 4, 10, SIDE / 2), Pixels.SHARP);
        drawing.text("r", SIDE + 15, SIDE / 4 - 12, Theme.TICK.centred());
        for (int r = -1; r <= 1; r++) {
            drawing.text(Numbers.fixed(r, 0), SIDE + 24, SIDE / 2 - r * SIDE / 4, Theme.TICK);
        }
    }

    /** From blue through white to red. */
    private static int colour(double r) {
        float[] end = new Color(r < 0 ? 0x053061 : 0xa50f15).getRGBColorComponents(null);
        float depth = (float) Math.abs(r);
        return new Color(1 - depth * (1 - end[0]), 1 - depth * (1 - end[1]), 1 - depth * (1 - end[2])).getRGB();
    }

    @Override
    String describe() {
        return "Correlations of " + rowTitle + ", in rows, with " + columnTitle + ".";
    }
}
