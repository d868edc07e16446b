package org.cog4j.core.format.internal;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.RecordType;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import org.cog4j.core.io.InvalidInputException;

/** Receives the trimmed cells of a text file straight from the parser's buffer. Comments and blank rows are skipped. */
abstract class RowHandler extends CsvCallbackHandler<RowHandler> {
    private final char separator;
    private long line;
    private int count;
    private boolean comment;
    private boolean blank;
    private boolean quotedLineEnd;

    RowHandler(char separator) {
        this.separator = separator;
    }

    /** Takes a cell. Empty ones come also for a row that turns out to be blank, and is never ended. */
    abstract void cell(int column, char[] text, int from, int to);

    abstract void endRow(int cells);

    final long line() {
        return line;
    }

    /** Reads UTF-8, or what a byte-order mark names, while {@code wantsMore}. */
    final void read(Path file, char quote, BooleanSupplier wantsMore) throws IOException {
        try (CsvReader<RowHandler> reader = parser(quote).build(this, file)) {
            drain(reader, wantsMore);
        }
    }

    /** Reads a part of a UTF-8 file, from the start of a line. Lines are counted from there. */
    final void read(InputStream piece, boolean startsFile) throws IOException {
        try (CsvReader<RowHandler> reader =
                parser('"').detectBomHeader(startsFile).build(this, piece)) {
            drain(reader, () -> true);
        }
    }

    final boolean sawQuotedLineEnd() {
        return quotedLineEnd;
    }

    final void read(String text) throws IOException {
        try (CsvReader<RowHandler> reader = parser('"').build(this, text)) {
            drain(reader, () -> true);
        }
    }

    final void read(InputStream text) throws IOException {
        try (CsvReader<RowHandler> reader = parser('"').build(this, text)) {
            drain(reader, () -> true);
        }
    }

    private CsvReader.CsvReaderBuilder parser(char quote) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .quoteCharacter(quote)
                .detectBomHeader(true)
                .maxBufferSize(1 << 28)
                .trimWhitespacesAroundQuotes(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE);
    }

    private void drain(CsvReader<RowHandler> reader, BooleanSupplier wantsMore) {
        try {
            var rows = reader.iterator();
            while (wantsMore.getAsBoolean() && rows.hasNext()) {
                rows.next();
            }
        } catch (CsvParseException e) {
            if (e.getCause() instanceof InvalidInputException refusal) {
                throw refusal;
            }
            throw new InvalidInputException("line " + line + " has a quotation mark out of place", e);
        }
    }

    @Override
    protected final void beginRecord(long startingLine) {
        line = startingLine;
        count = 0;
        comment = false;
        blank = true;
    }

    @Override
    protected final void addField(char[] text, int offset, int length, boolean quoted) {
        int from = offset;
        int to = offset + length;
        for (int i = from; quoted && i < to; i++) {
            quotedLineEnd |= text[i] == '\n';
        }
        while (from < to && isPadding(text[from])) {
            from++;
        }
        while (from < to && isPadding(text[to - 1])) {
            to--;
        }
        if (count == 0 && !quoted && from < to && text[from] == '#') {
            // "# note" is a comment, but "#1" and a column named "#" are not.
            comment = to - from > 1 ? text[from + 1] == ' ' || text[from + 1] == '#' : separator == ' ';
        }
        if (comment || (separator == ' ' && from == to && !quoted)) {
            return;
        }
        // The parser takes a quotation mark for text if a space comes before it.
        if (!quoted && to - from >= 2 && text[from] == '"' && text[to - 1] == '"') {
            from++;
            to--;
        }
        blank &= from == to;
        cell(count++, text, from, to);
    }

    private static boolean isPadding(char c) {
        return c <= ' ' || c == '\u00a0';
    }

    @Override
    protected final RowHandler buildRecord() {
        if (!blank) {
            endRow(count);
        }
        return this;
    }

    @Override
    protected final RecordType getRecordType() {
        return RecordType.DATA;
    }

    @Override
    protected final int getFieldCount() {
        return count;
    }

    @Override
    protected final void setComment(char[] text, int offset, int length) {}

    @Override
    protected final void setEmpty() {}
}
