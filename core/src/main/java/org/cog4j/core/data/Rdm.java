package org.cog4j.core.data;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import org.cog4j.core.format.internal.Numbers;
import org.cog4j.core.io.InvalidInputException;
import org.jspecify.annotations.Nullable;

/**
 * A representational dissimilarity matrix: a dissimilarity for each pair of K labelled conditions. It is held as the
 * upper triangle without the diagonal, row by row: (0,1), (0,2), …, (K−2,K−1). NaN marks a missing pair. Immutable.
 */
public final class Rdm {
    /** The most conditions whose pairs fit in one array. */
    static final int MAX_CONDITIONS = 65_536;

    private final String name;
    private final Labels labels;
    private final double[] upper;

    /** Keeps the array, which nobody may change afterwards. */
    Rdm(String name, Labels labels, double[] upper) {
        int size = labels.size();
        if (upper.length != pairsOf(size)) {
            throw new InvalidInputException(
                    size + " conditions have " + pairsOf(size) + " pairs, but '" + name + "' has " + upper.length);
        }
        for (int i = 0, pair = 0; i < size; i++) {
            for (int j = i + 1; j < size; j++) {
                if (Double.isInfinite(upper[pair++])) {
                    throw new InvalidInputException("in '" + name + "', the dissimilarity of '" + labels.get(i)
                            + "' and '" + labels.get(j) + "' is infinite");
                }
            }
        }
        this.name = name;
        this.labels = labels;
        this.upper = upper;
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
        int size = size();
        long row = Math.min(Objects.checkIndex(i, size), Objects.checkIndex(j, size));
        return i == j ? 0 : upper[(int) (row * (2L * size - row - 1) / 2 + Math.max(i, j) - row - 1)];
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

    public Rdm withName(String newName) {
        return new Rdm(newName, labels, upper);
    }

    /** Renames the conditions, leaving the values in place. */
    public Rdm withLabels(Labels newLabels) {
        return new Rdm(name, newLabels, upper);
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
        return match.isIdentity()
                ? withLabels(aligned)
                : of(name, aligned, (i, j) -> get(match.sourceOf(i), match.sourceOf(j)));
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
