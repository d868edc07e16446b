package org.cog4j.core.conformance;

import java.util.Arrays;
import java.util.List;
import org.cog4j.core.layer.BatchNorm;
import org.cog4j.core.layer.Convolution;
import org.cog4j.core.layer.Dense;
import org.cog4j.core.layer.Layer;
import org.cog4j.core.layer.Sequential;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.core.train.Losses;
import org.cog4j.core.train.Optimizer;
import org.cog4j.core.train.Schedule;
import org.cog4j.core.train.Trainer;
import org.cog4j.core.work.Progress;

/** A small network, with every kind of state and randomness, that learns to tell upright stripes from level ones. */
public final class Stripes {
    public static final Trainer TRAINER = Trainer.of(Optimizer.adam(0.02))
            .withSchedule(Schedule.cosine())
            .withEpochs(6)
            .withBatchSize(8)
            .withSeed(Seed.of(5));

    private static final int ITEMS = 38;
    private static final int SIDE = 6;

    public final Layer network = Sequential.of(
            Convolution.of(1, 4, 3, 1, Seed.of(1)).withRelu(),
            BatchNorm.of(4),
            Layer.maxPool(2, 2, 0),
            Layer.flatten(),
            Layer.dropout(0.2),
            Dense.of(36, 2, Seed.of(2)));

    public static Progress interruptAt(int step) {
        return (task, done, total) -> {
            if (done == step) {
                Thread.currentThread().interrupt();
            }
        };
    }

    public List<Double> train(Trainer trainer) {
        return trainer.train(
                network,
                ITEMS,
                (items, pass) -> Losses.crossEntropy(
                        network.forward(images(items), pass),
                        Arrays.stream(items).map(item -> item % 2).toArray()));
    }

    /** Classifies images that training has not seen. */
    public Tensor logits() {
        try (Scope scope = Scope.on(network.parameters().get("0.weight").value().backend())) {
            return network.forward(images(new int[] {100, 101, 102, 103})).keep();
        }
    }

    private static Tensor images(int[] items) {
        float[] pixels = new float[items.length * SIDE * SIDE];
        for (int i = 0; i < pixels.length; i++) {
            int item = items[i / (SIDE * SIDE)];
            int pixel = i % (SIDE * SIDE);
            pixels[i] = (item % 2 == 0 ? pixel : pixel / SIDE) % 2
                    + Seed.of(0).derive(item).uniform(pixel);
        }
        return Tensor.of(pixels, items.length, SIDE, SIDE, 1);
    }
}
