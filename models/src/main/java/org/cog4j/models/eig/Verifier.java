package org.cog4j.models.eig;

import java.util.Map;
import org.cog4j.core.layer.BatchNorm;
import org.cog4j.core.layer.Dense;
import org.cog4j.core.layer.Layer;
import org.cog4j.core.layer.Network;
import org.cog4j.core.layer.Pass;
import org.cog4j.core.layer.Sequential;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Parameter;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.models.eig.InverseNetwork.Activity;

/**
 * Reads from stage 2's top convolution the log odds that it sees a face. It is trained afterwards, on closer lookalikes than
 * stage 2's own decoys, which alone let some photographs of other things pass.
 */
final class Verifier implements Network {
    private static final int UNITS = 32;

    private final Layer layers;

    Verifier(Design design, Seed seed) {
        try (Scope scope = Scope.open()) {
            layers = Sequential.of(
                    Layer.averagePool(2, 2, 0),
                    Layer.flatten(),
                    Dense.of(InverseNetwork.TOP * InverseNetwork.TOP * design.channels(), UNITS, seed.derive(1)),
                    BatchNorm.of(UNITS).withRelu(),
                    Dense.of(UNITS, 1, seed.derive(2)));
        }
    }

    Tensor forward(Activity activity, Pass pass) {
        return layers.forward(activity.topConvolution(), pass);
    }

    @Override
    public Map<String, Parameter> parameters() {
        return layers.parameters();
    }
}
