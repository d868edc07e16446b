package org.cog4j.core.format.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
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

    /** Returns the number of empty cells. */
    public int empties() {
        int count = 0;
        for (int code : codes) {
            count += code == 0 ? 1 : 0;
        }
        return count;
    }

    /** Returns the value of each code. Some may be in no row. */
    public List<String> values() {
        return values;
    }

    /** Returns the values that are in some row, other than the empty one, in the order of their first rows. */
    public List<String> distinct() {
        return Arrays.stream(usedCodes()).mapToObj(values::get).toList();
    }

    private int[] usedCodes() {
        int[] found = new int[values.size() - 1];
        boolean[] seen = new boolean[values.size()];
        int count = 0;
        for (int row = 0; row < codes.length && count < found.length; row++) {
            int code = codes[row];
            if (code != 0 && !seen[code]) {
                seen[code] = true;
                found[count++] = code;
            }
        }
        return Arrays.copyOf(found, count);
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
        return new Column(values, select(codes, rows));
    }

    /** Returns the values at some indices. */
    public static int[] select(int[] values, int[] indices) {
        int[] selected = new int[indices.length];
        for (int i = 0; i < selected.length; i++) {
            selected[i] = values[indices[i]];
        }
        return selected;
    }

    /** Joins columns end to end. */
    static Column stack(List<Column> parts) {
        Builder builder = new Builder();
        builder.codes = new int[parts.stream().mapToInt(Column::size).sum()];
        parts.forEach(builder::addAll);
        return new Column(List.copyOf(builder.values), builder.codes);
    }

    /** Replaces each filled cell. */
    public Column map(UnaryOperator<String> change) {
        Builder builder = new Builder();
        int[] recoded = builder.recode(this, change);
        boolean same = IntStream.range(0, recoded.length).allMatch(code -> recoded[code] == code);
        return new Column(List.copyOf(builder.values), same ? codes : select(recoded, codes));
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
        private char[][] letters = {{}, {}};
        private int[] slots = new int[8];
        private int[] codes = new int[16];
        private int size;

        public void add(String cell) {
            append(codeOf(cell));
        }

        void add(char[] text, int from, int to) {
            append(from == to ? 0 : codeOf(text, from, to));
        }

        public void addAll(Column column) {
            int[] recoded = recode(column, UnaryOperator.identity());
            int start = size;
            size += column.size();
            if (size > codes.length) {
                codes = Arrays.copyOf(codes, Math.max(size, 2 * start));
            }
            for (int row = 0; row < column.codes.length; row++) {
                codes[start + row] = recoded[column.codes[row]];
            }
        }

        /** Returns the code here for each code of another column. */
        private int[] recode(Column column, UnaryOperator<String> change) {
            int[] recoded = new int[column.values.size()];
            for (int code : column.usedCodes()) {
                recoded[code] = codeOf(change.apply(column.values.get(code)));
            }
            return recoded;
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

        private boolean holds(int code, char[] text, int from, int to) {
            char[] value = letters[code];
            if (value.length != to - from) {
                return false;
            }
            // Cells are too short for Arrays.equals to pay, and an early exit would be mispredicted.
            int difference = 0;
            for (int i = 0; i < value.length; i++) {
                difference |= value[i] ^ text[from + i];
            }
            return difference == 0;
        }

        private int codeOf(String cell) {
            return cell.isEmpty() ? 0 : codeOf(cell.toCharArray(), 0, cell.length());
        }

        private int codeOf(char[] text, int from, int to) {
            int slot = search(text, from, to);
            return slots[slot] != 0 ? slots[slot] : insert(slot, Arrays.copyOfRange(text, from, to));
        }

        private int search(char[] text, int from, int to) {
            int hash = 0;
            for (int i = from; i < to; i++) {
                hash = 31 * hash + text[i];
            }
            int slot = (hash * 0x9e3779b9) >>> Integer.numberOfLeadingZeros(slots.length - 1);
            while (slots[slot] != 0 && !holds(slots[slot], text, from, to)) {
                slot = (slot + 1) & (slots.length - 1);
            }
            return slot;
        }

        private int insert(int slot, char[] cell) {
            int added = values.size();
            if (added == letters.length) {
                letters = Arrays.copyOf(letters, 2 * added);
            }
            letters[added] = cell;
            slots[slot] = added;
            values.add(String.valueOf(cell));
            if (4 * added > slots.length) {
                slots = new int[4 * slots.length];
                for (int code = 1; code <= added; code++) {
                    slots[search(letters[code], 0, letters[code].length)] = code;
                }
            }
            return added;
        }

        private void append(int code) {
            if (size == codes.length) {
                codes = Arrays.copyOf(codes, 2 * size);
            }
            codes[size++] = code;
        }
    }
}
