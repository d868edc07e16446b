package org.cog4j.models.slots;

import org.cog4j.core.layer.Network;
import org.cog4j.core.layer.Pass;
import org.cog4j.core.tensor.Tensor;

/** A network that explains an image as a few masked parts. Images are [batch, side, side, 3], from 0 to 1. */
interface Decomposer extends Network {
    /**
     * An explanation.
     *
     * @param masks [batch, slots, 1, pixels], summing to 1 over the slots
     * @param colours [batch, slots, 3, pixels]
     * @param loss what training minimises
     */
    record Parts(Tensor masks, Tensor colours, Tensor loss) {}

    Parts explain(Tensor images, Pass pass);

    /** Sums log Σ m · N(pixel; colour, deviation²) over the pixels, without the constant. Takes a deviation for each slot. */
    static Tensor logLikelihood(Tensor images, Tensor colours, Tensor logMasks, float[] deviations) {
        Tensor spread = Tensor.of(deviations, deviations.length, 1, 1);
        Tensor planes = images.permute(0, 3, 1, 2).reshape(images.length(0), 1, 3, -1);
        Tensor squares = colours.minus(planes).square().sum(2);
        Tensor joint = logMasks.minus(squares.dividedBy(spread.square().times(2)))
                .minus(spread.log().times(3));
        Tensor most = joint.detached().max(1);
        return joint.minus(most).exp().sum(1).log().plus(most).sum();
    }
}
