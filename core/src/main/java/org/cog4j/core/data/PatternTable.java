package org.cog4j.core.data;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cog4j.core.format.internal.Cells;
import org.cog4j.core.format.internal.Column;
import org.cog4j.core.format.internal.Numbers;
import org.cog4j.core.format.internal.TextTable;
import org.cog4j.core.io.InvalidInputException;

/** Decides whether a table of patterns has a header, and which of its columns are descriptors rather than channels. */
final class PatternTable {
    static final String CHANNEL = "channel";
    static final String ROW_NAME = "row name";

    /** Fewer whole numbers that count up may well be data. */
    private static final int SUSPICIOUS_COUNT = 8;

    private static final Pattern STARTS_AS_NUMBER = Pattern.compile("[-+−(<>~$€£]?[.,]?\\p{Nd}");
    private static final Pattern SPREADSHEET_ERROR = Pattern.compile("#[\\p{Lu}/0¡¿]+[!?]|#{3,}|Err:\\d+");
    private static final Pattern DASH = Pattern.compile("[-–—.?]+");
    private static final Pattern CHANNEL_NAME = Pattern.compile(CHANNEL + "\\d+");

    private static final Pattern FILE_NAME = Pattern.compile("\\.\\p{Alpha}{3,4}$");

    private final TextTable table;
    private final ReadOptions options;
    private final List<String> top;
    private final boolean hasHeader;

    private PatternTable(TextTable table, ReadOptions options) {
        this.table = table;
        this.top = table.firstRow();
        this.options = options.among(top);
        this.hasHeader = detectHeader();
    }

    static PatternFiles.Raw read(TextTable table, ReadOptions options) throws IOException {
        return new PatternTable(table, options).read();
    }

    private PatternFiles.Raw read() throws IOException {
        Set<Integer> described = descriptorColumns();
        if (described.size() == table.width()) {
            throw new InvalidInputException("it has no column of numbers that could be a channel");
        }
        TextTable.Contents contents = table.read(hasHeader, described);
        Map<String, List<String>> descriptors = new LinkedHashMap<>();
        contents.texts().forEach((column, values) -> {
            requireNoTotals(values, contents.rows());
            // After reset_index, a column "index" takes the place of pandas's row numbers.
            boolean replacesRowNumbers = isUnnamed(0) && top.get(column).equals(Descriptors.INDEX);
            if (descriptors.put(name(column, values), values) != null && !replacesRowNumbers) {
                throw new InvalidInputException("two columns are named '" + name(column, values) + "'");
            }
        });
        List<String> channelNames = IntStream.range(0, hasHeader ? top.size() : 0)
                .filter(column -> !described.contains(column))
                .mapToObj(column -> Labels.canonical(top.get(column)))
                .toList();
        return new PatternFiles.Raw(contents.rows(), descriptors, channelNames, true);
    }

    private String name(int column, List<String> values) {
        if (hasHeader && !isUnnamed(column)) {
            return top.get(column);
        }
        // pandas counts rows from 0. R counts from 1, but so do labels, which only R's own header tells apart.
        boolean fromR = hasHeader && Cells.countFrom("V", 1, top.subList(1, top.size()));
        boolean counts = Cells.countFrom("", 0, values) || (fromR && Cells.countFrom("", 1, values));
        if (column == 0 && hasHeader && counts) {
            return Descriptors.INDEX;
        }
        return column == 0 && hasHeader && values.stream().allMatch(Cells::isWhole)
                ? ROW_NAME
                : "column " + (column + 1);
    }

    private boolean isUnnamed(int column) {
        return top.get(column).isEmpty() || top.get(column).startsWith("Unnamed: ");
    }

    /** pandas leaves the columns of its index without names. */
    private boolean isIndex(int column) {
        return IntStream.rangeClosed(0, column).allMatch(this::isUnnamed);
    }

