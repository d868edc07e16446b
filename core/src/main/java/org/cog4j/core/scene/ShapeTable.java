package org.cog4j.core.scene;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cog4j.core.format.internal.Column;
import org.cog4j.core.format.internal.NamedColumns;
import org.cog4j.core.io.InvalidInputException;

/** A table that places shapes: one in each row, or a whole grid of them in columns named like r1c1. */
final class ShapeTable {
    private static final Pattern CELL = Pattern.compile("r(?:ow)?(\\d{1,4})c(?:ol|olumn)?(\\d{1,4})");
    private static final Set<String> NO_SHAPE = Set.of("", ".", "-", "NA", "#N/A", "NaN", "nan", "None", "null");
    private static final int FARTHEST_CELL = 1_000_000;

    private final Path file;
    private final NamedColumns table;
    /** Each gives the shape that a row places, if any. */
    private final List<IntFunction<Optional<Placement>>> slots = new ArrayList<>();

    ShapeTable(Path file) {
        this.file = file;
        table = NamedColumns.read(file, name -> true);
        table.columns().forEach((name, column) -> {
            Matcher cell = CELL.matcher(plain(name));
            if (cell.matches()) {
                int down = Integer.parseInt(cell.group(1));
                int across = Integer.parseInt(cell.group(2));
                slots.add(row -> shape(column, row).map(shape -> new Placement(shape, down, across)));
            }
        });
        if (slots.isEmpty()) {
            Column shapes = require("shape", "shapeid", "shapename", "symbol", "element");
            Column rows = require("row", "y");
            Column columns = require("column", "col", "x");
            slots.add(row -> shape(shapes, row)
                    .map(shape -> new Placement(shape, cell(rows, row, "row"), cell(columns, row, "column"))));
        } else if (repeatsZero()) {
            throw InvalidInputException.in(
                    file, "it is unclear whether 0 is a shape or an empty cell; leave those empty");
        }
    }

    private boolean repeatsZero() {
        return rows() > 0
                && placements(0).stream().filter(one -> one.shape().equals("0")).count() > 1;
    }

    int rows() {
        return table.lines().length;
    }

    List<Placement> placements(int row) {
        return slots.stream().flatMap(slot -> slot.apply(row).stream()).toList();
    }

    /** Finds the first of some columns, whatever its letter case and punctuation. */
    Optional<Column> find(String... names) {
        return Stream.of(names)
                .flatMap(name -> table.columns().entrySet().stream()
                        .filter(entry -> plain(entry.getKey()).equals(name)))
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

    /** Returns a column's cells, where an empty one repeats the one above, as in a spreadsheet's merged cells. */
    List<String> filledDown(Column column, String what) {
        List<String> cells = new ArrayList<>();
        for (int row = 0; row < rows(); row++) {
            if (row == 0 && !column.isFilled(row)) {
                throw fault(row, "the " + what + " is missing");
            }
            cells.add(column.isFilled(row) ? column.get(row) : cells.get(row - 1));
        }
        return cells;
    }

    /** Gathers some rows' shapes. A fault is blamed on the first row that brings it about. */
    Arrangement arrangement(List<Integer> rows, String name, Consumer<Arrangement> check) {
        List<Placement> all =
                rows.stream().flatMap(row -> placements(row).stream()).toList();
        try {
            return checked(all, check);
        } catch (InvalidInputException whole) {
            List<Placement> soFar = new ArrayList<>();
            for (int row : rows) {
                try {
                    if (soFar.addAll(placements(row))) {
                        checked(soFar, check);
                    }
                } catch (InvalidInputException e) {
                    throw fault(row, name + ": " + e.getMessage());
                }
            }
            throw fault(rows.get(0), name + ": " + whole.getMessage());
        }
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
        return Optional.of(column.get(row)).filter(name -> !NO_SHAPE.contains(name.strip()));
    }

    private int cell(Column column, int row, String what) {
        double value = Column.number(column.get(row));
        if (value != Math.rint(value) || Math.abs(value) > FARTHEST_CELL) {
            throw fault(row, "the " + what + " must be a whole number of cells, not '" + column.get(row) + "'");
        }
        return (int) value;
    }

    static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
    }
}
