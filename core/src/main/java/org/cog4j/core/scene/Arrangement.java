package org.cog4j.core.scene;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cog4j.core.io.InvalidInputException;

/**
 * Shapes in cells: a scene, a chunk or a test item. No shape occurs twice, and no cell holds two.
 *
 * @param placements kept in reading order: row by row, from the left
 */
public record Arrangement(List<Placement> placements) {
    /** The most rows, and the most columns, that an arrangement may span. */
    public static final int MAX_SIDE = 64;

    private static final String EMPTY_CELL = ".";

    /** Throws {@link InvalidInputException} if there is no shape, a shape occurs twice, or two share a cell. */
    public Arrangement {
        placements = placements.stream()
                .sorted(Comparator.comparingInt(Placement::row).thenComparingInt(Placement::column))
                .toList();
        check(placements);
    }

    /** Reads a sketch such as {@code "A B / . C"}: spaces part the cells, slashes the rows, and a dot is an empty cell. */
    public static Arrangement parse(String sketch) {
        List<Placement> placements = new ArrayList<>();
        String[] rows = sketch.split("/", -1);
        for (int row = 0; row < rows.length; row++) {
            String[] cells = rows[row].strip().split("\\s+", -1);
            for (int column = 0; column < cells.length; column++) {
                if (!cells[column].isEmpty() && !cells[column].equals(EMPTY_CELL)) {
                    placements.add(new Placement(Names.canonical(cells[column]), row, column));
                }
            }
        }
        return new Arrangement(placements);
    }

    public int size() {
        return placements.size();
    }

    /** Returns the shapes in reading order. */
    public List<String> shapes() {
        return placements.stream().map(Placement::shape).toList();
    }

    public int top() {
        return placements.get(0).row();
    }

    public int left() {
        return placements.stream().mapToInt(Placement::column).min().orElseThrow();
    }

    public int height() {
        return placements.get(size() - 1).row() - top() + 1;
    }

    public int width() {
        return placements.stream().mapToInt(Placement::column).max().orElseThrow() - left() + 1;
    }

    /** Returns a copy whose top row and leftmost column are these. At 0, 0, copies that differ only in place are equal. */
    public Arrangement at(int row, int column) {
        int down = row - top();
        int right = column - left();
        return new Arrangement(placements.stream()
                .map(old -> new Placement(old.shape(), old.row() + down, old.column() + right))
                .toList());
    }

    /** Keeps some of the shapes, where they are. */
    public Arrangement only(Predicate<String> shape) {
        return new Arrangement(
                placements.stream().filter(one -> shape.test(one.shape())).toList());
    }

    /** Returns a sketch, as for {@link #parse}. A name that has a space or a slash is put in quotation marks. */
    @Override
    public String toString() {
        String[][] cells = new String[height()][width()];
        Stream.of(cells).forEach(row -> Arrays.fill(row, EMPTY_CELL));
        at(0, 0).placements.forEach(one -> cells[one.row()][one.column()] = quoted(one.shape()));
        return Stream.of(cells).map(row -> String.join(" ", row)).collect(Collectors.joining(" / "));
    }

    private static String quoted(String name) {
        return name.contains(" ") || name.contains("/") ? "'" + name + "'" : name;
    }

    private static void check(List<Placement> sorted) {
        if (sorted.isEmpty()) {
            throw new InvalidInputException("at least one shape is needed");
        }
        Set<String> seen = new HashSet<>();
        long left = Long.MAX_VALUE;
        long right = Long.MIN_VALUE;
        for (int i = 0; i < sorted.size(); i++) {
            Placement one = sorted.get(i);
            if (!seen.add(one.shape())) {
                throw new InvalidInputException("the shape '" + one.shape() + "' occurs twice");
            }
            if (i > 0
                    && sorted.get(i - 1).row() == one.row()
                    && sorted.get(i - 1).column() == one.column()) {
                throw new InvalidInputException(
                        "the shapes '" + sorted.get(i - 1).shape() + "' and '" + one.shape()
                                + "' are in one cell, at row " + one.row() + ", column " + one.column());
            }
            left = Math.min(left, one.column());
            right = Math.max(right, one.column());
        }
        long span = 1
                + Math.max(
                        right - left,
                        (long) sorted.get(sorted.size() - 1).row()
                                - sorted.get(0).row());
        if (span > MAX_SIDE) {
            throw new InvalidInputException("the shapes span " + span + " cells, but the most is " + MAX_SIDE
                    + "; rows and columns count cells, not pixels");
        }
    }
}
