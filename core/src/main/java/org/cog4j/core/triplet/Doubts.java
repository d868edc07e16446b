package org.cog4j.core.triplet;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.cog4j.core.format.internal.Column;
import org.cog4j.core.io.InvalidInputException;
import org.jspecify.annotations.Nullable;

/** Looks for signs that a file without a header is not {@code kept kept odd [participant]} with ids from 0. */
final class Doubts {
    /** In standard errors, so that a sound file is doubted less than once in 1,000. */
    private static final double CLEAR = 3;

    /** Against ids from 0, where none is 0. Of sound files of a few lines it doubts at most 2 in 100. */
    private static final double LIKELY = 1;

    static final String NO_ZERO =
            "no id is 0, so they may count from 0 or from 1; say which with --ids from-0 or --ids from-1";

    private static final int MOST_TRIALS = 100_000;
    private static final int FEWEST_ROWS = 10;
    private static final int FEWEST_SORTED = 50;

    private Doubts() {}

    /** Checks that the fourth of four columns, and no other, looks like participants, who come in runs. */
    static Optional<String> aboutParticipants(List<Column> columns) {
        Column last = columns.get(3);
        int rows = last.size();
        int[] changes = columns.stream()
                .mapToInt(column -> count(rows - 1, row -> column.code(row) != column.code(row + 1)))
                .toArray();
        if (rows < FEWEST_ROWS && changes[3] < last.distinct().size()) {
            return Optional.empty();
        }
        boolean fewValues = last.distinct().size() <= 3;
        int echoes = count(
                rows,
                row -> IntStream.range(0, 3)
                        .anyMatch(column -> columns.get(column).get(row).equals(last.get(row))));
        if (3L * changes[3] > rows && (fewValues || echoes == rows)) {
            return Optional.of(
                    "column 4 may hold choices or participants; say which with --choice 4 or --participant 4");
        }
        Column first = columns.get(0);
        boolean numbersRows = first.values().size() > rows
                && IntStream.range(1, rows)
                        .allMatch(row -> ObjectIds.id(first.get(row)) == ObjectIds.id(first.get(0)) + row);
        if (3L * changes[3] > rows && (numbersRows || 2L * changes[0] < Math.min(changes[1], changes[2]))) {
            return Optional.of("column 1 looks like participants or row numbers; say where the objects are with"
                    + " --columns 2,3,4 or --columns 1,2,3, and where the participants are with --participant");
        }
        return Optional.empty();
    }

    /** What the trials say of an assumption. Few trials neither confirm it nor raise a doubt. */
    record Verdict(boolean isConfirmed, Optional<String> doubt) {
        static Verdict doubted(String message) {
            return new Verdict(false, Optional.of(message));
        }

        /** Returns whether it is confirmed, and refuses it if it is in doubt. */
        boolean accept() {
            if (doubt.isPresent()) {
                throw new InvalidInputException(doubt.get());
            }
            return isConfirmed;
        }
    }

    /**
     * The two kept columns are interchangeable, while the odd one differs from both: some objects are odd more often than
     * others, and similar pairs are kept again and again. So the column that stands apart should be the last.
     */
    static Verdict aboutOrder(Triplets trials, @Nullable Embedding witness) {
        int[][] rows = sample(trials);
        boolean varied = IntStream.range(0, rows.length)
                        .mapToLong(trials::triple)
                        .distinct()
                        .count()
                >= FEWEST_SORTED;
        boolean[] sortedWithout = new boolean[3];
        for (int odd = 0; odd < 3; odd++) {
            int a = (odd + 1) % 3;
            int b = (odd + 2) % 3;
            sortedWithout[odd] = varied && count(rows.length, t -> rows[t][a] < rows[t][b]) % rows.length == 0;
        }
        if (sortedWithout[0] && sortedWithout[1] && sortedWithout[2]) {
            return Verdict.doubted(
                    "the ids of every row are in order, as in a list of triples without choices; if the last"
                            + " is the odd one, confirm it with --columns 1,2,3");
        }
        if (sortedWithout[2]) {
            return new Verdict(true, Optional.empty());
        }
        Collection<int[]> objects = tally(rows, false);
        Collection<int[]> pairs = tally(rows, true);
        List<int[]> predicted = witness == null ? List.of() : predictions(rows, witness);
        IntPredicate looksOdd = column -> sortedWithout[column]
                || standsApart(objects, column)
                || standsApart(pairs, column)
                || wins(predicted, column);
        for (int odd = 0; odd < 2; odd++) {
            if (looksOdd.test(odd)) {
                return Verdict.doubted(
                        "column " + (odd + 1) + " looks like the odd one out, which belongs last; if it is, use"
                                + " --columns " + (odd == 0 ? "2,3,1" : "1,3,2") + ", and if not, --columns 1,2,3");
            }
        }
        return new Verdict(looksOdd.test(2), Optional.empty());
    }

