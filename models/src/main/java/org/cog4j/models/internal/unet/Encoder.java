package org.cog4j.models.internal.unet;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.cog4j.core.layer.Convolution;
import org.cog4j.core.layer.Layer;
import org.cog4j.core.layer.Network;
import org.cog4j.core.layer.Pass;
import org.cog4j.core.layer.Sequential;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Parameter;
import org.cog4j.core.tensor.Tensor;

/** A U-Net's way down: one convolution, and then for each further level one of stride 2 and a residual one. */
public final class Encoder implements Network {
    private final Map<String, Layer> levels = new LinkedHashMap<>();

    /** The first convolution divides the side by {@code stride}. */
    public Encoder(int inputs, int stride, List<Integer> widths, Seed seed) {
        levels.put(
                "0",
                Convolution.of(inputs, widths.get(0), stride + 2, stride, seed.derive(0))
                        .withPadding(1)
                        .withRelu());
        for (int level = 1; level < widths.size(); level++) {
            int width = widths.get(level);
            Seed own = seed.derive(level);
            levels.put(
                    Integer.toString(level),
                    Sequential.of(
                            Convolution.of(widths.get(level - 1), width, 3, 2, own.derive(0))
                                    .withRelu(),
                            Layer.residual(Layer.quiet(Convolution.of(width, width, 3, 1, own.derive(1))
                                    .withRelu()))));
        }
    }

    /** Returns each level's maps, the finest first. */
    public List<Tensor> forward(Tensor images, Pass pass) {
        List<Tensor> maps = new ArrayList<>();
        Tensor x = images;
        for (Layer level : levels.values()) {
            x = level.forward(x, pass);
            maps.add(x);
        }
        return maps;
    }

    @Override
    public Map<String, Parameter> parameters() {
        return Network.parametersOf(levels);
    }
}
