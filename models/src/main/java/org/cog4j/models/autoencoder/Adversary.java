package org.cog4j.models.autoencoder;

import java.util.List;
import java.util.Map;
import org.cog4j.core.layer.Dense;
import org.cog4j.core.layer.Layer;
import org.cog4j.core.layer.Pass;
import org.cog4j.core.layer.Sequential;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Parameter;
import org.cog4j.core.tensor.Tensor;

/**
 * Makhzani et al.'s game: a discriminator learns to tell the prior's draws from the encoder's, and the encoder learns to
 * fool it. Each player's loss holds the other fixed, so that one step on their sum moves both.
 */
final class Adversary implements PriorLoss {
    private static final int HIDDEN = 256;

    /**
     * Images vary in fewer ways than there are latents, so only noise can fill the prior. Without a penalty on |ln σ| the
     * encoder turns its noise off, and then cannot win the game.
     */
    private static final float NOISE_WEIGHT = 0.2f;

    /** Gives the log odds that latents come from the prior. */
    private final Layer discriminator;

    private final float weight;

    Adversary(int latents, float weight, Seed seed) {
        this.weight = weight;
        discriminator = Sequential.of(
                // With the squares it sees a wrong variance at once, which ReLUs alone are slow to learn.
                (z, pass) -> Tensor.concatenate(List.of(z, z.square().plus(-1).times(0.5f)), 1),
                Dense.of(2 * latents, HIDDEN, seed.derive(0)),
                Layer.relu(),
                Dense.of(HIDDEN, 1, seed.derive(1)));
    }

    @Override
    public Tensor of(Posterior posterior, Tensor z, Pass pass) {
        int batch = z.length(0);
        Tensor prior = Tensor.normal(pass.nextSeed(), z.shape());
        Tensor odds = discriminator.forward(Tensor.concatenate(List.of(prior, z.detached()), 0), pass);
        Tensor telling = surprise(odds.slice(0, 0, batch))
                .plus(surprise(odds.slice(0, batch, 2 * batch).negated()));
        Tensor fooling = surprise(discriminator.forward(z, Pass.inference()));
        Tensor silence = posterior.logDeviation().abs().sum().times(NOISE_WEIGHT / batch);
        return telling.plus(fooling.plus(silence).times(weight));
    }

    @Override
    public Map<String, Parameter> parameters() {
        return discriminator.parameters();
    }

    /** Returns the mean of −ln p. */
    private static Tensor surprise(Tensor logOdds) {
        return logOdds.negated().softplus().mean();
    }
}
