package org.cog4j.core.choice;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.format.internal.Column;

/** A table with a row per stimulus, and the names of its columns other than the labels'. */
record LabelledSheet(Sheet sheet, Labels labels, List<String> valueNames) {
    /** Takes the labels from a column with a usual name and no value twice, or else from the first with a name. */
    static LabelledSheet read(Path file) {
        Sheet sheet = Sheet.read(file);
        if (sheet.rows() == 0) {
            throw sheet.fault("it has a header but no rows");
        }
        List<String> names = new ArrayList<>(sheet.names());
        List<String> usual = new ArrayList<>(Role.STIMULUS.among(names));
        usual.addAll(Role.LABEL.among(names));
        names.stream()
                .filter(name -> List.of("id", "name").contains(Role.plain(name)))
                .forEach(usual::add);
        String label = usual.stream()
                .filter(name -> sheet.column(name).distinct().size() == sheet.rows())
                .findFirst()
                .orElse(usual.isEmpty() ? names.get(0) : usual.get(0));
        Column column = sheet.column(label);
        int[] firstRows = new int[column.values().size()];
        for (int row = 0; row < sheet.rows(); row++) {
            if (!column.isFilled(row)) {
                throw sheet.fault(row, "there is no label in '" + label + "'");
            }
            if (firstRows[column.code(row)] > 0) {
                throw sheet.fault(
                        row,
                        "the label '" + column.get(row) + "' in '" + label + "' is also that of "
                                + sheet.place(firstRows[column.code(row)] - 1));
            }
            firstRows[column.code(row)] = row + 1;
        }
        names.removeIf(name -> name.equals(label) || usual.contains(name) || name.equals("column 1"));
        usual.stream()
                .filter(name -> !name.equals(label) && Coding.isPlain(sheet.words(name)))
                .forEach(names::add);
        return new LabelledSheet(
                sheet,
                Labels.of(IntStream.range(0, sheet.rows()).mapToObj(column::get).toList()),
                names);
    }
}
