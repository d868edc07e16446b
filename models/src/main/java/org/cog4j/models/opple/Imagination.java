package org.cog4j.models.opple;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.cog4j.core.clip.SelfMotion;
import org.cog4j.core.layer.Dense;
import org.cog4j.core.layer.Layer;
import org.cog4j.core.layer.Network;
import org.cog4j.core.layer.Pass;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Parameter;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.models.internal.unet.Decoder;
import org.cog4j.models.internal.unet.Encoder;
import org.cog4j.models.internal.unet.Maps;

/** The third network, which predicts what warping cannot: each slot and the background are imagined apart, then blended. */
final class Imagination implements Network {
    private static final int MOTIONS = 7;

    /** Steps and speeds are about a fifth of a unit. */
    private static final float MOTION_GAIN = 5;

    private final int side;
    private final Encoder encoder;
    private final Layer fromMotion;
    private final Decoder decoder;

    Imagination(OppleDesign design, Seed seed) {
        List<Integer> widths = design.imaginationWidths();
        side = design.imaginationSize();
        encoder = new Encoder(4, 1, widths, seed.derive("encoder"));
        fromMotion = Dense.of(MOTIONS, widths.get(widths.size() - 1), seed.derive("motion"));
        decoder = new Decoder(widths, 4, seed.derive("decoder"));
    }

    /** The plainest guess at what is hidden: the present frame, out of focus. */
    static Tensor blurred(Tensor colours) {
        return Maps.resize(Maps.resize(colours, 8), colours.length(2));
    }

    /** Returns the next frame, as a correction of {@link #blurred}. It sends no gradient to the other networks. */
    Tensor imagine(Tensor colours, Tensor depth, Tensor masks, Motion motion, List<SelfMotion> next, Pass pass) {
        int batch = masks.length(0);
        int layers = masks.length(1);
        Tensor scene = Tensor.concatenate(
                List.of(
                        Maps.resize(colours, side).times(2),
                        Rectified.atLeast(0.1f, Maps.resize(depth.detached(), side))
                                .log()),
                1);
        Tensor pieces = Maps.resize(masks.detached(), side)
                .reshape(batch, layers, 1, -1)
                .times(scene.reshape(batch, 1, 4, -1))
                .reshape(-1, 4, side, side)
                .permute(0, 2, 3, 1);
        List<Tensor> skips = encoder.forward(pieces, pass);
        Tensor push = fromMotion.forward(motions(motion, next), pass).reshape(batch * layers, 1, 1, -1);
        Tensor imagined = decoder.forward(skips.get(skips.size() - 1).plus(push), skips, pass)
                .reshape(batch, layers, 4, -1);
        Tensor blend = imagined.slice(2, 0, 3)
                .times(imagined.slice(2, 3, 4).softmax(1))
                .sum(1);
        return blurred(colours).plus(Maps.resize(blend.reshape(batch, 3, side, side), colours.length(2)));
    }

    /** Returns the camera's step and turn, and each layer's velocity and the cosine and sine of its spin. */
    private static Tensor motions(Motion motion, List<SelfMotion> next) {
        Ground step = Ground.steps(next);
        Tensor spin = motion.spin();
        Tensor camera = Tensor.concatenate(List.of(step.right(), step.forward(), Ground.turns(next)), 2);
        Tensor own = Tensor.concatenate(
                List.of(
                        motion.velocity().right(),
                        motion.velocity().forward(),
                        spin.cos().plus(-1),
                        spin.sin()),
                2);
        Tensor layers = Warp.withBackground(own.detached());
        return Tensor.concatenate(List.of(camera.broadcastTo(next.size(), layers.length(1), 3), layers), 2)
                .times(MOTION_GAIN);
    }

    @Override
    public Map<String, Parameter> parameters() {
        return Network.parametersOf(
                new TreeMap<>(Map.of("encoder", encoder, "motion", fromMotion, "decoder", decoder)));
    }
}
