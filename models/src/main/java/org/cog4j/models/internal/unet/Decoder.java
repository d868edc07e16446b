package org.cog4j.models.internal.unet;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.cog4j.core.layer.Convolution;
import org.cog4j.core.layer.Dense;
import org.cog4j.core.layer.Layer;
import org.cog4j.core.layer.Network;
import org.cog4j.core.layer.Pass;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Parameter;
import org.cog4j.core.tensor.Tensor;

/** A U-Net's way up: at each level a transposed convolution, the {@link Encoder}'s maps added, and a convolution. */
public final class Decoder implements Network {
    private final List<Layer> enlarging = new ArrayList<>();
    private final List<Layer> mixing = new ArrayList<>();
    private final Layer output;

    public Decoder(List<Integer> widths, int outputs, Seed seed) {
        for (int level = 0; level < widths.size() - 1; level++) {
            int width = widths.get(level);
            Seed own = seed.derive(level);
            enlarging.add(Convolution.transposed(widths.get(level + 1), width, 2, 2, own.derive(0))
                    .withoutBias());
            mixing.add(Convolution.of(width, width, 3, 1, own.derive(1)).withRelu());
        }
        output = Layer.quiet(Dense.of(widths.get(0), outputs, seed.derive("output")));
    }

    /** Decodes what an encoder gave, to [images, outputs, height, width]. */
    public Tensor forward(List<Tensor> skips, Pass pass) {
        return forward(skips.get(skips.size() - 1), skips, pass);
    }

    /** Starts from other maps at the coarsest level. Each image may have several in a row, which share its skips. */
    public Tensor forward(Tensor coarsest, List<Tensor> skips, Pass pass) {
        Tensor x = coarsest;
        for (int level = mixing.size() - 1; level >= 0; level--) {
            x = mixing.get(level).forward(withSkip(enlarging.get(level).forward(x, pass), skips.get(level)), pass);
        }
        return output.forward(x, pass).permute(0, 3, 1, 2);
    }

    /** Adds each image's maps to all of its own in {@code maps}. */
    public static Tensor withSkip(Tensor maps, Tensor skip) {
        int images = skip.length(0);
        int size = skip.size() / images;
        return maps.reshape(images, -1, size)
                .plus(skip.reshape(images, 1, size))
                .reshape(-1, skip.length(1), skip.length(2), skip.length(3));
    }

    @Override
    public Map<String, Parameter> parameters() {
        Map<String, Layer> parts = new LinkedHashMap<>();
        for (int level = 0; level < mixing.size(); level++) {
            parts.put(level + ".enlarge", enlarging.get(level));
            parts.put(level + ".mix", mixing.get(level));
        }
        parts.put("output", output);
        return Network.parametersOf(parts);
    }
}
