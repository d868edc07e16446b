package org.cog4j.core.scene;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cog4j.core.format.internal.Cells;
import org.cog4j.core.format.internal.Column;
import org.cog4j.core.format.internal.NamedColumns;
import org.cog4j.core.io.InvalidInputException;

/** A table that places shapes: one in each row, or a whole grid of them in columns named like r1c1. */
final class ShapeTable {
    private static final Pattern CELL = Pattern.compile("r(?:ow)?(\\d{1,4})c(?:ol|olumn)?(\\d{1,4})");
    private static final int FARTHEST_CELL = 1_000_000;

    private final Path file;
    private final NamedColumns table;
    private final boolean wide;
    /** Each gives the shape that a row places, if any. */
    private final List<IntFunction<Optional<Placement>>> slots = new ArrayList<>();

    ShapeTable(Path file) {
        this.file = file;
        table = NamedColumns.read(file, name -> true);
        table.columns().forEach((name, column) -> {
            Matcher cell = CELL.matcher(Names.plain(name));
            if (cell.matches()) {
                int down = Integer.parseInt(cell.group(1));
                int across = Integer.parseInt(cell.group(2));
                Column shapes = column.map(Names::canonical);
                slots.add(row -> shape(shapes, row).map(shape -> new Placement(shape, down, across)));
            }
        });
        wide = !slots.isEmpty();
        if (!wide) {
            Column shapes = require("shape", "shapeid", "shapename", "symbol", "element")
                    .map(Names::canonical);
            Column rows = require("row", "y").map(Names::canonical);
            Column columns = require("column", "col", "x").map(Names::canonical);
            slots.add(row -> shape(shapes, row)
                    .map(shape -> new Placement(shape, cell(rows, row, "row"), cell(columns, row, "column"))));
        } else if (repeatsZero()) {
            throw InvalidInputException.in(
                    file, "it is unclear whether 0 is a shape or an empty cell; leave those empty");
        }
    }

    private boolean repeatsZero() {
        return rows() > 0
                && placements(List.of(0)).stream()
                                .filter(one -> one.shape().equals("0"))
                                .count()
                        > 1;
    }

    /** Tells whether each row is a whole grid. */
    boolean isWide() {
        return wide;
    }

    Map<String, Column> columns() {
        return table.columns();
    }

    int rows() {
        return table.lines().length;
    }

    List<Placement> placements(List<Integer> rows) {
        return rows.stream()
                .flatMap(row -> slots.stream().flatMap(slot -> slot.apply(row).stream()))
                .toList();
    }

    /** Finds the first of some columns, whatever its letter case and punctuation. */
    Optional<Column> find(String... names) {
        return Stream.of(names)
                .flatMap(name -> table.columns().entrySet().stream()
                        .filter(entry -> Names.plain(entry.getKey()).equals(name)))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    Column require(String... names) {
        return find(names)
                .orElseThrow(() -> InvalidInputException.in(
                        file,
                        "a column named '" + names[0] + "' is needed, but the columns are "
                                + String.join(", ", table.columns().keySet())));
    }

    /**
     * Returns a column's names, each spelled as it is at first. An empty cell repeats the one above, as in a spreadsheet's
     * merged cells.
     */
    List<String> filledDown(Column column, String what) {
        Map<String, String> spellings = new HashMap<>();
        Column names = column.map(
                name -> Cells.isMissing(name) ? "" : spellings.computeIfAbsent(Names.canonical(name), key -> name));
        List<String> cells = new ArrayList<>();
        for (int row = 0; row < rows(); row++) {
            if (row == 0 && !names.isFilled(row)) {
                throw fault(row, "the " + what + " is missing");
            }
            cells.add(names.isFilled(row) ? names.get(row) : cells.get(row - 1));
        }
        return cells;
    }

    /** Gathers some rows' shapes. A fault is blamed on the first row that brings it about. */
    Arrangement arrangement(List<Integer> rows, String name, Consumer<Arrangement> check) {
        List<Placement> all = placements(rows);
        try {
            return checked(all, check);
        } catch (InvalidInputException whole) {
            List<Placement> soFar = new ArrayList<>();
            for (int row : rows) {
                try {
                    if (soFar.addAll(placements(List.of(row)))) {
                        checked(soFar, check);
                    }
                } catch (InvalidInputException e) {
                    throw fault(row, name + ": " + e.getMessage() + advice(rows, row));
                }
            }
            throw fault(rows.get(0), name + ": " + whole.getMessage());
        }
    }

    /** Names that start again in each block join rows that do not belong together. */
    private String advice(List<Integer> rows, int row) {
        int index = rows.indexOf(row);
        return index > 0 && rows.get(index - 1) != row - 1
                ? "; line " + table.lines()[rows.get(0)] + " has the same name, so if this is another, give it its own"
                : "";
    }

    private static Arrangement checked(List<Placement> placements, Consumer<Arrangement> check) {
        Arrangement arrangement = new Arrangement(placements);
        check.accept(arrangement);
        return arrangement;
    }

    InvalidInputException fault(int row, String problem) {
        return InvalidInputException.in(file, "line " + table.lines()[row] + ": " + problem);
    }

    private static Optional<String> shape(Column column, int row) {
        return Optional.of(column.get(row)).filter(name -> !Names.isNoShape(name));
    }

    private int cell(Column column, int row, String what) {
        double value = Column.number(column.get(row));
        if (value != Math.rint(value) || Math.abs(value) > FARTHEST_CELL) {
            throw fault(row, "the " + what + " must be a whole number of cells, not '" + column.get(row) + "'");
        }
        return (int) value;
    }
}
