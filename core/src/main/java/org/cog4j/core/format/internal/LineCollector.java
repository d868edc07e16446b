package org.cog4j.core.format.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Collects the first rows of a text file as strings: enough to see its layout, however large it is. */
final class LineCollector extends RowHandler {
    private static final int MIN_LINES = 4;
    private static final int MAX_LINES = 1000;
    private static final int MAX_CHARACTERS = 1 << 18;

    private final List<Line> lines = new ArrayList<>();
    private final List<String> cells = new ArrayList<>();
    private long characters;
    private int longLines;

    private LineCollector(char separator) {
        super(separator);
    }

    static List<Line> first(Path file, char separator, char quote) throws IOException {
        return first(file, separator, quote, MAX_LINES);
    }

    static List<Line> first(Path file, char separator, char quote, int most) throws IOException {
        LineCollector collector = new LineCollector(separator);
        collector.read(file, quote, () -> collector.lines.size() < most && collector.longLines < MIN_LINES);
        return collector.lines;
    }

    static List<Line> split(String text, char separator) throws IOException {
        LineCollector collector = new LineCollector(separator);
        collector.read(text);
        return collector.lines;
    }

    @Override
    void cell(int column, char[] text, int from, int to) {
        if (column == 0) {
            cells.clear();
        }
        cells.add(new String(text, from, to - from));
        characters += to - from + 1;
    }

    @Override
    void endRow(int count) {
        lines.add(new Line(line(), List.copyOf(cells)));
        longLines += characters > MAX_CHARACTERS ? 1 : 0;
    }
}
