package org.cog4j.core.clip;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cog4j.core.format.internal.Cells;
import org.cog4j.core.format.internal.Column;
import org.cog4j.core.format.internal.NamedColumns;
import org.cog4j.core.io.InvalidInputException;

/** The columns of {@code frames.csv}. Their names may be in any letter case, with or without spaces and underscores. */
final class FrameTable {
    private static final String FILE = "file";
    private static final String SEQUENCE = "sequence";
    private static final String FRAME = "frame";
    private static final String FIELD_OF_VIEW = "fieldOfView";
    private static final List<String> MOTION = List.of("right", "forward", "turn");
    static final String NEEDED = "file, right, forward, turn and fieldOfView";

    private final Path table;
    private final int[] lines;
    private final Map<String, Column> columns = new HashMap<>();
    private final Map<String, double[]> numbers = new HashMap<>();

    private FrameTable(Path table, NamedColumns found) {
        this.table = table;
        lines = found.lines();
        found.columns().forEach((name, column) -> {
            if (columns.put(key(name), column) != null) {
                throw InvalidInputException.in(table, "two columns are named '" + name + "'");
            }
        });
        standIn(SEQUENCE, column -> true, "video", "clip", "episode", "scene", "trajectory", "seq");
        standIn(FRAME, column -> column.distinct().stream().allMatch(Cells::isNumber), "time", "timestamp");
        if (lines.length == 0) {
            throw InvalidInputException.in(table, "lists no frames");
        }
    }

    private void standIn(String name, Predicate<Column> fits, String... others) {
        Stream.of(others)
                .map(columns::get)
                .filter(Objects::nonNull)
                .filter(fits)
                .findFirst()
                .ifPresent(column -> columns.putIfAbsent(key(name), column));
    }

    static FrameTable read(Path table) {
        return new FrameTable(table, NamedColumns.read(table, name -> true));
    }

    int size() {
        return lines.length;
    }

    String file(int row) {
        if (!column(FILE).isFilled(row)) {
            throw fault(row, "no file is named");
        }
        return column(FILE).get(row);
    }

    /** Without that column, all frames are one sequence, whose name is empty. */
    String sequence(int row) {
        if (has(SEQUENCE) && !column(SEQUENCE).isFilled(row)) {
            throw fault(row, file(row) + " has no sequence");
        }
        return has(SEQUENCE) ? column(SEQUENCE).get(row) : "";
    }

    /** Sorts a sequence's rows by their frame numbers, if there are any. Those must rise evenly. */
    List<Integer> inOrder(List<Integer> rows) {
        if (!has(FRAME)) {
            return rows;
        }
        List<Integer> sorted = new ArrayList<>(rows);
        sorted.sort(Comparator.comparingDouble(row -> number(FRAME, row)));
        double gap = number(FRAME, sorted.get(1)) - number(FRAME, sorted.get(0));
        for (int i = 1; i < sorted.size(); i++) {
            int row = sorted.get(i);
            int before = sorted.get(i - 1);
            if (gap == 0 || Math.abs(number(FRAME, row) - number(FRAME, before) - gap) > gap / 10) {
                throw fault(
                        row,
                        file(row) + " is frame " + column(FRAME).get(row) + ", and follows frame "
                                + column(FRAME).get(before) + "; a sequence's frames must be evenly spaced"
                                + (has(SEQUENCE) ? "" : ", and several sequences need a column 'sequence'"));
            }
        }
        return sorted;
    }

    /** Returns the motion that led to a frame. */
    SelfMotion motion(int row) {
        if (MOTION.stream().noneMatch(name -> isGiven(name, row))) {
            throw fault(row, file(row) + " has no camera motion; each frame needs the one that led to it");
        }
        return new SelfMotion(number(MOTION.get(0), row), number(MOTION.get(1), row), number(MOTION.get(2), row));
    }

    /** A motion on a first frame would mean that each row holds the one that follows it, and all would be off by one. */
    SelfMotion rest(int row) {
        if (MOTION.stream().anyMatch(name -> Math.abs(numbers(name)[row]) > 0)) {
            throw fault(
                    row,
                    file(row) + " starts a sequence but has a camera motion; each row gives the motion that led to"
                            + " its frame, so leave the first one's empty");
        }
        return new SelfMotion(0, 0, 0);
    }

    /** It need be given only once. */
    double fieldOfView() {
        int first = IntStream.range(0, size())
                .filter(row -> isGiven(FIELD_OF_VIEW, row))
                .findFirst()
                .orElseThrow(() -> InvalidInputException.in(
                        table,
                        "no row gives '" + FIELD_OF_VIEW + "', the degrees from a frame's left edge to its right"));
        double degrees = number(FIELD_OF_VIEW, first);
        for (int row = first; row < size(); row++) {
            if (isGiven(FIELD_OF_VIEW, row) && number(FIELD_OF_VIEW, row) != degrees) {
                throw fault(row, file(row) + " has another field of view than " + file(first));
            }
        }
        // No camera is that narrow, so the angle would be in radians.
        if (!(degrees > Math.PI && degrees < 180)) {
            throw fault(first, "the field of view must be in degrees and below 180, but is " + degrees);
        }
        return degrees;
    }

    InvalidInputException fault(int row, String problem) {
        return InvalidInputException.in(table, "line " + lines[row] + ": " + problem);
    }

    private boolean isGiven(String name, int row) {
        return !Cells.isMissing(column(name).get(row));
    }

    private double number(String name, int row) {
        double value = numbers(name)[row];
        if (!Double.isFinite(value)) {
            throw fault(
                    row,
                    file(row) + " needs a number for '" + name + "', not '"
                            + column(name).get(row) + "'");
        }
        return value;
    }

    private double[] numbers(String name) {
        Column column = column(name);
        try {
            return numbers.computeIfAbsent(name, unused -> column.numbers());
        } catch (InvalidInputException e) {
            throw InvalidInputException.in(table, "column '" + name + "': " + e.getMessage());
        }
    }

    private boolean has(String name) {
        return columns.containsKey(key(name));
    }

    private Column column(String name) {
        if (!has(name)) {
            throw InvalidInputException.in(table, "has no column '" + name + "'; frames need " + NEEDED);
        }
        return Objects.requireNonNull(columns.get(key(name)));
    }

    private static String key(String name) {
        return name.toLowerCase(Locale.ROOT).replace(" ", "").replace("_", "");
    }
}
