package org.cog4j.models.autoencoder;

import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Tensor;

/** The encoder's q(z | x) for a batch: independent Gaussians, with parameters of shape [batch, latents]. */
record Posterior(Tensor mean, Tensor logDeviation) {
    /** Draws z = μ + σ·ε, through which gradients reach μ and σ. */
    Tensor draw(Seed seed) {
        return mean.plus(logDeviation.exp().times(Tensor.normal(seed, mean.shape())));
    }

    /** Returns the mean over images of KL(q ‖ N(0, I)) = Σ (μ² + σ² − 1) / 2 − ln σ. */
    Tensor divergenceFromPrior() {
        return mean.square()
                .plus(logDeviation.times(2).exp())
                .plus(-1)
                .times(0.5f)
                .minus(logDeviation)
                .sum()
                .times(1f / mean.length(0));
    }
}
