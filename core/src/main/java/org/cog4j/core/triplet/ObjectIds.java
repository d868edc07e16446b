package org.cog4j.core.triplet;

import java.util.Arrays;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.format.internal.Cells;
import org.cog4j.core.format.internal.Column;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.triplet.TripletReadOptions.Ids;
import org.jspecify.annotations.Nullable;

/** Turns the cells that stand for objects into ids. */
final class ObjectIds {
    private static final Pattern MAY_BE_THOUSANDS = Pattern.compile("[1-9]\\d{0,2}[.,]\\d{3}");

    /**
     * The objects of a file.
     *
     * @param byCode the id for each code of each column
     * @param mayBeShifted whether ids were taken to count from 0 though none is 0
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and read once for each cell.
    record Found(Labels objects, int[][] byCode, boolean mayBeShifted) {}

    private final List<Column> columns;
    private final IntFunction<String> place;
    private final @Nullable Labels known;
    private final List<String> cells;

    ObjectIds(List<Column> columns, IntFunction<String> place, @Nullable Labels known) {
        this.columns = columns;
        this.place = place;
        this.known = known;
        this.cells = columns.stream()
                .flatMap(column -> column.distinct().stream())
                .distinct()
                .toList();
    }

    Found resolve(@Nullable Ids given) {
        if (columns.stream().anyMatch(column -> column.empties() > 0)) {
            throw fault(String::isEmpty, "", ", where an object is needed");
        }
        if (given == Ids.LABELS
                || (given == null && 2 * cells.stream().filter(Cells::isNumber).count() <= cells.size())) {
            return labelled();
        }
        if (!cells.stream().allMatch(cell -> id(cell) >= 0)) {
            throw fault(cell -> id(cell) < 0, "", ", which is no id; if the objects are named, use --ids labels");
        }
        IntSummaryStatistics range = cells.stream().mapToInt(ObjectIds::id).summaryStatistics();
        Optional<int[]> asLabels = given == null ? findAsLabels() : Optional.empty();
        if (asLabels.isPresent()) {
            if (readsOtherwise(asLabels.get(), range, 0) || readsOtherwise(asLabels.get(), range, 1)) {
                throw new InvalidInputException("its numbers may be the objects' labels or their places in the list;"
                        + " say which with --ids labels, --ids from-0 or --ids from-1");
            }
            return labelled();
        }
        int first = given == Ids.FROM_1 ? 1 : 0;
        int count = known == null ? Packed.MAX_OBJECTS : known.size();
        if (range.getMin() < first || range.getMax() - first >= count) {
            boolean looksShifted = first == 0 && range.getMin() > 0 && range.getMax() == count;
            throw fault(
                    cell -> id(cell) < first || id(cell) - first >= count,
                    "the id ",
                    ", but those of " + (known == null ? "at most " : "") + count + " objects run from " + first
                            + " to " + (count - 1 + first)
                            + (looksShifted ? "; if they count from 1, use --ids from-1" : ""));
        }
        return new Found(
                known == null ? Labels.positional(range.getMax() - first + 1) : known,
                byCode(cell -> id(cell) - first),
                given == null && range.getMin() > 0);
    }

    /** Returns -1 for all but a whole number from 0. */
    static int id(String cell) {
        double value = MAY_BE_THOUSANDS.matcher(cell).matches() ? Double.NaN : Column.number(cell);
        return value >= 0 && value == (int) value ? (int) value : -1;
    }

    private Optional<int[]> findAsLabels() {
        try {
            return known == null || known.isPositional() ? Optional.empty() : Optional.of(placesAmong(known));
        } catch (InvalidInputException notAllLabels) {
            return Optional.empty();
        }
    }

    /** Tells whether the numbers could be ids that count from {@code first}, and would then mean other objects. */
    private boolean readsOtherwise(int[] asLabels, IntSummaryStatistics range, int first) {
        return known != null
                && range.getMin() >= first
                && range.getMax() - first < known.size()
                && IntStream.range(0, cells.size()).anyMatch(i -> asLabels[i] != id(cells.get(i)) - first);
    }

    private int[] placesAmong(Labels all) {
        Labels.Match match = all.find(Labels.of(cells), "the list of objects", "the trials");
        return IntStream.range(0, cells.size()).map(match::sourceOf).toArray();
    }

    private Found labelled() {
        if (known != null && known.isPositional()) {
            throw Triplets.unlabelled(cells.get(0));
        }
        Labels objects = known != null
                ? known
                : Labels.of(cells.stream().sorted(Labels.NATURAL_ORDER).toList());
        Triplets.requireFew(objects.size());
        int[] places = placesAmong(objects);
        Map<String, Integer> ids = new HashMap<>();
        Arrays.stream(places).forEach(id -> ids.put(cells.get(ids.size()), id));
        return new Found(objects, byCode(cell -> ids.getOrDefault(cell, -1)), false);
    }

    private int[][] byCode(ToIntFunction<String> id) {
        return columns.stream()
                .map(column -> column.values().stream().mapToInt(id).toArray())
                .toArray(int[][]::new);
    }

    private InvalidInputException fault(Predicate<String> isBad, String before, String after) {
        Set<String> wanted = columns.stream()
                .flatMap(column -> column.values().stream())
                .filter(isBad)
                .collect(Collectors.toSet());
        for (int row = 0; ; row++) {
            for (Column column : columns) {
                String cell = column.get(row);
                if (wanted.contains(cell)) {
                    String shown =
                            cell.isEmpty() ? "an empty cell" : before.isEmpty() ? "'" + cell + "'" : before + cell;
                    return new InvalidInputException(place.apply(row) + " has " + shown + after);
                }
            }
        }
    }
}
