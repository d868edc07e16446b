package org.cog4j.models.vision;

import org.cog4j.core.safetensors.FloatArray;
import org.cog4j.core.tensor.Tensor;

/**
 * A dense layer that gets one row for each image. Its weights stay in PyTorch's order, [outputs, inputs], and are read
 * in place: VGG's first has 400 MB of them, and it is far cheaper to transpose the batch.
 */
record Dense(Tensor weight, Tensor bias) {
    static Dense take(SavedWeights weights, String name, int inputs) {
        FloatArray matrix = weights.takeMatrix(name + ".weight", SavedWeights.ANY, inputs);
        return new Dense(SavedWeights.tensor(matrix).keep(), weights.takeTensor(name + ".bias", matrix.shape()[0]));
    }

    Tensor apply(Tensor rows) {
        return weight.matmul(rows.permute(1, 0)).permute(1, 0).plus(bias);
    }
}
