package org.cog4j.report;

import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.image.Image;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.report.internal.Drawing;
import org.cog4j.report.internal.Drawing.Pixels;
import org.cog4j.report.internal.Png;

/** Images in rows and columns, with captions. They keep their proportions, and are stored without loss. */
public final class ImageGrid extends Figure {
    private static final double GAP = 5;
    private static final double ROW_CAPTION_WIDTH = 100;

    private record Captions(List<String> rows, List<String> columns, List<String> images) {}

    private final List<List<Image>> rows;
    private final Captions captions;
    private final double size;

    private ImageGrid(String title, List<List<Image>> rows, Captions captions, double size) {
        super(title);
        this.rows = rows;
        this.captions = captions;
        this.size = size;
    }

    /** Takes the images row by row. Rows may differ in length. */
    public static ImageGrid of(List<? extends List<Image>> rows) {
        int columns = columnsOf(rows);
        if (columns == 0) {
            throw new InvalidInputException("a grid needs at least one image");
        }
        return new ImageGrid(
                "",
                rows.stream().<List<Image>>map(List::copyOf).toList(),
                new Captions(List.of(), List.of(), List.of()),
                Math.max(56, Math.min(128, 680.0 / columns)));
    }

    public static ImageGrid row(List<Image> images) {
        return of(List.of(images));
    }

    /** Fills rows of this many images. */
    public static ImageGrid of(List<Image> images, int columns) {
        if (columns < 1) {
            throw new InvalidInputException("a grid needs at least one column, not " + columns);
        }
        return of(IntStream.iterate(0, i -> i < images.size(), i -> i + columns)
                .mapToObj(i -> images.subList(i, Math.min(images.size(), i + columns)))
                .toList());
    }

    public ImageGrid withTitle(String newTitle) {
        return new ImageGrid(newTitle, rows, captions, size);
    }

    public ImageGrid withRowCaptions(List<String> texts) {
        return with(new Captions(checked(texts, rows.size(), "row"), captions.columns, captions.images));
    }

    public ImageGrid withColumnCaptions(List<String> texts) {
        return with(new Captions(captions.rows, checked(texts, columnsOf(rows), "column"), captions.images));
    }

    /** Puts a caption below each image, row by row. */
    public ImageGrid withCaptions(List<String> texts) {
        return with(new Captions(captions.rows, captions.columns, checked(texts, count(), "image")));
    }

    /** Sets the longer side of each image. By default it is from 56 to 128, so that a row fits a page. */
    public ImageGrid withSize(double newSize) {
        return new ImageGrid(title, rows, captions, checkedSize(newSize));
    }

    private ImageGrid with(Captions newCaptions) {
        return new ImageGrid(title, rows, newCaptions, size);
    }

    @Override
    Drawing draw() {
        Drawing drawing = new Drawing();
        for (int column = 0; column < captions.columns.size(); column++) {
            List<String> lines = Theme.TICK.wrap(captions.columns.get(column), size);
            drawing.text(lines, middle(column), -3, 1, Theme.TICK.centred());
        }
        for (int row = 0, index = 0; row < rows.size(); row++) {
            double top = row == 0 ? 0 : drawing.bottom() + GAP;
            List<String> rowCaption =
                    captions.rows.isEmpty() ? List.of() : Theme.TICK.wrap(captions.rows.get(row), ROW_CAPTION_WIDTH);
            double height = rows.get(row).stream()
                    .mapToDouble(image -> fit(image, 0, 0, size).getHeight())
                    .reduce(rowCaption.size() * Theme.TICK.lineHeight(), Math::max);
            drawing.text(rowCaption, -8, top + height / 2, 0.5, Theme.TICK.ending());
            for (int column = 0; column < rows.get(row).size(); column++, index++) {
                drawImage(drawing, rows.get(row).get(column), middle(column), top + height / 2);
                if (!captions.images.isEmpty()) {
                    List<String> lines = Theme.TICK.wrap(captions.images.get(index), size);
                    drawing.text(lines, middle(column), top + height + 2, 0, Theme.TICK.centred());
                }
            }
        }
        return drawing;
    }

    private void drawImage(Drawing drawing, Image image, double x, double y) {
        Rectangle2D box = fit(image, x, y, size);
        Image stored = shrink(image, size * Png.DOTS_PER_UNIT);
        drawing.picture(stored.toBufferedImage(), box, stored.width() <= box.getWidth() ? Pixels.SHARP : Pixels.SMOOTH);
        drawing.stroke(box, Theme.GRID, 0.75, false);
    }

    /** Returns a box of an image's proportions about a centre, whose longer side is {@code side}. */
    static Rectangle2D fit(Image image, double x, double y, double side) {
        double scale = side / Math.max(image.width(), image.height());
        double width = scale * image.width();
        double height = scale * image.height();
        return Drawing.box(x - width / 2, y - height / 2, width, height);
    }

    /** Reduces an image whose longer side has more pixels than this. */
    static Image shrink(Image image, double pixels) {
        Rectangle2D box = fit(image, 0, 0, Math.min(pixels, Math.max(image.width(), image.height())));
        return image.resize(
                (int) Math.max(1, Math.round(box.getWidth())), (int) Math.max(1, Math.round(box.getHeight())));
    }

    private double middle(int column) {
        return column * (size + GAP) + size / 2;
    }

    @Override
    String describe() {
        return Numbers.count(count(), "image") + "." + listed("Rows", captions.rows)
                + listed("Columns", captions.columns) + listed("Captions", captions.images);
    }

    private static String listed(String name, List<String> texts) {
        return texts.isEmpty() ? "" : " " + name + ": " + String.join(", ", texts) + ".";
    }

    private int count() {
        return rows.stream().mapToInt(List::size).sum();
    }

    private static int columnsOf(List<? extends List<Image>> rows) {
        return rows.stream().mapToInt(List::size).max().orElse(0);
    }

    private static List<String> checked(List<String> texts, int count, String noun) {
        if (texts.size() != count) {
            throw new InvalidInputException(
                    "the grid has " + Numbers.count(count, noun) + ", but " + Numbers.count(texts.size(), "caption"));
        }
        return List.copyOf(texts);
    }
}
