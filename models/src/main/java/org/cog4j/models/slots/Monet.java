package org.cog4j.models.slots;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.cog4j.core.layer.Convolution;
import org.cog4j.core.layer.Dense;
import org.cog4j.core.layer.Layer;
import org.cog4j.core.layer.Network;
import org.cog4j.core.layer.Pass;
import org.cog4j.core.layer.Sequential;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Parameter;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.models.internal.unet.Decoder;
import org.cog4j.models.internal.unet.Encoder;

/** Burgess et al. (2019): attention takes one part after another from what is left, and a VAE redraws each. */
final class Monet implements Decomposer {
    private static final List<Integer> WIDTHS = List.of(16, 32, 32);
    private static final int LATENTS = 16;
    private static final float FIRST_DEVIATION = 0.09f;
    private static final float OTHER_DEVIATION = 0.11f;

    /** The weight of both divergences: the paper's β and γ. */
    private static final float PENALTY = 0.5f;

    private final int side;
    private final int slots;
    private final float[] deviations;
    private final Encoder attentionDown;
    private final Decoder attentionUp;
    private final Layer encoder;
    private final BroadcastDecoder decoder;

    Monet(int side, int slots, Seed seed) {
        this.side = side;
        this.slots = slots;
        deviations = new float[slots];
        Arrays.fill(deviations, OTHER_DEVIATION);
        deviations[0] = FIRST_DEVIATION;
        attentionDown = new Encoder(4, 1, WIDTHS, seed.derive("down"));
        attentionUp = new Decoder(WIDTHS, 1, seed.derive("up"));
        encoder = Sequential.of(
                Convolution.of(4, 16, 3, 2, seed.derive(0)).withRelu(),
                Convolution.of(16, 32, 3, 2, seed.derive(1)).withRelu(),
                Convolution.of(32, 32, 3, 2, seed.derive(2)).withRelu(),
                Convolution.of(32, 64, side / 8, side / 8, seed.derive(3)).withRelu(),
                Layer.flatten(),
                Layer.quiet(Dense.of(64, 2 * LATENTS, seed.derive(4))));
        decoder = new BroadcastDecoder(LATENTS, side, seed.derive("decoder"));
    }

    @Override
    public Parts explain(Tensor images, Pass pass) {
        int batch = images.length(0);
        Tensor input = images.plus(-0.5f).times(4);
        Tensor logMasks = attend(input, pass);
        Tensor masks = logMasks.exp();

        Tensor copies = input.reshape(batch, 1, -1).broadcastTo(batch, slots, 3 * side * side);
        Tensor posterior = encoder.forward(beside(copies, masks), pass).reshape(batch, slots, -1);
        Tensor mean = posterior.slice(2, 0, LATENTS);
        Tensor logVariance = posterior.slice(2, LATENTS, 2 * LATENTS);
        Tensor latents = pass.isTraining()
                ? mean.plus(logVariance.times(0.5f).exp().times(Tensor.normal(pass.nextSeed(), mean.shape())))
                : mean;
        Tensor drawn = decoder.draw(latents, pass);
        Tensor colours = drawn.slice(2, 0, 3).plus(0.5f);

        Tensor latentDivergence = mean.square()
                .plus(logVariance.exp())
                .minus(logVariance)
                .plus(-1)
                .sum()
                .times(0.5f);
        Tensor maskDivergence =
                masks.times(logMasks.minus(drawn.slice(2, 3, 4).logSoftmax(1))).sum();
        Tensor loss = latentDivergence
                .plus(maskDivergence)
                .times(PENALTY)
                .minus(Decomposer.logLikelihood(images, colours, logMasks, deviations));
        return new Parts(masks, colours, loss.times(1f / images.size()));
    }

    /** Returns log m, [batch, slots, 1, pixels]. The last slot takes what is left of the scope. */
    private Tensor attend(Tensor input, Pass pass) {
        Tensor logScope = Tensor.zeros(input.length(0), 1, 1, side * side);
        List<Tensor> logMasks = new ArrayList<>();
        for (int slot = 1; slot < slots; slot++) {
            Tensor logit = attentionUp
                    .forward(attentionDown.forward(beside(input, logScope.exp()), pass), pass)
                    .reshape(logScope.shape());
            logScope = logScope.minus(logit.softplus());
            logMasks.add(logScope.plus(logit));
        }
        logMasks.add(logScope);
        return Tensor.concatenate(logMasks, 1);
    }

    /** Adds a mask to images as a fourth channel. */
    private Tensor beside(Tensor images, Tensor masks) {
        return Tensor.concatenate(
                List.of(images.reshape(-1, side, side, 3), masks.times(2).reshape(-1, side, side, 1)), 3);
    }

    @Override
    public Map<String, Parameter> parameters() {
        return Network.parametersOf(new TreeMap<>(
                Map.of("down", attentionDown, "up", attentionUp, "encoder", encoder, "decoder", decoder)));
    }
}
