package org.cog4j.models.opple;

import java.util.Map;
import java.util.TreeMap;
import org.cog4j.core.layer.Network;
import org.cog4j.core.layer.Pass;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Parameter;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.models.internal.unet.Decoder;
import org.cog4j.models.internal.unet.Encoder;

/** The paper's <i>h</i>: from one image to each pixel's distance along its ray. */
final class DepthNetwork implements Network {
    static final float FARTHEST = 7.2f;
    private static final float NEAREST = 0.3f;

    private final Encoder encoder;
    private final Decoder decoder;

    DepthNetwork(OppleDesign design, Seed seed) {
        encoder = new Encoder(Frame.INPUTS, design.stride(), design.depthWidths(), seed.derive("encoder"));
        decoder = new Decoder(design.depthWidths(), 1, seed.derive("decoder"));
    }

    /** Returns [batch, 1, side, side], at the side of the finest maps. */
    Tensor logits(Tensor input, Pass pass) {
        return decoder.forward(encoder.forward(input, pass), pass);
    }

    static Tensor depth(Tensor logits) {
        return logits.plus(-1).sigmoid().times(FARTHEST - NEAREST).plus(NEAREST);
    }

    @Override
    public Map<String, Parameter> parameters() {
        return Network.parametersOf(new TreeMap<>(Map.of("encoder", encoder, "decoder", decoder)));
    }
}
