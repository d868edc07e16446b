package org.cog4j.core.format.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.cog4j.core.io.InvalidInputException;

/** The row that names a table's columns, below any title, and what separates its cells. */
record Header(char separator, long line, List<String> names) {
    private static final int PROBED_LINES = 24;

    /** As {@link #find(Path)}, but a table of one column is known by its name, since its cells may hold spaces and commas. */
    static Header find(Path file, List<String> expected) throws IOException {
        if (expected.size() == 1) {
            String name = expected.get(0);
            Optional<Line> alone = probe(file, Separators.UNUSED_SEPARATOR, PROBED_LINES).stream()
                    .filter(line -> line.cell(0).replaceFirst("[,;]+$", "").equalsIgnoreCase(name))
                    .findFirst();
            if (alone.isPresent()
                    && usual(file)
                            .filter(header -> header.names.stream().anyMatch(name::equalsIgnoreCase))
                            .isEmpty()) {
                String row = alone.get().cell(0);
                char separator = row.length() > name.length() ? row.charAt(name.length()) : Separators.UNUSED_SEPARATOR;
                return new Header(separator, alone.get().number(), List.of(row.substring(0, name.length())));
            }
        }
        return find(file);
    }

    static Header find(Path file) throws IOException {
        return usual(file)
                .orElseThrow(
                        () -> new InvalidInputException("it holds no table with a header and two or more columns"));
    }

    /** Takes the separator that gives the most rows of one width. Tabs and semicolons win ties, as they go with commas. */
    private static Optional<Header> usual(Path file) throws IOException {
        char best = ',';
        List<Line> bestLines = List.of();
        int bestCount = 0;
        for (char separator : new char[] {'\t', ';', ',', ' '}) {
            if (separator == ' ' && bestCount > 0) {
                break;
            }
            List<Line> lines = probe(file, separator, PROBED_LINES);
            int count = usualWidth(lines).getValue();
            if (count > bestCount) {
                best = separator;
                bestLines = lines;
                bestCount = count;
            }
        }
        return bestCount == 0 ? Optional.empty() : Optional.of(below(best, bestLines));
    }

    /** Returns the first lines, as far as their quotation marks fit the separator. */
    private static List<Line> probe(Path file, char separator, int most) throws IOException {
        List<Line> lines;
        try {
            lines = LineCollector.first(file, separator, '"', most);
        } catch (InvalidInputException misplacedQuotes) {
            return probe(file, separator, most / 2);
        }
        if (!lines.isEmpty() && lines.get(0).cell(0).indexOf('\0') >= 0) {
            throw new InvalidInputException("it is not UTF-8 text; in a spreadsheet, save it as CSV UTF-8");
        }
        return lines;
    }

    /** Returns the commonest width above 1, and the number of rows that have it. */
    private static Map.Entry<Integer, Integer> usualWidth(List<Line> lines) {
        Map<Integer, Integer> counts = new TreeMap<>();
        lines.forEach(line -> counts.merge(line.cells().size(), 1, Integer::sum));
        counts.remove(1);
        return counts.entrySet().stream().max(Map.Entry.comparingByValue()).orElse(Map.entry(0, 0));
    }

    private static Header below(char separator, List<Line> lines) {
        int width = usualWidth(lines).getKey();
        long fullest = lines.stream().mapToLong(Line::filled).max().orElseThrow();
        int at = 0;
        while (at + 1 < lines.size() && isTitle(lines.get(at), lines.get(at + 1), fullest)) {
            at++;
        }
        Line header = lines.get(at);
        List<String> names = new ArrayList<>(header.cells());
        List<Line> body = lines.subList(at + 1, lines.size());
        // R's write.table leaves out the cell above the row names.
        if (names.size() == width - 1
                && body.stream().noneMatch(line -> line.cell(width - 1).isEmpty())) {
            names.add(0, "");
        }
        return new Header(separator, header.number(), names);
    }

    private static boolean isTitle(Line line, Line next, long fullest) {
        boolean endsInGap = next.number() > line.number() + 1;
        return (line.filled() == 1 && !line.cell(0).isEmpty())
                || (line.filled() < fullest - 1
                        && (endsInGap || line.filled() == 2)
                        && next.numbers() < next.filled() - 1);
    }

    /** Returns the number of columns up to the last that has a name. */
    int named() {
        int count = names.size();
        while (count > 0 && names.get(count - 1).isEmpty()) {
            count--;
        }
        return count;
    }
}
