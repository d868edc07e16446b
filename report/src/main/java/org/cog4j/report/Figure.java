package org.cog4j.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.cog4j.core.io.AtomicFile;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.report.internal.Drawing;
import org.cog4j.report.internal.Html;
import org.cog4j.report.internal.Png;
import org.cog4j.report.internal.Svg;
import org.jspecify.annotations.Nullable;

/** A picture for a {@link Report} or a paper. Sizes are in units of 1/96 inch, and text is 8 to 10 points. Immutable. */
public abstract class Figure {
    private static final double LEAST_TITLE_WIDTH = 100;

    final String title;
    private @Nullable Drawing drawing;
    private @Nullable Html svg;

    Figure(String title) {
        this.title = title;
    }

    /** Draws everything but the title. */
    abstract Drawing draw();

    /** Says what the figure shows, for a reader who cannot see it. */
    abstract String describe();

    /** Returns the parts that a narrow page may put below one another. */
    List<Figure> parts() {
        return List.of(this);
    }

    /**
     * Saves the figure, whole or not at all: as SVG, or as PNG at 300 dots per inch, by the file's extension.
     *
     * @throws InvalidInputException for another extension, if the file cannot be written, or if no installed font can
     *     show the text of a PNG
     */
    public final void write(Path file) {
        byte[] bytes = bytesFor(file);
        AtomicFile.write(file, temporary -> Files.write(temporary, bytes));
    }

    final byte[] bytesFor(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (name.endsWith(".svg")) {
            return toSvg().getBytes(UTF_8);
        }
        if (!name.endsWith(".png")) {
            throw InvalidInputException.in(file, "a figure is saved as .svg or .png");
        }
        try {
            return Png.of(drawing());
        } catch (Png.Impossible e) {
            throw new InvalidInputException(file + ": " + e.getMessage(), e);
        }
    }

    /** Returns the figure as an {@code svg} element, for a notebook or a page of your own. */
    public final String toSvg() {
        return svg().toString();
    }

    final synchronized Html svg() {
        if (svg == null) {
            svg = Svg.of(drawing(), description());
        }
        return svg;
    }

    final String description() {
        return title.isEmpty() ? describe() : title + ". " + describe();
    }

    final synchronized Drawing drawing() {
        if (drawing == null) {
            drawing = draw();
            List<String> lines = Theme.TITLE.wrap(title, Math.max(LEAST_TITLE_WIDTH, drawing.right()));
            drawing.text(lines, 0, Math.min(-10, drawing.top() - 4), 1, Theme.TITLE);
        }
        return drawing;
    }

    static double checkedSize(double size) {
        if (!(size >= 16 && size <= 4000)) {
            throw new InvalidInputException("a size must be from 16 to 4000, in units of 1/96 inch, not " + size);
        }
        return size;
    }

    @Override
    public final String toString() {
        return description();
    }
}
