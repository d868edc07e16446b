package org.cog4j.metrics.rsa;

import java.util.stream.IntStream;
import org.cog4j.core.matrix.Vectors;

/** A model's components on all retained pairs, ready to be restricted to samples and mixed. */
final class PreparedModel {
    final RdmModel model;
    private final RdmVector[] vectors;
    /** The components as given; none for a model that never mixes them. */
    private final double[][] values;

    PreparedModel(RdmModel model, RdmSpace whole) {
        this.model = model;
        this.vectors = whole.vectors(model.components());
        boolean mixes = model.kind() == RdmModel.Kind.INTERPOLATED || model.kind() == RdmModel.Kind.WEIGHTED;
        this.values = model.components().stream()
                .filter(component -> mixes)
                .map(whole.pairs.retained()::of)
                .toArray(double[][]::new);
    }

    int size() {
        return vectors.length;
    }

    RdmVector component(int c, RdmSpace sample) {
        return sample.restrict(vectors[c]);
    }

    double[] values(int c, RdmSpace sample) {
        return sample.pairs.pick(values[c]);
    }

    RdmVector predict(double[] weights, RdmSpace sample) {
        int[] used = IntStream.range(0, size()).filter(c -> weights[c] != 0).toArray();
        if (used.length == 1) {
            return component(used[0], sample);
        }
        double[] sum = new double[sample.pairs.size()];
        for (int c : used) {
            Vectors.addScaled(values(c, sample), weights[c], sum);
        }
        return sample.vector(sum);
    }
}
