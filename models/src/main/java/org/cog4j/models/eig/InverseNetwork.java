package org.cog4j.models.eig;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.cog4j.core.backend.Backend;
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

/** Stage 2: five convolutions and two dense layers, from an attended image to its {@link Causes}. */
final class InverseNetwork implements Network {
    /** The side of the top convolution's maps. */
    static final int TOP = Design.GRID / 4;

    /**
     * @param intrinsic the shape and texture latents, the relief, and the log odds that there is a face
     * @param extrinsic the angles of pose and light
     */
    record Activity(Tensor topConvolution, Tensor dense, Tensor intrinsic, Tensor extrinsic) {
        /** Returns a row for each image, laid out as {@link Causes} says. */
        Tensor outputs() {
            return Tensor.concatenate(List.of(intrinsic, extrinsic), 1);
        }
    }

    final Design design;
    final Backend backend;
    private final Layer convolutions;
    private final Layer dense;
    private final Layer intrinsic;
    private final Layer extrinsic;

    InverseNetwork(Design design, Seed seed) {
        this.design = design;
        int stride = design.side() / Design.GRID;
        int c = design.channels();
        int units = units(design);
        try (Scope scope = Scope.open()) {
            backend = scope.backend();
            convolutions = Sequential.of(
                    Blocks.convolution(3, c, 2 * stride + 1, stride, seed.derive(1)),
                    Blocks.convolution(c, 2 * c, 3, 2, seed.derive(2)),
                    Blocks.convolution(2 * c, 4 * c, 3, 2, seed.derive(3)),
                    Blocks.convolution(4 * c, 4 * c, 3, 1, seed.derive(4)),
                    Blocks.convolution(4 * c, 4 * c, 3, 1, seed.derive(5)));
            dense = Sequential.of(
                    (x, pass) -> design.pooled() ? x.mean(2) : x,
                    Layer.flatten(),
                    Dense.of(denseInputs(design), units, seed.derive(6)),
                    BatchNorm.of(units).withRelu());
            intrinsic = Layer.quiet(Dense.of(units, design.identityLatents() + Causes.EXTRAS, seed.derive(7)));
            extrinsic = Sequential.of(
                    Layer.averagePool(2, 2, 0),
                    Layer.flatten(),
                    Layer.quiet(Dense.of(TOP * TOP * c, Causes.ANGLES, seed.derive(8))));
        }
    }

    /** Counts the weights of the largest layer. */
    static long denseWeights(Design design) {
        return (long) denseInputs(design) * units(design);
    }

    private static int denseInputs(Design design) {
        return TOP * (design.pooled() ? 1 : TOP) * 4 * design.channels();
    }

    private static int units(Design design) {
        return 12 * design.channels();
    }

    Activity forward(Tensor images, Pass pass) {
        Tensor top = convolutions.forward(images, pass);
        Tensor hidden = dense.forward(top, pass);
        return new Activity(top, hidden, intrinsic.forward(hidden, pass), extrinsic.forward(top, pass));
    }

    @Override
    public Map<String, Parameter> parameters() {
        return Network.parametersOf(new TreeMap<>(
                Map.of("convolutions", convolutions, "dense", dense, "intrinsic", intrinsic, "extrinsic", extrinsic)));
    }
}
