package org.cog4j.core.triplet;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Parallel;

/**
 * Odd-one-out trials: of three objects, the first two were kept together and the third was chosen as odd. An object's id
 * is its index among {@link #objects()}, from 0. A trial takes 8 bytes, and there may be 2,097,152 objects. Immutable.
 */
public final class Triplets {
    private final Labels objects;
    private final long[] trials;
    private final List<String> participants;

    /** Keeps its arguments, which are valid and which nobody may change afterwards. */
    Triplets(Labels objects, long[] trials, List<String> participants) {
        this.objects = objects;
        this.trials = trials;
        this.participants = participants;
    }

    /**
     * Copies rows of three ids, the odd one last. For objects without names, give {@link Labels#positional}.
     *
     * @throws InvalidInputException naming the trial with an id out of range or an object twice
     */
    public static Triplets of(Labels objects, int[][] trials) {
        return generate(objects, trials.length, (trial, ids) -> {
            if (trials[trial].length != 3) {
                throw new InvalidInputException(
                        "trial " + (trial + 1) + " has " + trials[trial].length + " ids, but needs 3");
            }
            System.arraycopy(trials[trial], 0, ids, 0, 3);
        });
    }

    /**
     * Reads rows of three ids, from a text or {@code .npy} file, or a table with a header. Trials without an answer are
     * left out, with a warning in the log. There is one too if a file without a header is too short to confirm that its ids
     * count from 0 and its odd one is last.
     *
     * @throws InvalidInputException naming the line of a bad trial; or the option to set, if the ids may count from 1 or
     *     the odd one may be in another column
     */
    public static Triplets read(Path file) {
        return read(file, TripletReadOptions.DEFAULT);
    }

    /** As {@link #read(Path)}, with what the file itself does not say. */
    public static Triplets read(Path file, TripletReadOptions options) {
        return TripletReader.read(List.of(file), options);
    }

    /** Reads each file on its own, and {@linkplain #concat joins} them. Short ones without a header are also checked together. */
    public static Triplets read(List<Path> files, TripletReadOptions options) {
        return TripletReader.read(files, options);
    }

    /**
     * Saves the trials, whole or not at all. A {@code .txt} or {@code .npy} file gets ids from 0, the odd one last, and
     * then the participants, numbered from 0 unless they are numbers. A {@code .csv} or {@code .tsv} file gets a header,
     * labels and participants' names.
     */
    public void write(Path file) {
        TripletWriter.write(file, this);
    }

    /** Supplies trials in any order, from several threads at once. */
    @FunctionalInterface
    public interface Source {
        /** Puts a trial's three ids, the odd one last, into {@code ids}. */
        void fill(int trial, int[] ids);
    }

    /** As {@link #of}, on all cores and with no memory beyond the result. */
    public static Triplets generate(Labels objects, int count, Source source) {
        requireFew(objects.size());
        if (count < 0) {
            throw new InvalidInputException("the number of trials must not be negative, but is " + count);
        }
        long[] trials = new long[count];
        int piece = 1 << 14;
        Parallel.forEach((int) ((count + piece - 1L) / piece), part -> {
            int[] ids = new int[3];
            for (int trial = part * piece; trial < Math.min(count, (part + 1L) * piece); trial++) {
                source.fill(trial, ids);
                trials[trial] = pack(objects, trial, ids);
            }
        });
        return new Triplets(objects, trials, List.of());
    }

    static void requireFew(int objects) {
        if (objects > Packed.MAX_OBJECTS) {
            throw new InvalidInputException(
                    "there are " + objects + " objects, but trials can have at most " + Packed.MAX_OBJECTS);
        }
    }

    private static long pack(Labels objects, int trial, int[] ids) {
        for (int id : ids) {
            if (id < 0 || id >= objects.size()) {
                throw new InvalidInputException("trial " + (trial + 1) + " has the id " + id + ", but those of "
                        + objects.size() + " objects run from 0 to " + (objects.size() - 1));
            }
        }
        if (ids[0] == ids[1] || ids[0] == ids[2] || ids[1] == ids[2]) {
            throw new InvalidInputException("trial " + (trial + 1) + " has an object twice: " + Arrays.toString(ids));
        }
        return Packed.of(ids[0], ids[1], ids[2]);
    }

    /**
     * Joins sets of trials, in order. Labelled objects are matched by label, and numbered ones by id. Participants are
     * kept if every set has them.
     */
    public static Triplets concat(List<Triplets> sets) {
        if (sets.isEmpty()) {
            throw new InvalidInputException("there are no trials to join");
        }
        if (sets.size() == 1) {
            return sets.get(0);
        }
        Labels all = objectsOf(sets);
        long[] joined = sets.stream()
                .flatMapToLong(set -> Arrays.stream(set.alignTo(all).trials))
                .toArray();
        return new Triplets(
                all,
                joined,
                sets.stream().anyMatch(set -> set.participants.isEmpty())
                        ? List.of()
                        : sets.stream()
                                .flatMap(set -> set.participants.stream())
                                .toList());
    }

    private static Labels objectsOf(List<Triplets> sets) {
        if (sets.stream().allMatch(set -> set.objects.isPositional())) {
            return Labels.positional(
                    sets.stream().mapToInt(set -> set.objects.size()).max().orElseThrow());
        }
        if (sets.stream().anyMatch(set -> set.objects.isPositional())) {
            throw new InvalidInputException(
                    "some trials name their objects and others number them; list the objects in order with --objects");
        }
        return Labels.of(sets.stream()
                .flatMap(set -> set.objects.asList().stream())
                .distinct()
                .toList());
    }

