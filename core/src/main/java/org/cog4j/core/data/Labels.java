package org.cog4j.core.data;

import java.text.Normalizer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;
import org.jspecify.annotations.Nullable;

/** The names of some items, in order and all different; or, for unlabelled items, only their number. Immutable. */
public final class Labels implements Iterable<String> {
    /** Orders names as people do, with runs of digits compared as numbers: {@code face2} before {@code face10}. */
    public static final Comparator<String> NATURAL_ORDER = NaturalOrder::compare;

    private enum Kind {
        NAMES,
        /** The row numbers that pandas and R save with unlabelled data. */
        ROW_NUMBERS,
        NONE
    }

    private final List<String> names;
    private final Kind kind;

    private Labels(List<String> names, Kind kind) {
        this.names = names;
        this.kind = kind;
    }

    /**
     * Labels items with these names, in Unicode's composed form (NFC), with plain spaces and none at the ends.
     *
     * @throws InvalidInputException if a name is blank or occurs twice
     */
    public static Labels of(List<String> names) {
        List<String> composed = names.stream().map(Labels::canonical).toList();
        Map<String, Integer> seen = new HashMap<>();
        for (int i = 0; i < composed.size(); i++) {
            String name = composed.get(i);
            if (name.isBlank()) {
                throw new InvalidInputException("item " + (i + 1) + " has an empty label");
            }
            Integer earlier = seen.putIfAbsent(name, i);
            if (earlier != null) {
                throw new InvalidInputException(
                        "items " + (earlier + 1) + " and " + (i + 1) + " have the same label '" + name + "'");
            }
        }
        return new Labels(composed, Kind.NAMES);
    }

    public static Labels of(String... names) {
        return of(List.of(names));
    }