    private boolean detectHeader() {
        if (table.lacksCorner()
                || !options.targetsAmong(top).isEmpty()
                || options.named().anyMatch(name -> Descriptors.find(name, top).isPresent())) {
            return true;
        }
        List<Integer> numeric = IntStream.range(0, top.size())
                .filter(column -> !isMostlyText(table.preview(column, true)))
                .boxed()
                .toList();
        List<String> above = numeric.stream().map(top::get).toList();
        long texts = above.stream().filter(Cells::isText).count();
        boolean marksLabels = top.get(0).isEmpty() || isDescriptorName(top.get(0));
        if (texts > 0 && texts == above.stream().filter(cell -> !cell.isEmpty()).count()) {
            return true;
        }
        // The channels have numbers for names, or this is the first row of data.
        List<String> numbers = above.stream().filter(Cells::isNumber).toList();
        boolean countsUp = numbers.size() > 1 && (Cells.countFrom("", 0, numbers) || Cells.countFrom("", 1, numbers));
        boolean wholeAboveDecimals = numbers.stream().allMatch(Cells::isWhole)
                && allDecimals(table, numeric.stream().filter(column -> Cells.isNumber(top.get(column))), true);
        if (texts > 0) {
            return countsUp || marksLabels || 2 * texts > above.size();
        }
        boolean isAxis = isAxis(numbers, numeric, wholeAboveDecimals);
        if (marksLabels && (countsUp || wholeAboveDecimals || isAxis || Descriptors.isNamedLabel(top.get(0)))) {
            return true;
        }
        if (countsUp && wholeAboveDecimals && (numbers.get(0).equals("0") || numbers.size() >= SUSPICIOUS_COUNT)) {
            return true;
        }
        // pandas numbers even a few columns from 0, as a made-up table may, which then counts on.
        boolean fromPandas =
                countsUp && numbers.get(0).equals("0") && numbers.size() >= SUSPICIOUS_COUNT / 2 && !countsOn(numeric);
        if (top.get(0).isEmpty() || isAxis || fromPandas || (countsUp && numbers.size() >= SUSPICIOUS_COUNT)) {
            throw new InvalidInputException("line " + table.firstLine()
                    + " may be a header or the first pattern; give the table a header with words in it");
        }
        return false;
    }

    private boolean countsOn(List<Integer> columns) {
        return Cells.countFrom(
                "",
                columns.size(),
                columns.stream()
                        .flatMap(column -> table.preview(column, true).stream().limit(1))
                        .toList());
    }

    /** Tells whether the first row rises as times or frequencies do, and the rows below it do not. */
    private boolean isAxis(List<String> numbers, List<Integer> columns, boolean wholeAboveDecimals) {
        double[] axis = numbers.stream().mapToDouble(Cells::valueOf).toArray();
        if (axis.length < 3 || !rises(axis)) {
            return false;
        }
        boolean aroundZero = axis[0] < 0
                && !numbers.stream().allMatch(Cells::isWhole)
                && Arrays.stream(axis).anyMatch(value -> value == 0);
        if (axis.length < SUSPICIOUS_COUNT && !wholeAboveDecimals && !aroundZero) {
            return false;
        }
        List<List<String>> below = columns.stream()
                .limit(SUSPICIOUS_COUNT)
                .map(column -> table.preview(column, true))
                .toList();
        return IntStream.range(0, below.get(0).size())
                .anyMatch(row -> !rises(below.stream()
                        .mapToDouble(cells -> Column.number(cells.get(row)))
                        .toArray()));
    }

    private static boolean rises(double[] values) {
        return IntStream.range(1, values.length).allMatch(i -> values[i] > values[i - 1]);
    }

    private Set<Integer> descriptorColumns() {
        Set<Integer> described = new TreeSet<>();
        if (hasHeader) {
            options.named()
                    .filter(name -> !name.equals(Descriptors.INDEX))
                    .forEach(name -> described.add(top.indexOf(Descriptors.require(name, top))));
        }
        if (hasHeader && !options.targets.isEmpty()) {
            IntStream.range(0, top.size()).filter(isNoFeature()).forEach(described::add);
            if (!top.contains(CHANNEL + 1)) {
                new StrayColumns(table, top, described, options).refuseAmongFeatures();
            }
            return described;
        }
        int firstChannel = hasHeader ? top.indexOf(CHANNEL + 1) : -1;
        boolean namesChannels = firstChannel >= 0 && Cells.countFrom(CHANNEL, 1, top.subList(firstChannel, top.size()));
        for (int column = 0; column < top.size(); column++) {
            if (namesChannels ? column < firstChannel : isDescriptor(column)) {
                described.add(column);
            }
        }
        if (!namesChannels && described.isEmpty() && firstColumnMayBeLabels()) {
            throw new InvalidInputException("the whole numbers in the first column may be labels or a channel;"
                    + " name the column 'label' in a header, or write a channel's values with a decimal point");
        }
        if (hasHeader && !namesChannels) {
            new StrayColumns(table, top, described, options).refuseAmongChannels();
        }
        return described;
    }

    /** Ground truth that was joined to saved features, whose names tell them apart, must not leak into them. */
    private IntPredicate isNoFeature() {
        List<String> targets = options.targetsAmong(top);
        boolean namesChannels = top.contains(CHANNEL + 1) && top.contains(CHANNEL + 2);
        return column -> targets.contains(top.get(column))
                || (namesChannels ? !CHANNEL_NAME.matcher(top.get(column)).matches() : isDescriptor(column));
    }

