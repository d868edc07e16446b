package org.cog4j.core.data;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.DoubleStream;
import org.cog4j.core.format.internal.Numbers;
import org.cog4j.core.io.InvalidInputException;
import org.jspecify.annotations.Nullable;

/**
 * A representational dissimilarity matrix: a dissimilarity for each pair of K labelled conditions. It is held as the
 * upper triangle without the diagonal, row by row: (0,1), (0,2), …, (K−2,K−1). NaN marks a missing pair. The RDM
 * and its conditions may carry descriptors, such as a subject and categories, which every operation keeps. Immutable.
 */
public final class Rdm {
    /** The descriptor that says what the dissimilarities are; rsatoolbox's {@code dissimilarity_measure}. */
    public static final String MEASURE = "measure";

    /** The most conditions whose pairs fit in one array. */
    static final int MAX_CONDITIONS = 65_536;

    private final String name;
    private final Labels labels;
    private final double[] upper;
    private final RdmDescriptors descriptors;

    /** Keeps the array, which nobody may change afterwards. */
    Rdm(String name, Labels labels, double[] upper) {
        this(name, labels, upper, RdmDescriptors.NONE);
        for (int pair = 0; pair < upper.length; pair++) {
            if (Double.isInfinite(upper[pair])) {
                throw new InvalidInputException(describePair(pair) + " is infinite");
            }
        }
    }

    private Rdm(String name, Labels labels, double[] upper, RdmDescriptors descriptors) {
        int size = labels.size();
        if (upper.length != pairsOf(size)) {
            throw new InvalidInputException(
                    size + " conditions have " + pairsOf(size) + " pairs, but '" + name + "' has " + upper.length);
        }
        this.name = name;
        this.labels = labels;
        this.upper = upper;
        this.descriptors = descriptors;
    }

    /** Gives the dissimilarity of conditions {@code i} and {@code j}. */
    @FunctionalInterface
    public interface Dissimilarity {
        double between(int i, int j);
    }

    /** Copies an upper triangle, given row by row. */
    public static Rdm of(String name, Labels labels, double[] upperTriangle) {
        return new Rdm(name, labels, upperTriangle.clone());
    }

    /** Asks for each pair {@code i < j} once, row by row, on the calling thread. */
    public static Rdm of(String name, Labels labels, Dissimilarity dissimilarity) {
        int size = labels.size();
        double[] upper = new double[pairsOf(size)];
        for (int i = 0, pair = 0; i < size; i++) {
            for (int j = i + 1; j < size; j++) {
                upper[pair++] = dissimilarity.between(i, j);
            }
        }
        return new Rdm(name, labels, upper);
    }

    /**
     * Takes a whole matrix, asking for any row and column. It must be symmetric with zeros on its diagonal, but for
     * rounding. The diagonal may be NaN, and one whole triangle NaN or zero.
     *
     * @throws InvalidInputException naming the first cell that does not fit
     */
    public static Rdm ofSquare(String name, Labels labels, Dissimilarity matrix) {
        return SquareMatrix.toRdm(name, labels, matrix);
    }

    /** Returns a model that is 0 within a category and 1 between two. A condition of an empty category has no pairs. */
    public static Rdm categorical(String name, Labels labels, List<String> categories) {
        Map<String, List<String>> described =
                new DescriptorTable("condition", labels.size(), Map.of()).with(name, categories);
        List<String> kinds = categories.stream().map(Labels::canonical).toList();
        return of(
                        name,
                        labels,
                        (i, j) -> kinds.get(i).isEmpty() || kinds.get(j).isEmpty()
                                ? Double.NaN
                                : kinds.get(i).equals(kinds.get(j)) ? 0 : 1)
                .describedBy(RdmDescriptors.NONE.withConditions(described));
    }

    /** Returns the place of two different conditions in the upper triangle. */
    static int pairOf(int i, int j, int conditions) {
        long row = Math.min(i, j);
        return (int) (row * (2L * conditions - row - 1) / 2 + Math.max(i, j) - row - 1);
    }

    /** Returns K(K−1)/2 for K conditions. */
    static int pairsOf(int conditions) {
        if (conditions < 2 || conditions > MAX_CONDITIONS) {
            throw new InvalidInputException("an RDM needs 2 to " + MAX_CONDITIONS + " conditions, not " + conditions);
        }
        return (int) ((long) conditions * (conditions - 1) / 2);
    }

    public String name() {
        return name;
    }

