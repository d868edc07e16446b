package org.cog4j.models.slots;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import org.cog4j.core.layer.Convolution;
import org.cog4j.core.layer.Dense;
import org.cog4j.core.layer.Layer;
import org.cog4j.core.layer.LayerNorm;
import org.cog4j.core.layer.Network;
import org.cog4j.core.layer.Pass;
import org.cog4j.core.layer.Sequential;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Parameter;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.models.internal.unet.Maps;

/** Locatello et al. (2020): slots compete for an image's features, and then each draws its part. */
final class SlotAttention implements Decomposer {
    private static final int WIDTH = 32;
    private static final int ROUNDS = 3;

    /** The paper's squared error of the blend lets half-trained slots mix their colours, so each must fit its pixels alone. */
    private static final float DEVIATION = 0.15f;

    private final int slots;
    private final float[] deviations;
    private final Layer encoder;
    private final Layer fromPlace;
    private final Layer features;
    private final Layer keys;
    private final Layer values;
    private final Layer queries;
    private final Gru update;
    private final Layer refinement;
    private final BroadcastDecoder decoder;

    SlotAttention(int side, int slots, Seed seed) {
        this.slots = slots;
        deviations = new float[slots];
        Arrays.fill(deviations, DEVIATION);
        encoder = Sequential.of(
                Convolution.of(3, WIDTH, 4, 2, seed.derive(0)).withRelu(),
                Convolution.of(WIDTH, WIDTH, 3, 1, seed.derive(1)).withRelu(),
                Convolution.of(WIDTH, WIDTH, 3, 1, seed.derive(2)).withRelu());
        // Faint at first, or the slots divide the image into strips.
        fromPlace = Layer.quiet(Dense.of(Maps.COORDINATES, WIDTH, seed.derive("place")));
        features = Sequential.of(perceptron(WIDTH, seed.derive("features")), LayerNorm.of(WIDTH));
        keys = Dense.of(WIDTH, WIDTH, seed.derive("keys"));
        values = Dense.of(WIDTH, WIDTH, seed.derive("values"));
        queries = Sequential.of(LayerNorm.of(WIDTH), Dense.of(WIDTH, WIDTH, seed.derive("queries")));
        update = new Gru(WIDTH, seed.derive("update"));
        refinement = Layer.residual(perceptron(2 * WIDTH, seed.derive("refinement")));
        decoder = new BroadcastDecoder(WIDTH, side, seed.derive("decoder"));
    }

    private static Layer perceptron(int hidden, Seed seed) {
        return Sequential.of(
                LayerNorm.of(WIDTH),
                Dense.of(WIDTH, hidden, seed.derive(0)),
                Layer.relu(),
                Dense.of(hidden, WIDTH, seed.derive(1)));
    }

    @Override
    public Parts explain(Tensor images, Pass pass) {
        Tensor maps = encoder.forward(images.plus(-0.5f).times(4), pass);
        Tensor placed = maps.plus(fromPlace.forward(Maps.coordinates(maps.length(1)), pass));
        Tensor inputs = features.forward(placed.reshape(images.length(0), -1, WIDTH), pass);
        Tensor drawn = decoder.draw(attend(inputs, pass), pass);
        Tensor logMasks = drawn.slice(2, 3, 4).logSoftmax(1);
        Tensor colours = drawn.slice(2, 0, 3).sigmoid();
        Tensor likelihood = Decomposer.logLikelihood(images, colours, logMasks, deviations);
        return new Parts(logMasks.exp(), colours, likelihood.times(-2 * DEVIATION * DEVIATION / images.size()));
    }

    private Tensor attend(Tensor inputs, Pass pass) {
        Tensor key =
                keys.forward(inputs, pass).times((float) (1 / Math.sqrt(WIDTH))).permute(0, 2, 1);
        Tensor value = values.forward(inputs, pass);
        Tensor state = start(inputs.length(0), pass);
        for (int round = 0; round < ROUNDS; round++) {
            // Differentiating only the last round is steadier. It leaves the starting slots nothing to learn from.
            state = state.detached();
            Tensor claims = queries.forward(state, pass).matmul(key).softmax(1).plus(1e-8f);
            Tensor gathered = claims.matmul(value).dividedBy(claims.sum(2));
            state = refinement.forward(update.step(gathered, state, pass), pass);
        }
        return state;
    }

    /** Outside training all images get the same draw, so that an image's result does not depend on its batch. */
    private Tensor start(int batch, Pass pass) {
        return pass.isTraining()
                ? Tensor.normal(pass.nextSeed(), batch, slots, WIDTH)
                : Tensor.normal(Seed.of(0), 1, slots, WIDTH).broadcastTo(batch, slots, WIDTH);
    }

    @Override
    public Map<String, Parameter> parameters() {
        return Network.parametersOf(new TreeMap<>(Map.of(
                "encoder", encoder,
                "place", fromPlace,
                "features", features,
                "keys", keys,
                "values", values,
                "queries", queries,
                "update", update,
                "refinement", refinement,
                "decoder", decoder)));
    }
}
