package org.cog4j.models.readout;

import java.util.Arrays;
import java.util.List;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.layer.Layer;
import org.cog4j.core.layer.Pass;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Rows;
import org.cog4j.core.regression.LinearModel;
import org.cog4j.core.regression.Spread;
import org.cog4j.core.regression.Standardized;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.core.train.Losses;
import org.cog4j.core.work.Parallel;

/** What a perceptron learns: standardised features and targets in float32, and the loss between them. */
final class Lesson {
    private static final int VALUES_AT_ONCE = 1 << 18;

    private final Standardized features;
    private final boolean classifies;
    private final boolean absolute;
    private final double[] centres;
    private final double[] spreads;
    private final float[][] inputs;
    private final float[][] outputs;

    Lesson(Patterns features, Patterns targets, boolean classifies, boolean absolute) {
        this.features = Standardized.of(features);
        this.classifies = classifies;
        this.absolute = absolute;
        double[][] columns = Matrices.transpose(Matrices.toArray(targets));
        centres = new double[columns.length];
        spreads = new double[columns.length];
        Arrays.fill(spreads, 1);
        for (int k = 0; k < columns.length && !classifies; k++) {
            Spread spread = absolute ? Spread.robust(columns[k]) : Spread.standard(columns[k]);
            centres[k] = spread.centre();
            spreads[k] = spread.size();
            columns[k] = spread.scale(columns[k]);
        }
        inputs = toFloats(this.features);
        outputs = toFloats(Rows.of(Matrices.transpose(columns)));
    }

    private static float[][] toFloats(Rows rows) {
        float[][] floats = new float[rows.rows()][];
        int bands = Math.min(floats.length, 32);
        Parallel.forEach(bands, band -> {
            double[] row = new double[rows.columns()];
            for (int item = band; item < floats.length; item += bands) {
                rows.copyRow(item, 0, row.length, row);
                floats[item] = new float[row.length];
                for (int j = 0; j < row.length; j++) {
                    floats[item][j] = (float) row[j];
                }
            }
        });
        return floats;
    }

    int channels() {
        return inputs[0].length;
    }

    int outputs() {
        return outputs[0].length;
    }

    Tensor loss(Layer network, int[] items, Pass pass) {
        Tensor scores = network.forward(gather(inputs, items), pass);
        Tensor truth = gather(outputs, items);
        if (!classifies) {
            return absolute ? Losses.meanAbsoluteError(scores, truth) : Losses.meanSquaredError(scores, truth);
        }
        return outputs() == 1 ? Losses.binaryCrossEntropy(scores, truth) : Losses.crossEntropy(scores, truth);
    }

    /** Returns the mean loss of any number of items, without training. */
    double judge(Layer network, int[] items) {
        int batch = Math.max(16, VALUES_AT_ONCE / Math.max(256, channels()));
        double sum = 0;
        try (Scope all = Scope.open()) {
            for (int from = 0; from < items.length; from += batch) {
                try (Scope one = Scope.open()) {
                    int[] some = Arrays.copyOfRange(items, from, Math.min(items.length, from + batch));
                    sum += (double) loss(network, some, Pass.inference()).item() * some.length;
                }
            }
        }
        return sum / items.length;
    }

    private static Tensor gather(float[][] rows, int[] items) {
        int width = rows[0].length;
        float[] values = new float[items.length * width];
        for (int i = 0; i < items.length; i++) {
            System.arraycopy(rows[items[i]], 0, values, i * width, width);
        }
        return Tensor.of(values, items.length, width);
    }

    /** Folds the scaling of the features into the first layer, and that of the targets into the last. */
    LinearModel inOriginalUnits(double[][] weights, double[] intercepts, boolean isFirst, boolean isLast) {
        for (int k = 0; k < weights.length && isLast; k++) {
            double spread = spreads[k];
            weights[k] =
                    Arrays.stream(weights[k]).map(weight -> weight * spread).toArray();
            intercepts[k] = intercepts[k] * spread + centres[k];
        }
        return isFirst ? features.inOriginalUnits(weights, intercepts) : LinearModel.of(weights, intercepts, List.of());
    }
}
