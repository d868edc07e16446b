package org.cog4j.core.triplet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.format.internal.Cells;
import org.cog4j.core.format.internal.Column;
import org.cog4j.core.format.internal.Copies;
import org.cog4j.core.format.internal.FileFormat;
import org.cog4j.core.format.internal.NamedColumns;
import org.cog4j.core.format.internal.PlainColumns;
import org.cog4j.core.format.internal.Practice;
import org.cog4j.core.format.internal.TableFolder;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.triplet.TripletReadOptions.Ids;
import org.cog4j.core.triplet.TripletReadOptions.Layout;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Reads trials from the columns of a file. */
final class TripletReader {
    private final Map<String, Column> columns;
    private final IntFunction<String> place;
    private final TripletReadOptions options;

    private TripletReader(Map<String, Column> columns, IntFunction<String> place, TripletReadOptions options) {
        this.columns = columns;
        this.place = place;
        this.options = options;
    }

    static Triplets read(List<Path> paths, TripletReadOptions options) {
        List<Path> files = paths.stream()
                .flatMap(path -> Files.isDirectory(path) ? sessionsIn(path).stream() : Stream.of(path))
                .toList();
        Copies.refuse(files);
        Triplets all =
                Reading.join(files.stream().map(file -> read(file, options)).toList(), options.witness);
        if (options.objects == null
                && options.ids == null
                && !all.objects().isPositional()
                && !files.stream().allMatch(TripletReader::isOwnTable)) {
            Labels.requireOneSpelling(
                    all.objects(), "the objects of " + files.get(0) + (files.size() > 1 ? " and the other files" : ""));
        }
        return all;
    }

    private static List<Path> sessionsIn(Path folder) {
        List<Path> files = TableFolder.list(folder).stream()
                .filter(file -> !TableFolder.isEmpty(file))
                .toList();
        if (files.isEmpty()) {
            throw InvalidInputException.in(
                    folder, "the folder has no .csv, .tsv, .txt, .json or .jsonl file of trials");
        }
        return files;
    }

    private static boolean isOwnTable(Path file) {
        return List.of(".csv", ".tsv").contains(FileFormat.extension(file))
                && FileFormat.guard(file, () -> PlainColumns.firstRow(file)).containsAll(TripletWriter.header(false));
    }

    private static Reading read(Path file, TripletReadOptions options) {
        boolean isNpy = FileFormat.extension(file).equals(".npy");
        if (!isNpy && !NamedColumns.canRead(file)) {
            throw InvalidInputException.in(file, "trials are read from a .txt, .csv, .tsv, .json or .npy file");
        }
        if (isNpy || (!FileFormat.extension(file).startsWith(".json") && lacksHeader(file, options.objects))) {
            return FileFormat.guard(
                    file, () -> plain(file, isNpy ? PlainColumns.ofNpy(file) : PlainColumns.ofText(file), options));
        }
        NamedColumns table = NamedColumns.read(file, name -> true);
        return FileFormat.guard(
                file,
                () -> new TripletReader(table.columns(), row -> "line " + table.lines()[row], options)
                        .withoutPractice(file)
                        .withoutOtherScreens()
                        .headed(file));
    }

    private static boolean lacksHeader(Path file, @Nullable Labels objects) {
        List<String> first = FileFormat.guard(file, () -> PlainColumns.firstRow(file));
        return !first.get(0).isEmpty()
                && first.stream()
                                .filter(cell -> Cells.isNumber(cell)
                                        || (objects != null && objects.asList().contains(cell)))
                                .count()
                        >= Math.max(2, Math.min(3, first.size() - 1));
    }

