package org.cog4j.report;

import java.util.List;
import org.cog4j.report.internal.Drawing;
import org.cog4j.report.internal.TextStyle;

/** Two scales at right angles, with their lines, ticks and titles. {@code inset} keeps marks off the y axis. */
record Frame(Scale xScale, Scale yScale, double inset) {
    private static final double TICK = 4;
    private static final int MOST_LEVEL_LINES = 3;

    double width() {
        return xScale.length() + 2 * inset;
    }

    double height() {
        return yScale.length();
    }

    double x(double value) {
        return inset + xScale.at(value);
    }

    double y(double value) {
        return height() - yScale.at(value);
    }

    void drawGrid(Drawing drawing) {
        yScale.ticks().forEach(tick -> drawing.line(0, y(tick.value()), width(), y(tick.value()), Theme.GRID, 0.75));
    }

    void drawYAxis(Drawing drawing, String title) {
        drawing.line(0, 0, 0, height(), Theme.INK, 0.8);
        for (Scale.Tick tick : yScale.ticks()) {
            drawing.line(-TICK, y(tick.value()), 0, y(tick.value()), Theme.INK, 0.8);
            drawing.text(tick.label(), -TICK - 3, y(tick.value()), Theme.TICK.ending());
        }
        TextStyle style = Theme.LABEL.centred().turned(90);
        drawing.text(style.wrap(title, Math.max(100, height())), -yScale.widestLabel() - 14, height() / 2, 1, style);
    }

    /** Labels that do not fit side by side, even in a few lines, are slanted. */
    void drawXAxis(Drawing drawing, Axis axis) {
        double room = axis.isCategorical() ? xScale.length() / axis.categories.size() - 6 : Double.MAX_VALUE;
        boolean level = axis.categories.stream().allMatch(name -> fits(name, room));
        drawing.line(0, height(), width(), height(), Theme.INK, 0.8);
        for (Scale.Tick tick : xScale.ticks()) {
            double x = x(tick.value());
            drawing.line(x, height(), x, height() + TICK, Theme.INK, 0.8);
            if (level) {
                drawing.text(Theme.TICK.wrap(tick.label(), room), x, height() + TICK + 2, 0, Theme.TICK.centred());
            } else {
                List<String> lines = Theme.TICK.wrap(tick.label(), 110, 0.7 * room);
                double y = height() + TICK + 5 * lines.size();
                drawing.text(lines, x, y, 0.5, Theme.TICK.ending().turned(45));
            }
        }
        List<String> title = Theme.LABEL.wrap(axis.title, Math.max(100, width()));
        drawing.text(title, width() / 2, drawing.bottom() + 5, 0, Theme.LABEL.centred());
    }

    private static boolean fits(String name, double room) {
        return Theme.TICK.longestWord(name) <= room
                && Theme.TICK.wrap(name, room).size() <= MOST_LEVEL_LINES;
    }
}
