package org.cog4j.models.opple;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.cog4j.core.layer.Network;
import org.cog4j.core.layer.Pass;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Parameter;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.models.internal.unet.Decoder;
import org.cog4j.models.internal.unet.Encoder;
import org.jspecify.annotations.Nullable;

/** The paper's <i>f</i>: from one image to slots, and through a shared decoder to a mask for each. */
final class ObjectNetwork implements Network {
    /**
     * What is found in a frame.
     *
     * @param logits [batch, slots, side, side], at the side of the finest maps
     * @param slots null for the scaffold alone
     */
    record Findings(Tensor logits, @Nullable Slots slots) {}

    private final Encoder encoder;
    private final @Nullable SlotReader reader;
    private final Decoder decoder;

    ObjectNetwork(OppleDesign design, Seed seed) {
        encoder = new Encoder(Frame.INPUTS, design.stride(), design.objectWidths(), seed.derive("encoder"));
        reader = design.isWhole() ? new SlotReader(design, seed.derive("slots")) : null;
        decoder = new Decoder(design.objectWidths(), design.isWhole() ? 1 : design.slots(), seed.derive("decoder"));
    }

    Findings find(Tensor input, Pass pass) {
        List<Tensor> skips = encoder.forward(input, pass);
        if (reader == null) {
            return new Findings(decoder.forward(skips, pass), null);
        }
        Tensor coarsest = skips.get(skips.size() - 1);
        Slots slots = reader.read(coarsest, pass);
        Tensor start = Decoder.withSkip(reader.maps(slots, pass), coarsest).relu();
        Tensor logits = decoder.forward(start, skips, pass);
        return new Findings(logits.reshape(input.length(0), -1, logits.length(2), logits.length(3)), slots);
    }

    /** Spares the decoder, for the frames whose masks are not needed. */
    Slots slots(Tensor input, Pass pass) {
        List<Tensor> skips = encoder.forward(input, pass);
        return Objects.requireNonNull(reader).read(skips.get(skips.size() - 1), pass);
    }

    /** Returns π, [batch, 1 + slots, side, side]. The background comes first, and has a fixed logit. */
    static Tensor masks(Tensor logits) {
        Tensor background = Tensor.full(1, logits.length(0), 1, logits.length(2), logits.length(3));
        return Tensor.concatenate(List.of(background, logits), 1).softmax(1);
    }

    @Override
    public Map<String, Parameter> parameters() {
        Map<String, Network> parts = new TreeMap<>(Map.of("encoder", encoder, "decoder", decoder));
        if (reader != null) {
            parts.put("slots", reader);
        }
        return Network.parametersOf(parts);
    }
}
