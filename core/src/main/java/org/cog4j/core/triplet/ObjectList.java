package org.cog4j.core.triplet;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.cog4j.core.data.Labels;
import org.cog4j.core.format.internal.FileFormat;
import org.cog4j.core.io.InvalidInputException;

/** A text file that names the objects, one on each line, in the order of their ids. */
public final class ObjectList {
    private static final Pattern HEADER = Pattern.compile(
            "(object|concept|item|image|stimulus|unique)(s|ids?|names?)?|(file)?names?|labels?|words?|stimuli|sep");

    private ObjectList() {}

    /**
     * Reads names, which may be quoted, below any comments that start with {@code "# "}. What would shift the ids is
     * refused: a header such as {@code name}, and a blank line before a name. So is a second column.
     */
    public static Labels read(Path file) {
        return FileFormat.guard(file, () -> {
            List<String> names = new ArrayList<>();
            long blank = 0;
            for (CsvRecord line : lines(file)) {
                String name = nameIn(line, names.isEmpty());
                if (name.isEmpty()) {
                    blank = line.getStartingLineNumber();
                } else if (blank > 0) {
                    throw new InvalidInputException("line " + blank + " is blank, which may shift the ids; remove it");
                } else {
                    names.add(name);
                }
            }
            if (names.isEmpty()) {
                throw new InvalidInputException("it names no objects");
            }
            return Labels.of(names);
        });
    }

    private static List<CsvRecord> lines(Path file) throws IOException {
        try (CsvReader<CsvRecord> reader = CsvReader.builder()
                .fieldSeparator(FileFormat.extension(file).equals(".csv") ? ',' : '\t')
                .detectBomHeader(true)
                .skipEmptyLines(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .ofCsvRecord(file)) {
            return reader.stream()
                    .dropWhile(line -> line.getField(0).startsWith("# "))
                    .toList();
        } catch (CsvParseException e) {
            throw new InvalidInputException("it has a quotation mark out of place", e);
        }
    }

    private static String nameIn(CsvRecord line, boolean isFirst) {
        String name = line.getField(0).strip();
        String place = "line " + line.getStartingLineNumber();
        if (name.indexOf('\ufffd') >= 0 || name.indexOf('\0') >= 0) {
            throw new InvalidInputException(place + " is not UTF-8 text");
        }
        if (line.getFields().stream().skip(1).anyMatch(cell -> !cell.isBlank())) {
            throw new InvalidInputException(place + " has " + line.getFields() + ", but needs a single name");
        }
        if (isFirst && HEADER.matcher(Roles.plain(name)).matches()) {
            throw new InvalidInputException(
                    place + ", '" + name + "', looks like a header, which would shift the ids; remove it");
        }
        return name;
    }
}