    /** Returns a name as {@link #of} keeps it, so that its spellings can be told to be one. */
    public static String canonical(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC)
                .replace('\u00a0', ' ')
                .strip();
    }

    /** Names items by a prefix and their number from 1, padded with zeros to at least so many digits. */
    public static Labels numbered(String prefix, int count, int digits) {
        return of(IntStream.rangeClosed(1, count)
                .mapToObj(Integer::toString)
                .map(number -> prefix + "0".repeat(Math.max(0, digits - number.length())) + number)
                .toList());
    }

    /** Stands for {@code count} unlabelled items. They are shown as 1, 2, …, and matched by position. */
    public static Labels positional(int count) {
        if (count < 0) {
            throw new InvalidInputException("the number of items must not be negative, but is " + count);
        }
        return new Labels(numbers(1, count), Kind.NONE);
    }

    /** Unlabelled items, except beside items that are labelled with just these numbers. */
    static Labels rowNumbers(int first, int count) {
        return new Labels(numbers(first, count), Kind.ROW_NUMBERS);
    }

    private static List<String> numbers(int first, int count) {
        return IntStream.range(first, first + count).mapToObj(Integer::toString).toList();
    }

    /**
     * Refuses different names that differ only in letter case. "Face" beside "face" is more often a slip than a design, but "A"
     * beside "a" is not.
     *
     * @param where the names' place, for the message
     */
    public static void requireOneSpelling(Iterable<String> names, String where) {
        Map<String, String> spellings = new HashMap<>();
        for (String name : names) {
            String other = spellings.put(name.toLowerCase(Locale.ROOT), name);
            if (other != null && name.length() > 1) {
                throw new InvalidInputException("in " + where + ", '" + other + "' and '" + name
                        + "' differ only in letter case; spell them alike, or rename one if they are two");
            }
        }
    }

    public int size() {
        return names.size();
    }

    /** Returns the name of an item, or the number of an unlabelled one. */
    public String get(int index) {
        return names.get(index);
    }

    /** Tells whether the items are unlabelled, and so known only by their position. */
    public boolean isPositional() {
        return kind != Kind.NAMES;
    }

    public List<String> asList() {
        return names;
    }

    @Override
    public Iterator<String> iterator() {
        return names.iterator();
    }

    /** Returns the labels of these items. Unlabelled items stay so, and may repeat. */
    Labels select(int[] indices) {
        List<String> selected = DescriptorTable.pick(names, indices);
        return isPositional() ? positional(selected.size()) : of(selected);
    }

    /** Returns the index of each name, which must be spelled as it is here. */
    int[] indicesOf(List<String> wanted) {
        Map<String, Integer> places = new HashMap<>();
        names.forEach(name -> places.put(name, places.size()));
        int[] indices = wanted.stream()
                .mapToInt(name -> places.getOrDefault(canonical(name), -1))
                .toArray();
        List<String> absent = IntStream.range(0, indices.length)
                .filter(i -> indices[i] < 0)
                .mapToObj(wanted::get)
                .toList();
        if (!absent.isEmpty()) {
            throw new InvalidInputException(
                    "no item is labelled " + LabelMatcher.quote(absent) + "; there are " + this);
        }
        return indices;
    }

    /** As {@link #match(Labels, String, String)}, with neutral names for the two sides. */
    public Match match(Labels target) {
        return match(target, "the data", "the reference");
    }

    /**
     * Finds each item of {@code target} among these. If either side is unlabelled, items are matched by position.
     *
     * <p>Equal names match. Where that leaves items over, an image's file name stands for its label ({@code
     * images/1.jpg} for {@code 1}) and a whole number for its value ({@code 1.0} and {@code 01} for {@code 1}),
     * provided that all items then pair off one to one.
     *
     * @param owner what has these labels, for the message, such as a file's name
     * @param targetOwner what has the target's labels
     * @throws InvalidInputException naming the labels without a partner, or both sizes
     */
    public Match match(Labels target, String owner, String targetOwner) {
        boolean byPosition = isPositional() || target.isPositional();
        boolean numbersBesideNames = isPositional() != target.isPositional()
                && (kind == Kind.ROW_NUMBERS || target.kind == Kind.ROW_NUMBERS);
        if (!byPosition || numbersBesideNames) {
            int[] sources = LabelMatcher.pair(names, target.names);
            if (sources != null) {
                return new Match(sources, false);
            }
        }
        if (!byPosition) {
            throw new InvalidInputException(LabelMatcher.explain(names, owner, target.names, targetOwner));
        }
        if (size() != target.size()) {
            throw new InvalidInputException(
                    "there are " + size() + " items in " + owner + " but " + target.size() + " in " + targetOwner);
        }
        return new Match(IntStream.range(0, size()).toArray(), true);
    }

    /**
     * Finds each item of {@code target} among these, which may be more, and never by position. Names match as in {@link
     * #match(Labels, String, String)}, and a path also matches its own end ({@code images/1.jpg} and {@code 1.jpg}).
     *
     * @throws InvalidInputException naming the target's labels that have no partner, or several
     */
    public Match find(Labels target, String owner, String targetOwner) {
        return new Match(LabelFinder.find(names, owner, target.names, targetOwner), false);
    }

    /** Where the items of a target are found among other labels. */
    public static final class Match {
        private final int[] sources;
        private final boolean byPosition;

        private Match(int[] sources, boolean byPosition) {
            this.sources = sources;
            this.byPosition = byPosition;
        }

        /** Returns the index of the item that is the target's item {@code targetIndex}. */
        public int sourceOf(int targetIndex) {
            return sources[targetIndex];
        }

        /** Tells whether the order was assumed, because one side is unlabelled. Results should say so. */
        public boolean byPosition() {
            return byPosition;
        }

        int[] sources() {
            return sources;
        }

        /** Tells whether both sides have the same order. */
        boolean isIdentity() {
            return IntStream.range(0, sources.length).allMatch(i -> sources[i] == i);
        }
    }

    /** The labels that items take on when aligned to {@code target}: names are never given up for positions. */
    Labels alignedTo(Labels target, Match match) {
        if (!target.isPositional()) {
            return target;
        }
        return match.isIdentity()
                ? this
                : of(IntStream.range(0, size())
                        .mapToObj(i -> get(match.sourceOf(i)))
                        .toList());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Labels that
                && isPositional() == that.isPositional()
                && (isPositional() ? size() == that.size() : names.equals(that.names));
    }

    @Override
    public int hashCode() {
        return isPositional() ? size() : Objects.hash(names);
    }

    @Override
    public String toString() {
        return isPositional() ? size() + " unlabelled items" : LabelMatcher.quote(names);
    }
}
