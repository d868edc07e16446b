package org.cog4j.core.train;

import org.cog4j.core.tensor.Parameter;
import org.cog4j.core.tensor.Tensor;

/** One update of {@link Optimizer.Muon}. */
final class MuonStep {
    private static final float MOMENTUM = 0.95f;
    private static final int ITERATIONS = 5;

    private MuonStep() {}

    /** Returns the new weights, and updates the velocity. */
    static Tensor take(Optimizer.Muon muon, Tensor weights, Tensor gradient, Parameter velocity, double rate) {
        velocity.assign(velocity.value().times(MOMENTUM).plus(gradient));
        Tensor direction = velocity.value().times(MOMENTUM).plus(gradient).reshape(-1, weights.length(3));
        double gain = Math.sqrt(Math.max(1, (double) direction.length(1) / direction.length(0)));
        return weights.times((float) (1 - rate * muon.others().weightDecay()))
                .minus(orthogonalised(direction).reshape(weights.shape()).times((float) (rate * gain)));
    }

    /**
     * Newton and Schulz's iteration X ← X·(a + b·G + c·G²), for G = XᵀX, with Jordan's coefficients. It brings each singular
     * value to about 0.7 to 1.2. The factors are multiplied first, since they are much smaller than X.
     */
    static Tensor orthogonalised(Tensor matrix) {
        Tensor x = matrix.dividedBy(matrix.square().sum().sqrt().plus(1e-12f));
        Tensor gram = x.permute(1, 0).matmul(x);
        Tensor a = diagonal(3.4445f, x.length(1));
        Tensor product = a;
        for (int i = 0; i < ITERATIONS; i++) {
            Tensor factor = a.plus(gram.times(-4.775f)).plus(gram.matmul(gram).times(2.0315f));
            product = i == 0 ? factor : product.matmul(factor);
            gram = i == ITERATIONS - 1 ? gram : factor.matmul(gram).matmul(factor);
        }
        return x.matmul(product);
    }

    private static Tensor diagonal(float value, int size) {
        float[] values = new float[size * size];
        for (int i = 0; i < size; i++) {
            values[i * size + i] = value;
        }
        return Tensor.of(values, size, size);
    }
}
