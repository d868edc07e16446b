package org.cog4j.core.format.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.cog4j.core.io.InvalidInputException;
import org.jspecify.annotations.Nullable;

/** Reads the body of a table whose layout is known, parsing numbers without making strings of them. */
final class TableReader extends RowHandler {
    private static final int UNUSED = -1;
    private static final int TEXT = -2;
    private static final int MAX_QUOTED = 40;
    static final Pattern MAY_BE_THOUSANDS = Pattern.compile("[-+−]?[1-9]\\d{0,2},\\d{3}");

    private final long firstLine;
    /** For each column of the file: its place in a row of numbers, TEXT or UNUSED. */
    private final int[] places;

    private final String[] cells;
    private final double[] numbers;
    private final Map<Integer, List<String>> texts = new TreeMap<>();
    private final int[] columns;
    private final List<Numbers> rows = new ArrayList<>();
    private @Nullable String fault;
    private @Nullable String firstPoint;
    private @Nullable String firstComma;
    private boolean commaIsDecimal;

    TableReader(char separator, long firstLine, int[] columns, Set<Integer> textColumns) {
        super(separator);
        this.firstLine = firstLine;
        this.columns = columns;
        this.places = new int[columns[columns.length - 1] + 1];
        Arrays.fill(places, UNUSED);
        int count = 0;
        for (int i = 0; i < columns.length; i++) {
            places[columns[i]] = textColumns.contains(i) ? TEXT : count++;
        }
        textColumns.forEach(column -> texts.put(column, new ArrayList<>()));
        this.cells = new String[places.length];
        this.numbers = new double[count];
    }

    @Override
    void cell(int column, char[] text, int from, int to) {
        if (line() < firstLine) {
            return;
        }
        int place = column < places.length ? places[column] : UNUSED;
        if (place == TEXT) {
            cells[column] = text(new String(text, from, to - from), line());
        } else if (place != UNUSED) {
            numbers[place] = number(column, text, from, to);
        } else if (to > from && fault == null) {
            fault = describe(column, new String(text, from, to - from)) + " lies outside the table's columns";
        }
    }

    private double number(int column, char[] text, int from, int to) {
        // Until a point has been seen, the careful way notes where the first one is.
        if (firstPoint == null || !looksPlain(text, from, to)) {
            return checkedNumber(column, text, from, to);
        }
        try {
            return Cells.parse(text, from, to);
        } catch (NumberFormatException unusual) {
            return checkedNumber(column, text, from, to);
        }
    }

    /** Rules out what only Java takes for a number, such as 3d and 0x1p3, and the usual marks of a missing value. */
    private static boolean looksPlain(char[] text, int from, int to) {
        return to > from
                && text[to - 1] <= '9'
                && text[Math.min(from + 1, to - 1)] <= '9'
                && text[Math.min(from + 2, to - 1)] <= '9';
    }

    private double checkedNumber(int column, char[] text, int from, int to) {
        if (!Cells.isNumber(text, from, to)) {
            return notANumber(column, new String(text, from, to - from));
        }
        for (int i = from; i < to; i++) {
            if (text[i] == ',' || text[i] == '−') {
                return localNumber(column, new String(text, from, to - from));
            }
            if (text[i] == '.' && firstPoint == null) {
                firstPoint = describe(column, new String(text, from, to - from));
            }
        }
        return Cells.parse(text, from, to);
    }

    private double localNumber(int column, String cell) {
        if (!commaIsDecimal && cell.indexOf(',') >= 0) {
            firstComma = firstComma == null ? describe(column, cell) : firstComma;
            commaIsDecimal = !MAY_BE_THOUSANDS.matcher(cell).matches();
        }
        return Cells.parse(cell.replace(',', '.').replace('−', '-').toCharArray(), 0, cell.length());
    }

    private double notANumber(int column, String cell) {
        if (Cells.isInfinite(cell)) {
            return cell.startsWith("-") || cell.startsWith("−") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        }
        if (!Cells.isMissing(cell) && fault == null) {
            fault = describe(column, cell) + " is not a number";
        }
        return Double.NaN;
    }

    private String describe(int column, String cell) {
        String shown = cell.length() > MAX_QUOTED ? cell.substring(0, MAX_QUOTED) + "…" : cell;
        return "'" + shown + "' (line " + line() + ", column " + (column + 1) + ")";
    }

    static String text(String cell, long line) {
        if (cell.indexOf('\ufffd') >= 0) {
            throw new InvalidInputException("line " + line + " is not UTF-8 text; in a spreadsheet, save as CSV UTF-8");
        }
        return Cells.unescape(cell);
    }

    @Override
    void endRow(int count) {
        if (line() < firstLine) {
            return;
        }
        if (count < places.length) {
            throw new InvalidInputException(
                    "line " + line() + " has " + count + " cells, but the table has " + places.length + " columns");
        }
        if (fault != null) {
            throw new InvalidInputException(fault);
        }
        texts.forEach((column, values) -> values.add(cells[columns[column]]));
        rows.add(Numbers.of(numbers.clone()));
    }

    boolean hasRows() {
        return !rows.isEmpty();
    }

    /** Takes over what another reader found further down the file. */
    void append(TableReader next) {
        rows.addAll(next.rows);
        texts.forEach((column, values) -> values.addAll(next.texts.getOrDefault(column, List.of())));
        firstPoint = firstPoint == null ? next.firstPoint : firstPoint;
        firstComma = firstComma == null ? next.firstComma : firstComma;
        commaIsDecimal |= next.commaIsDecimal;
    }

    TextTable.Contents finish() {
        if (firstComma != null && firstPoint != null) {
            throw new InvalidInputException(firstComma + " has a comma but " + firstPoint
                    + " has a point; use one decimal mark, and none between thousands");
        }
        if (firstComma != null && !commaIsDecimal) {
            throw new InvalidInputException("the comma in " + firstComma
                    + " may mark decimals or thousands; use a decimal point, and no mark between thousands");
        }
        if (rows.isEmpty()) {
            throw new InvalidInputException("it has a header but no rows");
        }
        return new TextTable.Contents(texts, rows);
    }
}
