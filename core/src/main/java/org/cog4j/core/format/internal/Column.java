package org.cog4j.core.format.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.cog4j.core.io.InvalidInputException;

/**
 * A column of text that holds each different value once, so that work on values is not repeated for every row. Code 0
 * stands for the empty cell. Immutable.
 */
public final class Column {
    private final List<String> values;
    private final int[] codes;

    private Column(List<String> values, int[] codes) {
        this.values = values;
        this.codes = codes;
    }

    public static Column of(List<String> cells) {
        Builder builder = new Builder();
        cells.forEach(builder::add);
        return builder.build();
    }

    public int size() {
        return codes.length;
    }

    public String get(int row) {
        return values.get(codes[row]);
    }

    public int code(int row) {
        return codes[row];
    }

    public boolean isFilled(int row) {
        return codes[row] != 0;
    }

    /** Returns the value of each code. Some may be in no row. */
    public List<String> values() {
        return values;
    }

    /** Returns the values that are in some row, other than the empty one, in the order of their first rows. */
    public List<String> distinct() {
        List<String> found = new ArrayList<>();
        boolean[] seen = new boolean[values.size()];
        for (int code : codes) {
            if (code != 0 && !seen[code]) {
                seen[code] = true;
                found.add(values.get(code));
            }
        }
        return found;
    }

    /** Returns the first row that holds one of the {@link #distinct} values. */
    public int firstRowOf(String value) {
        int code = values.indexOf(value);
        int row = 0;
        while (codes[row] != code) {
            row++;
        }
        return row;
    }

    public Column select(int[] rows) {
        int[] selected = new int[rows.length];
        for (int i = 0; i < rows.length; i++) {
            selected[i] = codes[rows[i]];
        }
        return new Column(values, selected);
    }

    /** Replaces each filled cell. */
    public Column map(UnaryOperator<String> change) {
        Builder builder = new Builder();
        builder.addAll(this, change);
        return builder.build();
    }

    /**
     * Reads each cell as a number with a decimal point or comma, or as NaN if it is missing or text.
     *
     * @throws InvalidInputException if commas may separate thousands
     */
    public double[] numbers() {
        List<String> numbers = distinct().stream().filter(Cells::isNumber).toList();
        List<String> withComma =
                numbers.stream().filter(cell -> cell.contains(",")).toList();
        if (!withComma.isEmpty()
                && (withComma.stream().allMatch(TableReader.MAY_BE_THOUSANDS.asMatchPredicate())
                        || numbers.stream().anyMatch(cell -> cell.contains(".")))) {
            throw new InvalidInputException("the comma in '" + withComma.get(0)
                    + "' may mark decimals or thousands; use a decimal point, and no mark between thousands");
        }
        double[] parsed = values.stream().mapToDouble(Column::number).toArray();
        return Arrays.stream(codes).mapToDouble(code -> parsed[code]).toArray();
    }

    /** Reads a number with a decimal point or comma, and anything else as NaN. */
    public static double number(String cell) {
        return Cells.isNumber(cell)
                ? Cells.parse(cell.replace(',', '.').replace('−', '-').toCharArray(), 0, cell.length())
                : Double.NaN;
    }

    /** Collects cells. It looks them up by their characters, so a value that it has seen costs no new string. */
    public static final class Builder {
        private final List<String> values = new ArrayList<>(List.of(""));
        private int[] slots = new int[8];
        private int[] codes = new int[16];
        private int size;

        public void add(String cell) {
            append(codeOf(cell));
        }

        void add(char[] text, int from, int to) {
            if (from == to) {
                append(0);
                return;
            }
            int hash = 0;
            for (int i = from; i < to; i++) {
                hash = 31 * hash + text[i];
            }
            int slot = slotOf(hash);
            while (slots[slot] != 0 && !holds(values.get(slots[slot]), hash, text, from, to)) {
                slot = (slot + 1) & (slots.length - 1);
            }
            append(slots[slot] != 0 ? slots[slot] : insert(slot, new String(text, from, to - from)));
        }

        public void addAll(Column column, UnaryOperator<String> change) {
            int[] recoded = new int[column.values.size()];
            for (int code : column.codes) {
                if (code != 0 && recoded[code] == 0) {
                    recoded[code] = codeOf(change.apply(column.values.get(code))) + 1;
                }
                append(code == 0 ? 0 : recoded[code] - 1);
            }
        }

        /** Adds empty cells, or drops the last ones, until there are {@code rows}. */
        public void resize(int rows) {
            size = Math.min(size, rows);
            while (size < rows) {
                append(0);
            }
        }

        public Column build() {
            return new Column(List.copyOf(values), Arrays.copyOf(codes, size));
        }

        private static boolean holds(String value, int hash, char[] text, int from, int to) {
            if (value.hashCode() != hash || value.length() != to - from) {
                return false;
            }
            for (int i = from; i < to; i++) {
                if (value.charAt(i - from) != text[i]) {
                    return false;
                }
            }
            return true;
        }

        private int codeOf(String cell) {
            if (cell.isEmpty()) {
                return 0;
            }
            int slot = search(cell);
            return slots[slot] != 0 ? slots[slot] : insert(slot, cell);
        }

        private int search(String cell) {
            int slot = slotOf(cell.hashCode());
            while (slots[slot] != 0 && !values.get(slots[slot]).equals(cell)) {
                slot = (slot + 1) & (slots.length - 1);
            }
            return slot;
        }

        private int slotOf(int hash) {
            return (hash * 0x9e3779b9) >>> Integer.numberOfLeadingZeros(slots.length - 1);
        }

        private int insert(int slot, String cell) {
            slots[slot] = values.size();
            values.add(cell);
            if (2 * values.size() > slots.length) {
                slots = new int[4 * slots.length];
                for (int code = 1; code < values.size(); code++) {
                    slots[search(values.get(code))] = code;
                }
            }
            return values.size() - 1;
        }

        private void append(int code) {
            if (size == codes.length) {
                codes = Arrays.copyOf(codes, 2 * size);
            }
            codes[size++] = code;
        }
    }
}
