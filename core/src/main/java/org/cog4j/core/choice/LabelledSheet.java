package org.cog4j.core.choice;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.format.internal.Cells;
import org.cog4j.core.format.internal.Column;

/** A table with a row per stimulus, and the names of its columns other than the labels'. */
record LabelledSheet(Sheet sheet, Labels labels, List<String> valueNames) {
    /** The row numbers that pandas and R save. */
    private static final Pattern ROW_NUMBERS = Pattern.compile("column 1|Unnamed: \\d++|X|\\.\\.\\.1|index");

    /** Takes the labels from a column with a usual name and no value twice, or else from the first that looks the part. */
    static LabelledSheet read(Path file) {
        Sheet all = withHeader(Sheet.read(file));
        if (all.rows() == 0) {
            throw all.fault("it has a header but no rows");
        }
        List<String> names = new ArrayList<>(all.names());
        List<String> usual = new ArrayList<>(Role.STIMULUS.among(names));
        usual.addAll(Role.LABEL.among(names));
        names.stream()
                .filter(name -> List.of("id", "name").contains(Role.plain(name)))
                .forEach(usual::add);
        Stream<String> others = names.stream()
                .filter(name -> !ROW_NUMBERS.matcher(name).matches())
                .filter(name -> all.column(name).distinct().stream()
                        .allMatch(cell -> Cells.isText(cell) || (Cells.isWhole(cell) && names.size() > 2)));
        String label = Stream.concat(
                        usual.stream(), usual.isEmpty() && mayBeNoLabels(all, names.get(0)) ? others : Stream.empty())
                .filter(name -> all.column(name).distinct().size()
                        == all.rows() - all.column(name).empties())
                .filter(name -> 2 * all.column(name).empties() < all.rows())
                .findFirst()
                .orElse(usual.isEmpty() ? names.get(0) : usual.get(0));
        Sheet sheet = all.withoutSummary(label);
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
        names.removeIf(name -> name.equals(label)
                || usual.contains(name)
                || ROW_NUMBERS.matcher(name).matches());
        usual.stream()
                .filter(name -> !name.equals(label) && Coding.isPlain(sheet.words(name)))
                .forEach(names::add);
        return new LabelledSheet(
                sheet,
                Labels.of(IntStream.range(0, sheet.rows()).mapToObj(column::get).toList()),
                names);
    }

    private static boolean mayBeNoLabels(Sheet sheet, String first) {
        List<String> cells = sheet.column(first).distinct();
        return ROW_NUMBERS.matcher(first).matches()
                ? Cells.countFrom("", 0, cells) || Cells.countFrom("", 1, cells)
                : cells.stream().allMatch(Cells::isNumber)
                        && !cells.stream().map(Words::name).allMatch(Cells::isWhole);
    }

    /** A label and a number are a row. If they are pandas's header after all, that row is one that no trial asks for. */
    private static Sheet withHeader(Sheet sheet) {
        List<String> names = List.copyOf(sheet.names());
        return names.size() == 2 && Cells.isNumber(names.get(1))
                ? sheet.withHeaderAsRow(List.of("label", "value"))
                : sheet;
    }
}