    public Labels objects() {
        return objects;
    }

    /** Returns the number of trials. */
    public int size() {
        return trials.length;
    }

    /** Returns the id of one of the two objects that were kept together. */
    public int first(int trial) {
        return Packed.first(trials[trial]);
    }

    /** Returns the id of the other object that was kept. */
    public int second(int trial) {
        return Packed.second(trials[trial]);
    }

    /** Returns the id of the odd one out. */
    public int odd(int trial) {
        return Packed.odd(trials[trial]);
    }

    /** Returns a number that two trials share just if they show the same three objects, whatever was chosen. */
    public long triple(int trial) {
        return Packed.triple(trials[trial]);
    }

    /** Returns each trial's participant, or nothing if they are unknown. */
    public List<String> participants() {
        return participants;
    }

    /** Says who answered each trial. */
    public Triplets withParticipants(List<String> names) {
        if (names.size() != size()) {
            throw new InvalidInputException("there are " + size() + " trials but " + names.size() + " participants");
        }
        return new Triplets(objects, trials, List.copyOf(names));
    }

    /**
     * Returns the same trials with ids that index {@code target}, which may have further objects. Labelled objects are
     * found by the rules of {@link Labels#find}. Numbered ones keep their ids.
     *
     * @throws InvalidInputException if an object of a trial is not in the target
     */
    public Triplets alignTo(Labels target) {
        if (target.equals(objects)) {
            return this;
        }
        requireFew(target.size());
        if (objects.isPositional()) {
            if (target.size() < objects.size()) {
                IntStream.range(0, size())
                        .forEach(trial -> pack(target, trial, new int[] {first(trial), second(trial), odd(trial)}));
            }
            return new Triplets(target, trials, participants);
        }
        if (target.isPositional()) {
            throw unlabelled(objects.get(0));
        }
        int[] ids = idsAmong(target);
        long[] moved = Arrays.stream(trials)
                .map(trial -> Packed.of(ids[Packed.first(trial)], ids[Packed.second(trial)], ids[Packed.odd(trial)]))
                .toArray();
        return new Triplets(target, moved, participants);
    }

    static InvalidInputException unlabelled(String example) {
        return new InvalidInputException("the trials name their objects, as in '" + example
                + "', but the rows to match them have no labels; give those rows a column of labels");
    }

    /** Only the objects that occur in a trial need a partner. */
    private int[] idsAmong(Labels target) {
        BitSet shown = new BitSet();
        for (int trial = 0; trial < size(); trial++) {
            shown.set(first(trial));
            shown.set(second(trial));
            shown.set(odd(trial));
        }
        int[] used = shown.stream().toArray();
        Labels.Match match = target.find(
                Labels.of(Arrays.stream(used).mapToObj(objects::get).toList()), "the list of objects", "the trials");
        int[] ids = new int[objects.size()];
        for (int i = 0; i < used.length; i++) {
            ids[used[i]] = match.sourceOf(i);
        }
        return ids;
    }

    /** Keeps the trials whose index passes a test, in order. */
    public Triplets where(IntPredicate keep) {
        BitSet kept = new BitSet(size());
        IntStream.range(0, size()).filter(keep).forEach(kept::set);
        long[] selected = new long[kept.cardinality()];
        for (int i = 0, trial = kept.nextSetBit(0); trial >= 0; trial = kept.nextSetBit(trial + 1)) {
            selected[i++] = trials[trial];
        }
        return new Triplets(
                objects,
                selected,
                participants.isEmpty()
                        ? participants
                        : kept.stream().mapToObj(participants::get).toList());
    }

    /** Removes each trial whose three objects are also shown together in {@code others}, such as a test set. */
    public Triplets without(Triplets others) {
        Labels all =
                objects.isPositional() == others.objects.isPositional() ? objectsOf(List.of(this, others)) : objects;
        long[] banned = Arrays.stream(others.alignTo(all).trials)
                .map(Packed::triple)
                .sorted()
                .toArray();
        return where(trial -> Arrays.binarySearch(banned, triple(trial)) < 0);
    }

    /** Trials to fit on, and trials with other triples to check the fit. */
    public record Split(Triplets training, Triplets validation) {}

    /**
     * Holds out each triple with probability {@code validationShare}, with all its answers, so that no triple is on both
     * sides. Neither side is empty.
     *
     * @throws InvalidInputException unless the share is between 0 and 1 and there are two different triples
     */
    public Split split(double validationShare, Seed seed) {
        if (!(validationShare > 0 && validationShare < 1)) {
            throw new InvalidInputException("the validation share must be between 0 and 1, not " + validationShare);
        }
        IntToLongFunction lot = trial -> seed.derive(triple(trial)).value() >>> 1;
        LongSummaryStatistics lots = IntStream.range(0, size()).mapToLong(lot).summaryStatistics();
        if (lots.getMin() >= lots.getMax()) {
            throw new InvalidInputException("trials of at least two different triples are needed to hold some out");
        }
        long highest = Math.max(lots.getMin(), Math.min(lots.getMax() - 1, (long) (validationShare * 0x1p63)));
        return new Split(
                where(trial -> lot.applyAsLong(trial) > highest), where(trial -> lot.applyAsLong(trial) <= highest));
    }

    @Override
    public String toString() {
        return size() + " trials among " + objects.size() + " objects";
    }
}
