package org.cog4j.core.triplet;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.ReadOptions;
import org.cog4j.core.io.InvalidInputException;
import org.jspecify.annotations.Nullable;

/**
 * Each object's weight on each of some dimensions. The similarity of two objects is the inner product of their rows. All
 * weights are finite, and each may have a standard deviation. Immutable.
 */
public final class Embedding {
    private final Patterns weights;
    private final @Nullable Patterns uncertainty;

    private Embedding(Patterns weights, @Nullable Patterns uncertainty) {
        this.weights = weights;
        this.uncertainty = uncertainty;
    }

    /**
     * Takes each channel, such as a network's feature, as a dimension.
     *
     * @throws InvalidInputException naming the object with a value that is NaN or infinite
     */
    public static Embedding of(Patterns weights) {
        return new Embedding(weights.requireFinite(), null);
    }

    /** Copies one row per object. */
    public static Embedding of(Labels objects, double[][] weights) {
        return of(Patterns.of(objects, weights));
    }

    /** Reads one row per object, from any format of {@link Patterns}. */
    public static Embedding read(Path file) {
        return read(file, ReadOptions.DEFAULT);
    }

    /** As {@link #read(Path)}, with a choice of the column that labels the rows. */
    public static Embedding read(Path file, ReadOptions options) {
        Patterns weights = Patterns.read(file, options);
        try {
            return of(weights);
        } catch (InvalidInputException e) {
            throw InvalidInputException.in(file, String.valueOf(e.getMessage()));
        }
    }

    /** Saves the weights, as {@link Patterns#write} does. The {@link #uncertainty} takes a file of its own. */
    public void write(Path file) {
        weights.write(file);
    }

    /** Adds each weight's standard deviation. Rows are matched by label, and columns by name where both have names. */
    public Embedding withUncertainty(Patterns deviations) {
        if (deviations.columns() != dimensions()) {
            throw new InvalidInputException(
                    "there are " + dimensions() + " dimensions but uncertainties for " + deviations.columns());
        }
        boolean named =
                !deviations.channelNames().isEmpty() && !weights.channelNames().isEmpty();
        Patterns aligned = (named ? deviations.selectChannels(weights.channelNames()) : deviations)
                .requireFinite()
                .alignTo(objects());
        for (int object = 0; object < aligned.rows(); object++) {
            if (Arrays.stream(aligned.row(object)).anyMatch(deviation -> deviation < 0)) {
                throw new InvalidInputException("item '" + objects().get(object) + "' has a negative uncertainty");
            }
        }
        return new Embedding(weights, aligned);
    }

    public Labels objects() {
        return weights.labels();
    }

    public int dimensions() {
        return weights.columns();
    }

    public double get(int object, int dimension) {
        return weights.get(object, dimension);
    }

    /** Returns the inner product of two objects' weights. */
    public double similarity(int object, int other) {
        double sum = 0;
        for (int dimension = 0; dimension < dimensions(); dimension++) {
            sum += get(object, dimension) * get(other, dimension);
        }
        return sum;
    }

    /** Returns a copy of all objects' weights on one dimension. */
    public double[] dimension(int dimension) {
        return weights.column(dimension);
    }

    /** Returns the weights, with a row for each object. */
    public Patterns weights() {
        return weights;
    }

    /** Returns the weights' standard deviations, if they are known. */
    public Optional<Patterns> uncertainty() {
        return Optional.ofNullable(uncertainty);
    }

    /** Returns each dimension's importance: the sum of its absolute weights. */
    public double[] importance() {
        double[] sums = new double[dimensions()];
        double[] row = new double[sums.length];
        for (int object = 0; object < weights.rows(); object++) {
            weights.copyRow(object, 0, row.length, row);
            for (int d = 0; d < row.length; d++) {
                sums[d] += Math.abs(row[d]);
            }
        }
        return sums;
    }

    /** Keeps these dimensions, in this order. */
    public Embedding selectDimensions(int... indices) {
        for (int index : indices) {
            if (index < 0 || index >= dimensions()) {
                throw new InvalidInputException(
                        "there is no dimension " + index + "; they run from 0 to " + (dimensions() - 1));
            }
        }
        return new Embedding(select(weights, indices), uncertainty == null ? null : select(uncertainty, indices));
    }

    private static Patterns select(Patterns all, int[] columns) {
        Patterns.Builder selected = Patterns.builder(all.labels());
        for (int i = 0; i < all.rows(); i++) {
            double[] row = all.row(i);
            selected.add(
                    Arrays.stream(columns).mapToDouble(column -> row[column]).toArray());
        }
        List<String> names = all.channelNames();
        return names.isEmpty()
                ? selected.build()
                : selected.build()
                        .withChannelNames(
                                Arrays.stream(columns).mapToObj(names::get).toList());
    }

    /** Keeps these objects, in this order. */
    public Embedding selectObjects(int... ids) {
        return new Embedding(weights.selectRows(ids), uncertainty == null ? null : uncertainty.selectRows(ids));
    }

    /** Puts the objects in the order of {@code target}, by the rules of {@link Labels#match}. */
    public Embedding alignTo(Labels target) {
        return new Embedding(weights.alignTo(target), uncertainty == null ? null : uncertainty.alignTo(target));
    }

    @Override
    public String toString() {
        return weights.rows() + " objects in " + dimensions() + " dimensions";
    }
}