    private static Reading plain(Path file, PlainColumns table, TripletReadOptions options) throws IOException {
        boolean headed = hasNumberedHeader(file, table, options.layout);
        Map<String, Column> columns = new LinkedHashMap<>();
        table.columns().forEach(column -> columns.put(String.valueOf(columns.size() + (headed ? 0 : 1)), column));
        Roles roles = Roles.byPosition(List.copyOf(columns.keySet()), options.layout);
        boolean isOurs = TripletWriter.isMarked(file);
        boolean isAssumed = !isOurs && options.layout.columns().isEmpty() && roles.choice() == null;
        if (isAssumed && columns.size() == 4 && options.layout.participant() == null) {
            Doubts.aboutParticipants(table.columns()).ifPresent(doubt -> {
                throw new InvalidInputException(doubt);
            });
        }
        TripletReader reader = new TripletReader(columns, table.place(), options);
        return (headed ? reader.where(row -> row > 0) : reader)
                .trials(file, roles, isOurs ? Ids.FROM_0 : options.ids, options.layout.answers(), isAssumed)
                .checked(options.witness);
    }

    /** pandas names columns 0, 1, 2, which is also a trial. Only the user can say which it is, by naming the columns. */
    private static boolean hasNumberedHeader(Path file, PlainColumns table, Layout given) {
        List<Column> columns = table.columns();
        boolean mayHave = List.of(".csv", ".tsv").contains(FileFormat.extension(file))
                && IntStream.range(0, columns.size())
                        .allMatch(i -> columns.get(i).get(0).equals(String.valueOf(i)));
        if (mayHave && given.columns().isEmpty()) {
            throw new InvalidInputException(table.place().apply(0) + " may be a trial or the header that pandas writes;"
                    + " use --columns 0,1,2 if it is a header, and --columns 1,2,3 if it is a trial");
        }
        return mayHave && given.columns().contains("0");
    }

    private TripletReader withoutPractice(Path file) {
        Practice practice = Practice.in(columns);
        if (practice.count() == 0 || Practice.isNamed(String.valueOf(options.layout.choice()))) {
            return this;
        }
        LoggerFactory.getLogger(Triplets.class).warn("{}: {}", file, practice);
        TripletReader rest = where(row -> !practice.has(row));
        // The warm-up may have had a keyboard of its own.
        rest.columns.entrySet().removeIf(entry -> entry.getValue().distinct().isEmpty());
        return rest;
    }

    /** Experiments also save a row for each screen of instructions, and columns for the keys that were pressed there. */
    private TripletReader withoutOtherScreens() {
        List<String> shown = Roles.shown(List.copyOf(columns.keySet()), options.layout);
        IntPredicate isTrial =
                row -> shown.stream().anyMatch(name -> column(name).isFilled(row));
        if (shown.isEmpty() || shown.stream().anyMatch(name -> column(name).empties() == 0)) {
            return this;
        }
        TripletReader trials = where(isTrial);
        trials.columns
                .entrySet()
                .removeIf(entry -> entry.getValue().distinct().isEmpty() && !shown.contains(entry.getKey()));
        return trials;
    }

    private Reading headed(Path file) {
        Layout given = options.layout;
        Roles roles = Roles.byName(List.copyOf(columns.keySet()), given);
        requireObjectsAsOdd(roles);
        boolean isThings = roles.areThings(columns.keySet());
        Ids ids = options.ids;
        if (ids == null && roles.objects().equals(TripletWriter.header(true))) {
            ids = Ids.FROM_0;
        } else if (ids == null && roles.objects().equals(TripletWriter.header(false))) {
            ids = Ids.LABELS;
        } else if (ids == null && isThings && roles.objects().stream().allMatch(this::countsFromOne)) {
            ids = Ids.FROM_1;
        }
        boolean fromOne = isThings
                && given.answers().isEmpty()
                && column(Objects.requireNonNull(roles.choice())).distinct().stream()
                        .allMatch(
                                cell -> Cells.isMissing(cell) || (ObjectIds.id(cell) >= 1 && ObjectIds.id(cell) <= 3));
        Reading reading = trials(file, roles, ids, fromOne ? List.of("1", "2", "3") : given.answers(), false)
                .checked(options.witness);
        // Only files without a header have a convention to fall back on.
        if (reading.assumesZero()) {
            throw new InvalidInputException(Doubts.NO_ZERO);
        }
        return reading;
    }

