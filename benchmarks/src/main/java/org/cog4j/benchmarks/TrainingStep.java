package org.cog4j.benchmarks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.cog4j.core.layer.Convolution;
import org.cog4j.core.layer.Dense;
import org.cog4j.core.layer.Layer;
import org.cog4j.core.layer.Sequential;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.core.train.Losses;
import org.cog4j.core.train.Optimizer;
import org.cog4j.core.train.Trainer;

/**
 * A step of Adam on six 3 × 3 convolutions with ReLUs and a dense layer, for 32 images of 64 × 64 and 10 classes. The
 * argument is the number of steps, of which the first half warms up.
 */
public final class TrainingStep {
    static final int BATCH = 32;
    static final int SIDE = 64;
    static final int CLASSES = 10;
    static final int[] FILTERS = {32, 64, 64, 128, 128, 128};
    static final int[] STRIDES = {1, 2, 1, 2, 1, 2};

    /** So low that the network never learns its one batch, after which gradients would vanish. */
    static final double LEARNING_RATE = 1e-6;

    private TrainingStep() {}

    public static void main(String[] args) {
        int steps = Integer.parseInt(args[0]);
        Layer network = network();
        float[] pixels = Tensor.normal(Seed.of(0), BATCH, SIDE, SIDE, 3).toArray();
        int[] classes = new int[BATCH];
        Arrays.setAll(classes, i -> i % CLASSES);
        Stopwatch.print(Stopwatch.medianStep(
                steps,
                progress -> Trainer.of(Optimizer.adam(LEARNING_RATE))
                        .withBatchSize(BATCH)
                        .withProgress(progress)
                        .train(
                                network,
                                steps * BATCH,
                                (items, pass) -> Losses.crossEntropy(
                                        network.forward(Tensor.of(pixels, BATCH, SIDE, SIDE, 3), pass), classes))));
    }

    static Layer network() {
        List<Layer> layers = new ArrayList<>();
        for (int i = 0; i < FILTERS.length; i++) {
            layers.add(Convolution.of(i == 0 ? 3 : FILTERS[i - 1], FILTERS[i], 3, STRIDES[i], Seed.of(i))
                    .withRelu());
        }
        layers.add(Layer.flatten());
        layers.add(Dense.of(8 * 8 * 128, CLASSES, Seed.of(FILTERS.length)));
        return Sequential.of(layers.toArray(Layer[]::new));
    }
}
