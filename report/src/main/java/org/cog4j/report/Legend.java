package org.cog4j.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.cog4j.report.internal.Drawing;

/** Keys with their names, which flow in lines below a drawing and so cover no data. */
final class Legend {
    /** A key is drawn about the origin, and this far to each side. */
    static final double REACH = 11;

    private static final double GAP = 14;
    private static final double LEAST_WIDTH = 200;

    private final List<Drawing> entries = new ArrayList<>();
    private final double width;

    Legend(double width) {
        this.width = Math.max(LEAST_WIDTH, width);
    }

    void add(String name, Consumer<Drawing> key) {
        Drawing entry = new Drawing();
        key.accept(entry);
        entry.reserve(-REACH, 0);
        List<String> lines = Theme.TICK.wrap(name, width - 2 * REACH);
        entry.text(lines, REACH + 4, -Theme.TICK.lineHeight() / 2, 0, Theme.TICK);
        entries.add(entry);
    }

    /** Uses one line if that is enough, and otherwise columns. */
    void drawBelow(Drawing drawing, double left) {
        boolean oneLine =
                entries.stream().mapToDouble(entry -> entry.width() + GAP).sum() <= width + GAP;
        double column = entries.stream().mapToDouble(Drawing::width).max().orElse(0);
        double x = 0;
        double y = drawing.bottom() + 16;
        for (Drawing entry : entries) {
            if (x > 0 && x + entry.width() > width) {
                x = 0;
                y = drawing.bottom() + 10;
            }
            drawing.inset(entry, left + x + REACH, y);
            x += GAP + (oneLine ? entry.width() : column);
        }
    }
}