    /** Beside two columns of objects, one of keys would otherwise add its few words to the objects. */
    private void requireObjectsAsOdd(Roles roles) {
        List<String> odd = column(roles.objects().get(2)).distinct();
        if (roles.choice() == null
                && options.layout.columns().isEmpty()
                && !Roles.saysOdd(roles.objects().get(2))
                && odd.size() <= 3
                && column(roles.objects().get(0)).distinct().size() >= 8) {
            throw new InvalidInputException(
                    "'" + roles.objects().get(2) + "' has only " + odd
                            + ", which seem to be keys and not the odd objects; name the three objects' columns with --columns");
        }
    }

    private boolean countsFromOne(String name) {
        return column(name).distinct().stream().allMatch(cell -> Cells.isMissing(cell) || ObjectIds.id(cell) > 0);
    }

    private Column column(String name) {
        return Objects.requireNonNull(columns.get(name));
    }

    private Reading trials(Path file, Roles roles, @Nullable Ids ids, List<String> answers, boolean orderIsAssumed) {
        if (roles.choice() != null) {
            Column choices = column(roles.choice()).map(cell -> isNoAnswer(cell) ? "" : cell);
            if (choices.empties() > 0 && choices.empties() < choices.size()) {
                Reading answered = where(choices::isFilled).trials(file, roles, ids, answers, orderIsAssumed);
                LoggerFactory.getLogger(Triplets.class)
                        .warn("{}: left out {} rows without a choice", file, choices.empties());
                return answered;
            }
        }
        List<Column> shown = roles.objects().stream()
                .map(name -> column(name).map(Labels::canonical))
                .toList();
        if (shown.get(0).size() == 0) {
            throw new InvalidInputException("it holds no trials");
        }
        ObjectIds.Found found = new ObjectIds(shown, place, options.objects).resolve(ids);
        int[] odd = roles.choice() == null
                ? new int[0]
                : ChoiceColumn.positions(
                        column(roles.choice()).map(Labels::canonical), shown, roles.objects(), answers, place);
        Triplets trials = assemble(shown, found, odd);
        trials = roles.participant() == null ? trials : trials.withParticipants(participants(roles.participant()));
        return new Reading(file.toString(), trials, found.mayBeShifted(), orderIsAssumed);
    }

    private static boolean isNoAnswer(String cell) {
        return Cells.isMissing(cell) || cell.equals("None") || cell.equals("null") || cell.equals("[]");
    }

    private TripletReader where(IntPredicate keep) {
        int[] rows = IntStream.range(0, columns.values().iterator().next().size())
                .filter(keep)
                .toArray();
        Map<String, Column> kept = new LinkedHashMap<>();
        columns.forEach((name, column) -> kept.put(name, column.select(rows)));
        return new TripletReader(kept, row -> place.apply(rows[row]), options);
    }

    private Triplets assemble(List<Column> shown, ObjectIds.Found found, int[] oddPositions) {
        return Triplets.generate(found.objects(), shown.get(0).size(), (row, ids) -> {
            int odd = oddPositions.length == 0 ? 2 : oddPositions[row];
            for (int column = 0; column < 3; column++) {
                ids[column == odd ? 2 : column > odd ? column - 1 : column] =
                        found.byCode()[column][shown.get(column).code(row)];
            }
            if (ids[0] == ids[1] || ids[0] == ids[2] || ids[1] == ids[2]) {
                throw new InvalidInputException(place.apply(row) + " has an object twice: "
                        + shown.stream().map(column -> column.get(row)).toList());
            }
        });
    }

    private List<String> participants(String name) {
        // numpy.savetxt writes participant 7 as 7.000000000000000000e+00.
        Column people = column(name)
                .map(cell -> cell.matches("\\d+\\.(0+|\\d+e\\+\\d+)") ? Cells.format(Column.number(cell)) : cell);
        return Arrays.asList(
                IntStream.range(0, people.size()).mapToObj(people::get).toArray(String[]::new));
    }
}
