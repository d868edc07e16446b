package org.cog4j.core.data;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cog4j.core.format.internal.Cells;
import org.cog4j.core.format.internal.TextTable;
import org.cog4j.core.io.InvalidInputException;

/** Refuses a column of a headed table that is as likely a channel as not. One such column can swamp all the channels. */
record StrayColumns(TextTable table, List<String> header, Set<Integer> described, ReadOptions options) {
    private static final int LONG_SERIES = 8;

    /** So many times the range of every other channel. */
    private static final int SWAMPING = 20;

    /** What R, readr and pandas call the row numbers of a table that they have read and saved again. */
    private static final Pattern ROW_NUMBERS = Pattern.compile("X(?:\\.\\d)?|\\.\\.\\.\\d|level_0");

    private static final Pattern DIGITS = Pattern.compile("-?\\d+(?:[.,]\\d+)?");
    private static final Pattern TIME = Pattern.compile("(?i)times?(?:[ _.]?[(\\[]?(?:m?s|m?secs?|point)[)\\]]?)?");
    private static final Pattern COUNTED =
            Pattern.compile("(?i)(?:block|object|item|trial|chunk|run|rep|repeat|repetition|session)s");

    void refuseAmongChannels() {
        List<Integer> channels = IntStream.range(0, header.size())
                .filter(column -> !described.contains(column))
                .boxed()
                .toList();
        Map<String, List<Integer>> byStem = channels.stream().collect(Collectors.groupingBy(this::stem));
        List<List<Integer>> series = byStem.entrySet().stream()
                .filter(stem -> stem.getKey().contains("#") && stem.getValue().size() > 1)
                .map(Map.Entry::getValue)
                .toList();
        List<Integer> numbered = series.stream().flatMap(List::stream).sorted().toList();
        // Several short series are the names of electrodes, such as F3 and C4, beside which Cz is one too.
        boolean isSeries = series.size() == 1 || series.stream().allMatch(one -> one.size() >= LONG_SERIES);
        if (isSeries && 2 * numbered.size() > channels.size()) {
            refuseBesideSeries(numbered, channels);
        } else {
            refuseFlags();
        }
        boolean areLetters =
                channels.stream().allMatch(column -> header.get(column).length() == 1);
        if (options.expectsRepeats() && !areLetters) {
            refuseAmongMeasurements(channels);
        }
    }

    /** Such as "onset" beside voxel1, voxel2, …. */
    private void refuseBesideSeries(List<Integer> series, List<Integer> channels) {
        Set<Integer> numbered = Set.copyOf(series);
        for (int column : channels) {
            // V3A belongs with V1 and V2.
            boolean isAlike = numbered.contains(column) || stem(column).startsWith(stem(series.get(0)));
            if (!isAlike
                    && (series.size() >= LONG_SERIES
                            || (isWhole(column) && PatternTable.allDecimals(table, series.stream(), true)))) {
                throw mayBeChannel(column, "number it like '" + header.get(series.get(0)) + "'");
            }
        }
    }

    private void refuseFlags() {
        for (int column : described) {
            if (!isNamed(column)
                    && table.preview(column, true).stream().allMatch(cell -> cell.matches("(?i)true|false"))) {
                throw mayBeChannel(column, "write it as 1 and 0");
            }
        }
    }

    /** Such as the time or an event's code beside named electrodes. */
    private void refuseAmongMeasurements(List<Integer> channels) {
        List<Integer> whole = channels.stream().filter(this::isWhole).toList();
        for (int column : channels) {
            if (TIME.matcher(header.get(column)).matches()) {
                throw new InvalidInputException(
                        "column '" + header.get(column) + "' may be the rows' time or a channel;"
                                + " name it with --time, remove it to pool the times, or if it is a channel, rename it");
            }
        }
        for (int column : whole) {
            if (4 * whole.size() < channels.size()
                    && !DIGITS.matcher(header.get(column)).find()
                    && spread(column) > 0
                    && PatternTable.allDecimals(
                            table, channels.stream().filter(other -> !whole.contains(other)), true)) {
                throw mayBeChannel(column, "write its values with a decimal point");
            }
        }
        for (int column : channels) {
            if (channels.size() > 3 && !DIGITS.matcher(header.get(column)).find() && swamps(column, channels)) {
                throw mayBeChannel(column, "give it the others' unit or a numbered name");
            }
        }
    }

    private boolean swamps(int column, List<Integer> channels) {
        double spread = spread(column);
        return channels.stream().allMatch(other -> other == column || (spread > SWAMPING * spread(other)))
                && channels.stream().anyMatch(other -> other != column && spread(other) > 0);
    }

    private double spread(int column) {
        var values = table.preview(column, true).stream()
                .filter(Cells::isNumber)
                .mapToDouble(Cells::valueOf)
                .summaryStatistics();
        return values.getCount() == 0 ? 0 : values.getMax() - values.getMin();
    }

    /** Beside a readout's features, "blocks" may say which block a row is from, or how many a picture has. "X" may count the rows. */
    void refuseAmongFeatures() {
        for (int column = 0; column < header.size(); column++) {
            String name = header.get(column);
            boolean unsure = described.contains(column)
                    ? COUNTED.matcher(name).matches()
                            && isWhole(column)
                            && !Descriptors.allDiffer(table.preview(column, true))
                    : ROW_NUMBERS.matcher(name).matches() && rises(column);
            if (unsure && !options.targetsAmong(header).contains(name) && !isNamed(column)) {
                throw new InvalidInputException("column '" + name
                        + "' may describe the rows or be a feature; name it with --ignore, or if it is a feature, rename it to 'n_"
                        + name + "'");
            }
        }
    }

    private boolean rises(int column) {
        List<String> cells = table.preview(column, true);
        return cells.size() >= LONG_SERIES
                && isWhole(column)
                && IntStream.range(1, cells.size())
                        .allMatch(row -> Cells.valueOf(cells.get(row)) > Cells.valueOf(cells.get(row - 1)));
    }

    private String stem(int column) {
        return DIGITS.matcher(header.get(column)).replaceAll("#");
    }

    private boolean isNamed(int column) {
        return options.named().anyMatch(header.get(column)::equalsIgnoreCase);
    }

    private boolean isWhole(int column) {
        return table.preview(column, true).stream().allMatch(Cells::isWhole);
    }

    private InvalidInputException mayBeChannel(int column, String remedy) {
        return new InvalidInputException("column '" + header.get(column) + "' may describe the rows or be a channel;"
                + " remove it or name it with --fold, or if it is a channel, " + remedy);
    }
}
