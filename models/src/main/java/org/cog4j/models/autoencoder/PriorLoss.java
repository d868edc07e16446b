package org.cog4j.models.autoencoder;

import java.util.Map;
import org.cog4j.core.layer.Network;
import org.cog4j.core.layer.Pass;
import org.cog4j.core.tensor.Parameter;
import org.cog4j.core.tensor.Tensor;

/** The part of the loss that draws the latents towards the prior N(0, I). The two variants differ in nothing else. */
interface PriorLoss extends Network {
    /** Returns the loss for each image of a batch, on average. {@code z} was drawn from the posterior. */
    Tensor of(Posterior posterior, Tensor z, Pass pass);

    @Override
    default Map<String, Parameter> parameters() {
        return Map.of();
    }
}
