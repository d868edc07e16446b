package org.cog4j.report;

import java.util.List;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.report.internal.Html;

/**
 * A table for a {@link Report}. Integers are printed whole, other numbers with three decimals, NaN and an empty {@link
 * OptionalDouble} as a dash, and anything else as its text; {@link Numbers} has other formats. A column is aligned to
 * the right if most of its cells start with a number, except the first, which names the rows. Immutable.
 */
public final class Table {
    private static final Pattern NUMBER = Pattern.compile("[<>≤≥≈~±+−\\-\\[( ]*[\\d∞].*");

    private static final int LONGEST_NUMBER = 10;

    private enum Kind {
        PLAIN,
        EMPHASISED,
        HEADING
    }

    private record Row(Kind kind, List<String> cells) {}

    private final List<String> header;
    private final List<Row> rows;

    private Table(List<String> header, List<Row> rows) {
        this.header = header;
        this.rows = rows;
    }

    public static Table of(String... header) {
        return of(List.of(header));
    }

    public static Table of(List<String> header) {
        return new Table(List.copyOf(header), List.of());
    }

    public Table withRow(Object... cells) {
        return withRow(List.of(cells));
    }

    /** Adds a row, which may leave out cells at its end. */
    public Table withRow(List<?> cells) {
        if (cells.size() > header.size()) {
            throw new InvalidInputException("the row " + cells + " has more cells than the header " + header);
        }
        List<String> texts = IntStream.range(0, header.size())
                .mapToObj(i -> i < cells.size() ? text(cells.get(i)) : "")
                .toList();
        return new Table(header, Lists.plus(rows, new Row(Kind.PLAIN, texts)));
    }

    /** Sets the last row so far in bold. */
    public Table withLastRowEmphasised() {
        if (rows.isEmpty()) {
            throw new InvalidInputException("the table " + header + " has no row to emphasise");
        }
        int last = rows.size() - 1;
        return new Table(header, Lists.plus(rows.subList(0, last), new Row(Kind.EMPHASISED, rows.get(last).cells)));
    }

    /** Adds a heading for the rows that follow. */
    public Table withGroup(String heading) {
        return new Table(header, Lists.plus(rows, new Row(Kind.HEADING, List.of(heading))));
    }

    private static String text(Object cell) {
        if (cell instanceof OptionalDouble optional) {
            return Numbers.score(optional.orElse(Double.NaN));
        }
        if (cell instanceof Number number) {
            return Numbers.fixed(number.doubleValue(), cell instanceof Integer || cell instanceof Long ? 0 : 3);
        }
        return cell.toString();
    }

    Html render() {
        List<String> styles = IntStream.range(0, header.size())
                .mapToObj(column -> isNumeric(column) ? "number" : "text")
                .toList();
        return Html.of(
                "<div class=\"scroll\"><table>\n<thead><tr>{}</tr></thead>\n<tbody>\n{}\n</tbody></table></div>",
                Html.join(IntStream.range(0, header.size())
                        .mapToObj(
                                i -> Html.of("<th scope=\"col\" class=\"{}\">{}</th>", styles.get(i), header.get(i)))),
                Html.join(rows.stream().map(row -> render(row, styles))));
    }

    private static Html render(Row row, List<String> styles) {
        if (row.kind == Kind.HEADING) {
            return Html.of("<tr class=\"group\"><th colspan=\"{}\">{}</th></tr>", styles.size(), row.cells.get(0));
        }
        return Html.of(
                "<tr{}><th scope=\"row\">{}</th>{}</tr>",
                row.kind == Kind.EMPHASISED ? Html.of(" class=\"emphasised\"") : "",
                row.cells.get(0),
                Html.join(IntStream.range(1, row.cells.size()).mapToObj(i -> cell(row.cells.get(i), styles.get(i)))));
    }

    /** A long cell, such as an interval, may wrap on a phone. */
    private static Html cell(String text, String style) {
        return Html.of("<td class=\"{}{}\">{}</td>", style, text.length() > LONGEST_NUMBER ? " long" : "", text);
    }

    private boolean isNumeric(int column) {
        List<String> filled = rows.stream()
                .filter(row -> column > 0 && column < row.cells.size())
                .map(row -> row.cells.get(column))
                .filter(cell -> cell.length() > 1 || NUMBER.matcher(cell).matches())
                .toList();
        return 2 * filled.stream().filter(NUMBER.asMatchPredicate()).count() > filled.size();
    }
}
