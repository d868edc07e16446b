package org.cog4j.core.format.internal;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Writes rows of text and numbers. Numbers keep all their digits, and text is never taken for a formula. */
public final class TableWriter {
    private static final Numbers NO_NUMBERS = Numbers.of(new double[0]);

    /** A spreadsheet may split at any of these, and so start a cell with a formula that was inside a text. */
    private static final QuoteStrategy QUOTE_SEPARATORS = new QuoteStrategy() {
        @Override
        public boolean quoteValue(int line, int column, String value) {
            return value.indexOf(';') >= 0 || value.indexOf(',') >= 0 || value.indexOf('\t') >= 0;
        }
    };

    private final CsvWriter csv;

    private TableWriter(CsvWriter csv) {
        this.csv = csv;
    }

    public static void write(Path file, char separator, Consumer<TableWriter> content) throws IOException {
        try (CsvWriter csv = CsvWriter.builder()
                .fieldSeparator(separator)
                .lineDelimiter(LineDelimiter.LF)
                .quoteStrategy(QUOTE_SEPARATORS)
                .bufferSize(1 << 16)
                .build(file)) {
            content.accept(new TableWriter(csv));
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    public void row(List<?> cells) {
        row(cells, NO_NUMBERS);
    }

    public void row(List<?> leadingCells, Numbers numbers) {
        CsvWriter.CsvWriterRecord row = csv.writeRecord();
        for (Object cell : leadingCells) {
            row.writeField(cell instanceof Number ? cell.toString() : Cells.escape(cell.toString()));
        }
        for (int i = 0; i < numbers.length(); i++) {
            row.writeField(Cells.exact(numbers.get(i)));
        }
        row.endRecord();
    }
}
