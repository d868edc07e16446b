package org.cog4j.core.format.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.cog4j.core.io.InvalidInputException;

/** Finds what separates the cells of a table, from a few rows well below any title or header. */
final class Separators {
    private static final int PROBED_LINES = 3;
    private static final int PROBED_CHARACTERS = 4096;
    static final char UNUSED_SEPARATOR = '\u001f';
    private static final char UNUSED_QUOTE = '\u001e';

    private Separators() {}

    /** Tabs and semicolons come first, since they go with decimal commas and with spaces in labels. */
    static char detect(Path file) throws IOException {
        List<String> lines = LineCollector.first(file, UNUSED_SEPARATOR, UNUSED_QUOTE).stream()
                .map(line -> line.cell(0))
                .map(line -> line.substring(0, Math.min(line.length(), PROBED_CHARACTERS)))
                .toList();
        if (lines.stream().anyMatch(line -> line.indexOf('\0') >= 0)) {
            throw new InvalidInputException("it is not UTF-8 text; in a spreadsheet, save it as CSV UTF-8");
        }
        List<String> withDigits = lines.stream()
                .filter(line -> line.chars().anyMatch(Character::isDigit))
                .toList();
        List<String> probe = withDigits.subList(Math.max(0, withDigits.size() - PROBED_LINES), withDigits.size());
        for (char separator : new char[] {'\t', ';'}) {
            List<Line> rows = rowsWithNumbers(probe, separator);
            if (!rows.isEmpty() && 2 * rows.size() >= probe.size() && !endInCommas(rows)) {
                return separator;
            }
        }
        return numberShare(probe, ' ') > numberShare(probe, ',') ? ' ' : ',';
    }

    /** Commas that are followed by tabs. */
    private static boolean endInCommas(List<Line> rows) {
        return rows.stream().allMatch(row -> row.cell(0).endsWith(","));
    }

    private static double numberShare(List<String> probe, char separator) throws IOException {
        return rowsWithNumbers(probe, separator).stream()
                .mapToDouble(row -> (double) row.numbers() / (double) row.filled())
                .sum();
    }

    private static List<Line> rowsWithNumbers(List<String> probe, char separator) throws IOException {
        List<Line> rows = new ArrayList<>();
        for (String line : probe) {
            try {
                rows.addAll(LineCollector.split(line, separator));
            } catch (InvalidInputException misplacedQuotes) {
                // So this is not the line's separator.
            }
        }
        rows.removeIf(row -> row.cells().size() < 2 || row.numbers() == 0);
        return rows;
    }
}
