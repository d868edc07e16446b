package org.cog4j.models.eig;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.cog4j.core.image.Image;
import org.cog4j.core.layer.Network;
import org.cog4j.core.layer.Pass;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.core.train.ImageLoader;
import org.cog4j.core.train.Optimizer;
import org.cog4j.core.train.Replay;
import org.cog4j.core.train.Schedule;
import org.cog4j.core.train.Trainer;
import org.cog4j.core.work.Progress;
import org.jspecify.annotations.Nullable;

/** How every network here is trained: Muon and AdamW on batches of 64 generated examples. */
record Course(
        int steps, Seed seed, Progress progress, @Nullable Path checkpoints) {
    static final int BATCH_SIZE = 64;

    /** An image, the numbers to be learnt from it, and their weights if they have any. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Example(Image image, float[] targets, float[] weights) {}

    /** Some examples' images, targets and weights, one row each. */
    record Batch(Tensor images, Tensor targets, Tensor weights) {}

    /** What a network is to learn. */
    interface Lesson {
        Example draw(Seed seed);

        float[] mirrored(float[] targets);

        Tensor loss(Batch batch, Pass pass);

        /** Says how often each example is used. */
        default int showings() {
            return 6;
        }
    }

    /** Trains a network on images of a side. The name is that of its checkpoint. */
    void teach(String name, Network network, int side, Lesson lesson, Map<String, String> settings) {

        Replay<Example> stream = new Replay<>(
                lesson::draw,
                example -> new Example(example.image.mirrored(), lesson.mirrored(example.targets), example.weights),
                lesson.showings(),
                steps * BATCH_SIZE,
                BATCH_SIZE,
                seed.derive(name));
        // Longer runs do better at lower rates.
        double rate = 0.03 * Math.min(1, StrictMath.pow(2000.0 / steps, 0.4));
        Trainer trainer = Trainer.of(Optimizer.muon(rate, Optimizer.adam(0.001).withWeightDecay(0.05)))
                .withSchedule(Schedule.linearDecay(0.7).withWarmup(50))
                .withBatchSize(BATCH_SIZE)
                .withoutShuffling()
                .withSeed(seed)
                .withTask("Training the " + name)
                .withProgress(progress)
                .withObjectiveSettings(settings);
        if (checkpoints != null) {
            trainer = trainer.withCheckpointFile(checkpoints.resolve(name.replace(' ', '-') + ".safetensors"));
        }
        ImageLoader loader = Blocks.loader(side);
        trainer.train(network, steps * BATCH_SIZE, (items, pass) -> {
            List<Example> examples = stream.batch(items);
            Tensor images = loader.load(
                    i -> examples.get(i).image, IntStream.range(0, items.length).toArray());
            return lesson.loss(
                    new Batch(images, rows(examples, Example::targets), rows(examples, Example::weights)), pass);
        });
    }

    private static Tensor rows(List<Example> examples, Function<Example, float[]> part) {
        int length = part.apply(examples.get(0)).length;
        float[] all = new float[examples.size() * length];
        for (int i = 0; i < examples.size(); i++) {
            System.arraycopy(part.apply(examples.get(i)), 0, all, i * length, length);
        }
        return Tensor.of(all, examples.size(), length);
    }
}
