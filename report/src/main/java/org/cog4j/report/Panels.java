package org.cog4j.report;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.work.Parallel;
import org.cog4j.report.internal.Drawing;

/** Figures side by side, lettered A, B, C. In a page they flow to fit its width; in a file they form a grid. */
public final class Panels extends Figure {
    private static final double GAP = 24;
    private static final double LETTER_ROOM = 19;
    private static final int LETTERS = 26;

    private final List<Figure> figures;
    private final int columns;
    private final boolean lettered;

    private Panels(List<Figure> figures, int columns, boolean lettered) {
        super("");
        this.figures = figures;
        this.columns = columns;
        this.lettered = lettered;
    }

    public static Panels of(Figure... figures) {
        return of(List.of(figures));
    }

    public static Panels of(List<? extends Figure> figures) {
        int count = figures.size();
        if (count == 0) {
            throw new InvalidInputException("panels need at least one figure");
        }
        int columns = count <= 3 ? count : (int) Math.ceil(Math.sqrt(count));
        return new Panels(List.copyOf(figures), columns, count > 1 && count <= LETTERS);
    }

    /** Sets the panels in a row of a saved file. By default up to three make one row, and more a square. */
    public Panels withColumns(int count) {
        if (count < 1) {
            throw new InvalidInputException("panels need at least one column, not " + count);
        }
        return new Panels(figures, count, lettered);
    }

    public Panels withoutLetters() {
        return new Panels(figures, columns, false);
    }

    @Override
    List<Figure> parts() {
        List<Drawing> panels = lettered();
        double top = panels.stream().mapToDouble(Drawing::top).min().orElseThrow();
        panels.forEach(panel -> panel.reserve(0, top));
        return IntStream.range(0, figures.size())
                .<Figure>mapToObj(i -> new Panel(panels.get(i), figures.get(i).description()))
                .toList();
    }

    /** Returns a new drawing of each figure with its letter, which stands before the title or else above the figure. */
    private List<Drawing> lettered() {
        return Parallel.map(figures.size(), i -> {
            Drawing figure = figures.get(i).drawing();
            Drawing panel = new Drawing();
            panel.inset(figure, 0, 0);
            if (lettered) {
                double top = figure.top() - (figures.get(i).title.isEmpty() ? LETTER_ROOM : 0);
                panel.text(
                        List.of(Character.toString('A' + i)),
                        Math.min(-LETTER_ROOM, figure.left()),
                        top,
                        0,
                        Theme.TITLE);
            }
            return panel;
        });
    }

    @Override
    Drawing draw() {
        List<Drawing> panels = lettered();
        // What a column's panels need on either side of their origins, which are aligned.
        double[] before = new double[Math.min(columns, panels.size())];
        double[] after = new double[before.length];
        for (int i = 0; i < panels.size(); i++) {
            before[i % columns] = Math.max(before[i % columns], -panels.get(i).left());
            after[i % columns] = Math.max(after[i % columns], panels.get(i).right());
        }
        Drawing drawing = new Drawing();
        double x = 0;
        double y = 0;
        for (int i = 0; i < panels.size(); i++) {
            int column = i % columns;
            x = column == 0 ? 0 : x + after[column - 1] + GAP + before[column];
            if (column == 0 && i > 0) {
                y = drawing.bottom()
                        + GAP
                        - panels.stream()
                                .skip(i)
                                .limit(columns)
                                .mapToDouble(Drawing::top)
                                .min()
                                .orElseThrow();
            }
            drawing.inset(panels.get(i), x, y);
        }
        return drawing;
    }

    @Override
    String describe() {
        return figures.stream().map(Figure::description).collect(Collectors.joining(" "));
    }

    /** A finished drawing as a figure. */
    private static final class Panel extends Figure {
        private final Drawing finished;
        private final String description;

        Panel(Drawing finished, String description) {
            super("");
            this.finished = finished;
            this.description = description;
        }

        @Override
        Drawing draw() {
            return finished;
        }

        @Override
        String describe() {
            return description;
        }
    }
}
