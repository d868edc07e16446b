package org.cog4j.core.data;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cog4j.core.format.internal.Cells;
import org.cog4j.core.format.internal.Numbers;
import org.cog4j.core.format.internal.TextTable;
import org.cog4j.core.io.InvalidInputException;

/** Reads a square RDM from a text table that is labelled on both sides or neither. */
final class RdmTable {
    private static final String BOTH_SIDES = "; an RDM is square, and labelled on both sides or neither";

    private RdmTable() {}

    static Rdm read(TextTable table, String name) throws IOException {
        List<String> top = table.firstRow();
        if (isAutomatic(top)) {
            return unlabelled(table.read(true, Set.of()).rows(), name);
        }
        if (hasBorder(table)) {
            return labelled(table, name);
        }
        List<Numbers> rows = table.read(false, Set.of()).rows();
        if (rows.size() == top.size() + 1 && Cells.countFrom("", 0, top)) {
            return unlabelled(rows.subList(1, rows.size()), name);
        }
        if (hasNumericBorder(rows)) {
            throw new InvalidInputException("the first row and column count 1, 2, 3, … and may be labels or"
                    + " dissimilarities; if they are labels, leave the top left cell empty");
        }
        return unlabelled(rows, name);
    }

    /** The column names that R and MATLAB make up. */
    private static boolean isAutomatic(List<String> names) {
        return Stream.of("V", "X", "Var").anyMatch(prefix -> Cells.countFrom(prefix, 1, names));
    }

    private static boolean hasBorder(TextTable table) {
        List<String> top = table.firstRow();
        List<String> rest = top.subList(1, top.size());
        if (rest.isEmpty()) {
            return false;
        }
        if (Cells.isText(top.get(0)) || table.lacksCorner()) {
            return true;
        }
        // An empty corner may also be the start of an empty diagonal.
        return top.get(0).isEmpty()
                && (table.preview(1, true).stream().limit(1).anyMatch(Cells::isNumber)
                        || rest.stream().anyMatch(Cells::isText)
                        || Cells.countFrom("", 0, rest)
                        || Cells.countFrom("", 1, rest));
    }

    /** With 0 in its corner, a matrix inside a border of numbers is itself symmetric with a zero diagonal. */
    private static boolean hasNumericBorder(List<Numbers> rows) {
        Numbers top = rows.get(0);
        return top.length() > 4
                && IntStream.range(1, top.length()).allMatch(i -> top.get(i) == i)
                && rows.size() > 1
                // Conditions at 1, 2, 3, … from the first are at least that much apart themselves.
                && IntStream.range(2, top.length()).anyMatch(i -> rows.get(1).get(i) < i - 1);
    }

    private static Rdm unlabelled(List<Numbers> rows, String name) {
        requireSquare(rows, "");
        return SquareMatrix.toRdm(
                name, Labels.positional(rows.size()), (i, j) -> rows.get(i).get(j));
    }

    private static Rdm labelled(TextTable table, String name) throws IOException {
        List<String> top = table.firstRow();
        List<String> across = top.subList(1, top.size());
        for (int column = 1; column < top.size(); column++) {
            if (table.preview(column, true).stream().allMatch(Cells::isText)) {
                throw new InvalidInputException("column " + (column + 1)
                        + " holds text; an RDM is a square of numbers, with labels only in its first row and column");
            }
        }
        TextTable.Contents contents = table.read(true, Set.of(0));
        List<String> down = contents.texts().getOrDefault(0, List.of());
        List<Numbers> rows = contents.rows();
        requireSquare(rows, " beside the first row and column, which were taken for labels");
        boolean isIndex = top.get(0).isEmpty() || top.get(0).equals("Unnamed: 0");
        Labels labels = Labels.of(down);
        if (isIndex && Cells.countFrom("", 0, down) && across.equals(down)) {
            labels = Labels.rowNumbers(0, down.size());
        } else if (isIndex && Cells.countFrom("", 1, down) && isAutomatic(across)) {
            labels = Labels.rowNumbers(1, down.size());
        } else if (isIndex && Cells.countFrom("", 0, down) && across.stream().anyMatch(Cells::isText)) {
            throw new InvalidInputException("its columns have labels, but its rows only numbers" + BOTH_SIDES);
        }
        boolean inRowOrder = labels.isPositional() || (isAutomatic(across) && !down.containsAll(across));
        IntUnaryOperator columns = inRowOrder ? j -> j : columnsOf(labels, Labels.of(across));
        return SquareMatrix.toRdm(name, labels, (i, j) -> rows.get(i).get(columns.applyAsInt(j)));
    }

    /** Finds each row's column. */
    private static IntUnaryOperator columnsOf(Labels down, Labels across) {
        int[] columns = LabelMatcher.pair(across.asList(), down.asList()) == null
                ? LabelMatcher.pair(asInAnyHeader(across), asInAnyHeader(down))
                : null;
        return columns == null ? across.match(down, "the columns", "the rows")::sourceOf : j -> columns[j];
    }

    /** People change a header's case. R and MATLAB replace its spaces and signs, and put an x before a digit. */
    private static List<String> asInAnyHeader(Labels labels) {
        return labels.asList().stream()
                .map(label -> label.toLowerCase(Locale.ROOT).replaceAll("^x(?=\\d)|[\\p{Punct} ]", ""))
                .toList();
    }

    private static void requireSquare(List<Numbers> rows, String where) {
        if (rows.size() != rows.get(0).length()) {
            throw new InvalidInputException(
                    "it has " + rows.size() + " rows and " + rows.get(0).length() + " columns" + where + BOTH_SIDES);
        }
    }
}