    private boolean isDescriptor(int column) {
        List<String> cells = table.preview(column, hasHeader);
        if (hasHeader && (isDescriptorName(top.get(column)) || isIndex(column))) {
            boolean labelsAnyway = isUnnamed(column) || Descriptors.isNamedLabel(top.get(column));
            if (labelsAnyway
                    || cells.stream().allMatch(cell -> !Cells.isNumber(cell) || cell.matches("-?\\d+([.,]0)?"))) {
                return true;
            }
        }
        // Beyond the first column, "12 ms" and "1.234,5" are a channel's damaged numbers, and must not vanish.
        return isMostlyText(cells)
                && (column == 0
                        ? !cells.stream().allMatch(cell -> cell.matches("[-+]?\\d{1,3}([.,\\h]\\d{3})+[.,]\\d+"))
                        : !isMostlyDamaged(cells));
    }

    private static boolean isMostlyDamaged(List<String> cells) {
        List<String> texts = cells.stream().filter(Cells::isText).toList();
        return 2 * texts.stream().filter(PatternTable::isDamagedNumber).count() >= texts.size();
    }

    private static boolean isDamagedNumber(String cell) {
        return STARTS_AS_NUMBER.matcher(cell).lookingAt()
                && !FILE_NAME.matcher(cell).find();
    }

    private static boolean isDescriptorName(String name) {
        return Descriptors.namesItems(name) || Descriptors.namesDesign(name);
    }

    private boolean firstColumnMayBeLabels() {
        List<String> cells = table.preview(0, hasHeader);
        if (top.size() < 2
                || cells.size() < 3
                || !cells.stream().allMatch(Cells::isWhole)
                || new HashSet<>(cells).size() < cells.size()
                || (hasHeader
                        && top.get(0).replaceAll("\\d", "").equals(top.get(1).replaceAll("\\d", "")))) {
            return false;
        }
        boolean countsUp = Cells.countFrom("", 0, cells) || Cells.countFrom("", 1, cells);
        return (countsUp && cells.size() >= SUSPICIOUS_COUNT)
                || allDecimals(table, IntStream.range(1, top.size()).boxed(), hasHeader);
    }

    /** Zeros do not count, since spreadsheets write them without a point. */
    static boolean allDecimals(TextTable table, Stream<Integer> columns, boolean belowHeader) {
        List<String> numbers = columns.flatMap(column -> table.preview(column, belowHeader).stream())
                .filter(cell -> Cells.isNumber(cell) && !cell.equals("0"))
                .limit(1000)
                .toList();
        return 10 * numbers.stream().filter(Cells::isWhole).count() < numbers.size();
    }

    private static boolean isMostlyText(List<String> cells) {
        long numbers = cells.stream()
                .filter(cell ->
                        Cells.isNumber(cell) || SPREADSHEET_ERROR.matcher(cell).matches())
                .count();
        // Among numbers, a dash stands for one that is missing.
        return cells.stream()
                        .filter(cell -> Cells.isText(cell)
                                && !SPREADSHEET_ERROR.matcher(cell).matches()
                                && !(numbers > 0 && DASH.matcher(cell).matches()))
                        .count()
                > numbers;
    }

    /** Allows for the rounding of a spreadsheet's display. */
    private static boolean endsWithMean(List<Numbers> rows) {
        Numbers last = rows.get(rows.size() - 1);
        return IntStream.range(0, last.length()).allMatch(channel -> {
            var others = rows.stream()
                    .limit(rows.size() - 1)
                    .mapToDouble(row -> row.get(channel))
                    .summaryStatistics();
            double tolerance = 0.02 * (others.getMax() - others.getMin()) + 1e-9 * Math.abs(others.getAverage());
            return Math.abs(last.get(channel) - others.getAverage()) <= tolerance;
        });
    }

    private static void requireNoTotals(List<String> names, List<Numbers> rows) {
        int last = rows.size() - 1;
        double sum = rows.stream().limit(last).mapToDouble(row -> row.get(0)).sum();
        if (names.get(last).matches("(?i)totals?|sum")
                && last > 1
                && Math.abs(rows.get(last).get(0) - sum) <= 1e-3 * Math.abs(sum)) {
            throw new InvalidInputException("its last row, '" + names.get(last) + "', sums the others; remove it");
        }
        if (names.get(last).matches("(?i)means?|average|avg") && last > 1 && endsWithMean(rows)) {
            throw new InvalidInputException("its last row, '" + names.get(last) + "', averages the others; remove it");
        }
    }
}
