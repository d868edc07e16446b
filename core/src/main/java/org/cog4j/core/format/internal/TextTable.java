package org.cog4j.core.format.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;

/**
 * A table in a text file, without the titles, comments, blank rows and empty columns around it. Callers look at its
 * first rows to decide what is a header and which columns are text, and then read it all.
 */
public final class TextTable {
    private final Path file;
    private final char separator;
    private final List<Line> lines;
    private final boolean shortFirstRow;
    private final int[] columns;

    private TextTable(Path file, char separator, List<Line> lines, int width) {
        this.file = file;
        this.separator = separator;
        this.lines = new ArrayList<>(lines);
        Line first = lines.get(0);
        this.shortFirstRow = lines.size() > 1 && lacksCorner(first, lines.get(1), width);
        if (shortFirstRow) {
            List<String> cells = new ArrayList<>(first.cells());
            cells.add(0, "");
            this.lines.set(0, new Line(first.number(), cells));
        }
        this.columns = IntStream.range(0, width)
                .filter(column ->
                        this.lines.stream().anyMatch(line -> !line.cell(column).isEmpty()))
                .toArray();
    }

    /** The contents of a table: the cells of each text column, and a row of the other columns' numbers per line. */
    public record Contents(Map<Integer, List<String>> texts, List<Numbers> rows) {}

    public static TextTable open(Path file) throws IOException {
        char separator = Separators.detect(file);
        List<Line> lines = LineCollector.first(file, separator, '"');
        List<Line> withNumbers =
                lines.stream().filter(line -> line.numbers() > 0).toList();
        if (withNumbers.isEmpty()) {
            throw new InvalidInputException("it holds no table of numbers");
        }
        int width = usualWidth(withNumbers);
        int start = 0;
        while (start + 1 < lines.size() && isTitle(lines, start, width)) {
            start++;
        }
        return new TextTable(file, separator, lines.subList(start, lines.size()), width);
    }

    private static int usualWidth(List<Line> lines) {
        Map<Integer, Long> counts = lines.stream()
                .map(line -> line.cells().size())
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
        return Collections.max(
                        counts.entrySet(),
                        Map.Entry.<Integer, Long>comparingByValue()
                                .thenComparing(Map.Entry::getKey, Comparator.naturalOrder()))
                .getKey();
    }

    /** A title is one text on a line, or part of a block of lines that do not fit the table and end in a gap. */
    private static boolean isTitle(List<Line> lines, int index, int width) {
        if (!Cells.isText(lines.get(index).cell(0))) {
            return false;
        }
        if (lines.get(index).filled() == 1) {
            return width > 1 || lines.get(index + 1).numbers() == 0;
        }
        long widest = lines.get(lines.size() - 1).filled();
        for (int i = index; i + 1 < lines.size(); i++) {
            Line line = lines.get(i);
            boolean fits = line.filled() >= widest - 1 && line.filled() <= width;
            if (fits || (line.cells().size() == width && line.numbers() > 0)) {
                return false;
            }
            if (lines.get(i + 1).number() > line.number() + 1) {
                return true;
            }
        }
        return false;
    }

    /** R's write.table leaves out the cell above the row names, and so do tables aligned with spaces. */
    private static boolean lacksCorner(Line first, Line second, int width) {
        boolean secondIsNamed = Cells.isText(second.cell(0)) || Cells.isWhole(second.cell(0));
        boolean secondEndsEmpty = second.cell(width - 1).isEmpty() && second.filled() == first.filled();
        boolean isShortRow = Cells.isText(first.cell(0))
                && Cells.isText(second.cell(0))
                && second.numbers() == width - 1
                && first.numbers() == first.filled() - 1
                && first.cells().stream().anyMatch(cell -> Cells.isNumber(cell) && !Cells.isWhole(cell));
        return first.cells().size() == width - 1
                && !isShortRow
                && secondIsNamed
                && !secondEndsEmpty
                && (first.numbers() < first.filled() || first.cells().stream().allMatch(Cells::isWhole));
    }

    public int width() {
        return columns.length;
    }

    /** Returns the first row. If it is one cell short, as a header without its corner is, it starts with "". */
    public List<String> firstRow() {
        return IntStream.of(columns)
                .mapToObj(column -> text(lines.get(0), column))
                .toList();
    }

    /** Tells whether the first row is one cell short. */
    public boolean lacksCorner() {
        return shortFirstRow;
    }

    /** Returns a column's cells in the first rows, up to a thousand of them. */
    public List<String> preview(int column, boolean belowHeader) {
        List<String> cells = new ArrayList<>();
        for (int i = belowHeader ? 1 : 0; i < lines.size(); i++) {
            cells.add(lines.get(i).cell(columns[column]));
        }
        return cells;
    }

    /** Returns the line of the file on which the table starts. */
    public long firstLine() {
        return lines.get(0).number();
    }

    private static String text(Line line, int column) {
        return TableReader.text(line.cell(column), line.number());
    }

    /** Reads all rows. Every cell outside the header and {@code textColumns} must be a number or missing. */
    public Contents read(boolean hasHeader, Set<Integer> textColumns) throws IOException {
        Line first = lines.get(0);
        if (hasHeader && first.filled() > columns.length) {
            throw new InvalidInputException("the header on line " + first.number() + " has " + first.filled()
                    + " names, but the rows have " + columns.length + " cells");
        }
        long firstLine = first.number() + (hasHeader ? 1 : 0);
        IntFunction<TableReader> readerOfPiece =
                piece -> new TableReader(separator, piece == 0 ? firstLine : 1, columns, textColumns);
        Optional<Contents> contents = TablePieces.read(file, readerOfPiece);
        if (contents.isPresent()) {
            return contents.get();
        }
        TableReader reader = readerOfPiece.apply(0);
        reader.read(file, '"', () -> true);
        return reader.finish();
    }
}
