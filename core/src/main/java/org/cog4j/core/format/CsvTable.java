package org.cog4j.core.format;

import java.nio.file.Path;
import java.util.List;
import org.cog4j.core.format.internal.FileFormat;
import org.cog4j.core.format.internal.TableWriter;
import org.cog4j.core.io.AtomicFile;

/** Saves a table of text and numbers for spreadsheets, pandas and R. */
public final class CsvTable {
    private CsvTable() {}

    /**
     * Writes a header and rows as UTF-8, whole or not at all: with commas to {@code .csv}, with tabs to {@code .tsv}
     * and {@code .txt}. A {@link Number} is written with all its digits, and any other cell as text. Text that a
     * spreadsheet would run as a formula gets an apostrophe in front.
     *
     * @throws IllegalArgumentException if a row is not as long as the header
     */
    public static void write(Path file, List<String> header, Iterable<? extends List<?>> rows) {
        char separator = FileFormat.separatorOf(file);
        AtomicFile.write(
                file,
                temporary -> TableWriter.write(temporary, separator, table -> {
                    table.row(header);
                    for (List<?> row : rows) {
                        if (row.size() != header.size()) {
                            throw new IllegalArgumentException("the row " + row + " does not fit the header " + header);
                        }
                        table.row(row);
                    }
                }));
    }
}