    public Labels labels() {
        return labels;
    }

    /** Returns the number of conditions, K. */
    public int size() {
        return labels.size();
    }

    /** Returns the number of pairs, K(K−1)/2, missing ones included. */
    public int pairs() {
        return upper.length;
    }

    /** Returns the dissimilarity of two conditions, in either order; 0 for a condition and itself. */
    public double get(int i, int j) {
        int pair = pairOf(Objects.checkIndex(i, size()), Objects.checkIndex(j, size()), size());
        return i == j ? 0 : upper[pair];
    }

    /** Returns one value of the upper triangle. */
    public double pair(int index) {
        return upper[index];
    }

    /** Returns a copy of the upper triangle, row by row. */
    public double[] upperTriangle() {
        return upper.clone();
    }

    Numbers heldTriangle() {
        return Numbers.of(upper);
    }

    /** Returns the values of the pairs that are not missing. */
    DoubleStream present() {
        return Arrays.stream(upper).filter(value -> !Double.isNaN(value));
    }

    String describePair(int pair) {
        int i = 0;
        while (pairOf(i, size() - 1, size()) < pair) {
            i++;
        }
        int j = i + 1 + pair - pairOf(i, i + 1, size());
        return "in '" + name + "', the dissimilarity of '" + labels.get(i) + "' and '" + labels.get(j) + "'";
    }

    /** Returns what is known of the RDM as a whole, such as its subject, session and {@link #MEASURE}. */
    public Map<String, String> descriptors() {
        return descriptors.own();
    }

    /** Returns each descriptor's value for each condition. */
    public Map<String, List<String>> conditionDescriptors() {
        return descriptors.conditions();
    }

    DescriptorTable conditionTable() {
        return new DescriptorTable("condition", size(), conditionDescriptors());
    }

    public Rdm withName(String newName) {
        return new Rdm(newName, labels, upper, descriptors);
    }

    /** Renames the conditions, leaving the values in place. */
    public Rdm withLabels(Labels newLabels) {
        return new Rdm(name, newLabels, upper, descriptors);
    }

    /** Adds or replaces a descriptor of the RDM; an empty value removes it. */
    public Rdm withDescriptor(String descriptor, String value) {
        return describedBy(descriptors.with(descriptor, value));
    }

    /** Adds or replaces a descriptor of the conditions. Unlike labels, its values may repeat. */
    public Rdm withConditionDescriptor(String descriptor, List<String> values) {
        return describedBy(descriptors.withConditions(conditionTable().with(descriptor, values)));
    }

    Rdm describedBy(RdmDescriptors others) {
        return new Rdm(name, labels, upper, others);
    }

    Rdm withValues(double[] values) {
        return new Rdm(name, labels, values).describedBy(descriptors);
    }

    /** Returns the RDM of the conditions with these labels, in this order. */
    public Rdm selectConditions(List<String> wanted) {
        return Rdms.of(this).selectConditions(wanted).get(0);
    }

    public Rdm transform(RdmTransform transform) {
        return Rdms.of(this).transform(transform).get(0);
    }

    /** Puts the conditions in the order of {@code target}, by the rules of {@link Labels#match}. */
    public Rdm alignTo(Labels target) {
        return alignTo(target, "the reference");
    }

    /** As {@link #alignTo(Labels)}; a message calls the other side {@code targetOwner}, such as "the images". */
    public Rdm alignTo(Labels target, String targetOwner) {
        Labels.Match match = labels.match(target, "'" + name + "'", targetOwner);
        return reorder(labels.alignedTo(target, match), match);
    }

    Rdm reorder(Labels aligned, Labels.Match match) {
        return match.isIdentity() ? withLabels(aligned) : select(aligned, match.sources());
    }

    /** The conditions must all differ. */
    Rdm select(Labels selected, int[] conditions) {
        return of(name, selected, (i, j) -> get(conditions[i], conditions[j]))
                .describedBy(descriptors.withConditions(conditionTable().select(conditions)));
    }

    /** Saves this RDM as {@link Rdms#write} does. */
    public void write(Path file) {
        Rdms.of(this).write(file);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rdm that
                && name.equals(that.name)
                && labels.equals(that.labels)
                && descriptors.equals(that.descriptors)
                && Arrays.equals(upper, that.upper);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, labels, Arrays.hashCode(upper));
    }

    @Override
    public String toString() {
        return "RDM '" + name + "' of " + size() + " conditions";
    }
}