    /**
     * Weighs ids of which none is 0. An embedding should predict the trials better than with every id lowered by 1. Where
     * that is not clear, the trials must be so few that object 0 could well be in none.
     */
    static Verdict aboutIds(Triplets trials, @Nullable Embedding witness) {
        Evidence better = new Evidence();
        if (witness != null) {
            for (int[] row : sample(trials)) {
                int[] lowered = {row[0] - 1, row[1] - 1, row[2] - 1};
                better.add(predict(row, witness)[2] - predict(lowered, witness)[2]);
            }
        }
        if (better.exceeds(CLEAR)) {
            return new Verdict(true, Optional.empty());
        }
        if (better.isBelow(-LIKELY)) {
            return Verdict.doubted("no id is 0, and the embedding predicts the choices better if they count from 1; if"
                    + " they do, use --ids from-1, and if not, --ids from-0");
        }
        double chanceOfNoZero = Math.pow(1 - 3.0 / trials.objects().size(), trials.size());
        return chanceOfNoZero < (better.exceeds(0) ? 0.05 : 0.5)
                ? Verdict.doubted(NO_ZERO)
                : new Verdict(false, Optional.empty());
    }

    private static int[][] sample(Triplets trials) {
        return IntStream.range(0, Math.min(trials.size(), MOST_TRIALS))
                .mapToObj(t -> new int[] {trials.first(t), trials.second(t), trials.odd(t)})
                .toArray(int[][]::new);
    }

    /** Counts how often each object is in each column, or each pair in the two others. */
    private static Collection<int[]> tally(int[][] rows, boolean ofPairs) {
        Map<Long, int[]> counts = new HashMap<>();
        for (int[] row : rows) {
            for (int column = 0; column < 3; column++) {
                int a = row[(column + 1) % 3];
                int b = row[(column + 2) % 3];
                // Not a power of 2, under which the pairs' hash codes would collide.
                long key = ofPairs ? Math.min(a, b) * (Packed.MAX_OBJECTS + 4099L) + Math.max(a, b) : row[column];
                counts.computeIfAbsent(key, unseen -> new int[3])[column]++;
            }
        }
        return counts.values();
    }

    /** Tells whether the two other columns are clearly more like each other than either is like this one. */
    private static boolean standsApart(Collection<int[]> counts, int column) {
        return IntStream.of(1, 2).allMatch(step -> {
            Evidence further = new Evidence();
            for (int[] count : counts) {
                double toThis = count[(column + step) % 3] - count[column];
                double toOther = count[(column + 1) % 3] - count[(column + 2) % 3];
                further.add((toThis * toThis - toOther * toOther) / (count[0] + count[1] + count[2]));
            }
            return further.exceeds(CLEAR);
        });
    }

    private static List<int[]> predictions(int[][] rows, Embedding witness) {
        return IntStream.range(0, Math.min(rows.length, MOST_TRIALS / 20))
                .mapToObj(t -> predict(rows[t], witness))
                .toList();
    }

    /** Marks the column that an embedding finds odd with 1. */
    private static int[] predict(int[] row, Embedding witness) {
        double a = witness.similarity(row[1], row[2]);
        double b = witness.similarity(row[0], row[2]);
        double c = witness.similarity(row[0], row[1]);
        return new int[] {a > Math.max(b, c) ? 1 : 0, b > Math.max(a, c) ? 1 : 0, c > Math.max(a, b) ? 1 : 0};
    }

    private static boolean wins(List<int[]> predicted, int column) {
        return IntStream.of(1, 2).allMatch(step -> {
            Evidence more = new Evidence();
            predicted.forEach(marks -> more.add(marks[column] - marks[(column + step) % 3]));
            return more.exceeds(CLEAR);
        });
    }

    private static int count(int size, IntPredicate test) {
        return (int) IntStream.range(0, size).filter(test).count();
    }

    /** A sum of terms whose signs are random, or mostly negative, where nothing is amiss. */
    private static final class Evidence {
        private double sum;
        private double squares;

        void add(double term) {
            sum += term;
            squares += term * term;
        }

        boolean exceeds(double standardErrors) {
            return sum > standardErrors * Math.sqrt(squares);
        }

        boolean isBelow(double standardErrors) {
            return sum < standardErrors * Math.sqrt(squares);
        }
    }
}
