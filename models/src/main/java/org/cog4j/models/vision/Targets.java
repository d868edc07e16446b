package org.cog4j.models.vision;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Tensor;

/** What a network is trained to give: probabilities as they are, or quantities standardised so that units do not matter. */
final class Targets {
    /** Keeps the first logit finite when all targets are 0, or all 1. */
    private static final double LEAST_RATE = 1e-3;

    private final Patterns values;
    private final boolean probabilities;
    private final double[] means;
    private final double[] deviations;

    Targets(Patterns values, FineTuner.Loss loss) {
        this.values = values;
        probabilities = loss.givesProbabilities();
        means = new double[values.columns()];
        deviations = new double[values.columns()];
        for (int output = 0; output < means.length; output++) {
            double[] column = checkedColumn(output);
            double mean = Arrays.stream(column).average().orElseThrow();
            double variance = Arrays.stream(column)
                    .map(value -> (value - mean) * (value - mean))
                    .average()
                    .orElseThrow();
            means[output] = mean;
            deviations[output] = variance > 0 ? Math.sqrt(variance) : 1;
        }
    }

    /** Returns the targets of some items in the network's units, of shape [items, outputs]. */
    Tensor of(int[] items) {
        int outputs = means.length;
        return vector(items.length * outputs, at -> {
                    int output = at % outputs;
                    return (values.get(items[at / outputs], output) - offset(output)) / unit(output);
                })
                .reshape(items.length, outputs);
    }

    /** Returns the best outputs of a network that does not look at the image. */
    Tensor bestConstant() {
        return vector(means.length, output -> {
            double rate = Math.max(LEAST_RATE, Math.min(1 - LEAST_RATE, means[output]));
            return probabilities ? Math.log(rate / (1 - rate)) : 0;
        });
    }

    Tensor offsets() {
        return vector(means.length, this::offset);
    }

    Tensor units() {
        return vector(means.length, this::unit);
    }

    /** Depends on every value and its place. */
    String digest() {
        Seed digest = Seed.of(0);
        for (int item = 0; item < values.rows(); item++) {
            for (double value : values.row(item)) {
                digest = digest.derive(Double.doubleToLongBits(value));
            }
        }
        return Long.toHexString(digest.value());
    }

    private double offset(int output) {
        return probabilities ? 0 : means[output];
    }

    private double unit(int output) {
        return probabilities ? 1 : deviations[output];
    }

    private double[] checkedColumn(int output) {
        return IntStream.range(0, values.rows())
                .mapToDouble(item -> {
                    double value = values.get(item, output);
                    if (!(probabilities ? value >= 0 && value <= 1 : Double.isFinite(value))) {
                        throw new InvalidInputException("target " + (output + 1) + " of '"
                                + values.labels().get(item) + "' is " + value + ", but must be "
                                + (probabilities ? "from 0 to 1 for binary cross-entropy" : "finite"));
                    }
                    return value;
                })
                .toArray();
    }

    private static Tensor vector(int length, IntToDoubleFunction value) {
        float[] values = new float[length];
        for (int i = 0; i < length; i++) {
            values[i] = (float) value.applyAsDouble(i);
        }
        return Tensor.of(values, length);
    }
}
