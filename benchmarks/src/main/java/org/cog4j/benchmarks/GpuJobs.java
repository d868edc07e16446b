package org.cog4j.benchmarks;

import static org.cog4j.benchmarks.TrainingStep.BATCH;
import static org.cog4j.benchmarks.TrainingStep.CLASSES;
import static org.cog4j.benchmarks.TrainingStep.LEARNING_RATE;
import static org.cog4j.benchmarks.TrainingStep.SIDE;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import org.cog4j.core.layer.BatchNorm;
import org.cog4j.core.layer.Convolution;
import org.cog4j.core.layer.Layer;
import org.cog4j.core.layer.Sequential;
import org.cog4j.core.random.Seed;
import org.cog4j.core.safetensors.FloatArray;
import org.cog4j.core.safetensors.Safetensors;
import org.cog4j.core.tensor.Backends;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.core.train.Losses;
import org.cog4j.core.train.Optimizer;
import org.cog4j.core.train.Trainer;
import org.cog4j.models.vision.VisionModel;

/** cog4j's side of the GPU benchmarks. The argument is the inputs' folder. */
public final class GpuJobs {
    /** The trainer waits for the GPU, to fetch its losses, only after so many steps. */
    private static final int STEPS_BETWEEN_WAITS = 64;

    private static final int WAITS = 40;

    private GpuJobs() {}

    public static void main(String[] args) {
        VisionModel resnet = VisionModel.read(Path.of(args[0], "resnet18.safetensors"));
        requireSameLogits(
                resnet, Safetensors.read(Path.of(args[0], "batch.safetensors")).arrays());
        int[] classes = IntStream.range(0, BATCH).map(i -> i % CLASSES).toArray();
        Stopwatch.print(
                training(TrainingStep.network(), (logits, x) -> Losses.crossEntropy(logits, classes)),
                training(autoencoder(), Losses::meanSquaredError),
                inference(resnet, 16),
                inference(resnet, 128),
                resident(resnet, 16),
                resident(resnet, 128));
    }

    private static Layer autoencoder() {
        List<Layer> layers = new ArrayList<>();
        int[] channels = {3, 32, 64, 128, 64, 32};
        for (int i = 1; i < channels.length; i++) {
            layers.add(
                    channels[i] > channels[i - 1]
                            ? Convolution.of(channels[i - 1], channels[i], 4, 2, Seed.of(i))
                            : Convolution.transposed(channels[i - 1], channels[i], 4, 2, Seed.of(i)));
            layers.addAll(List.of(BatchNorm.of(channels[i]), Layer.relu()));
        }
        layers.add(Convolution.transposed(32, 3, 4, 2, Seed.of(0)));
        return Sequential.of(layers.toArray(Layer[]::new));
    }

    private static double training(Layer network, BinaryOperator<Tensor> loss) {
        float[] pixels = pixels(BATCH, SIDE);
        long[] ends = new long[WAITS + 1];
        Trainer.of(Optimizer.adam(LEARNING_RATE))
                .withBatchSize(BATCH)
                .withProgress((task, done, total) -> {
                    if (done % STEPS_BETWEEN_WAITS == 0) {
                        ends[(int) done / STEPS_BETWEEN_WAITS] = System.nanoTime();
                    }
                })
                .train(network, BATCH * STEPS_BETWEEN_WAITS * WAITS, (items, pass) -> {
                    Tensor x = Tensor.of(pixels, BATCH, SIDE, SIDE, 3);
                    return loss.apply(network.forward(x, pass), x);
                });
        return Stopwatch.median(IntStream.range(WAITS / 2, WAITS)
                .mapToDouble(i -> (ends[i + 1] - ends[i]) / 1e6 / STEPS_BETWEEN_WAITS)
                .toArray());
    }

    private static double inference(VisionModel model, int count) {
        float[] pixels = pixels(count, 224);
        try (Scope loop = Scope.open()) {
            logits(model, pixels);
            return Stopwatch.median(0.5, () -> logits(model, pixels));
        }
    }

    /** Times the network alone, on a batch that is already on the card. */
    private static double resident(VisionModel model, int count) {
        try (Scope loop = Scope.open()) {
            Tensor batch = Tensor.of(pixels(count, 224), count, 224, 224, 3);
            return Stopwatch.median(0.5, () -> model.activations(batch, "fc").toArray());
        }
    }

    private static float[] logits(VisionModel model, float[] pixels) {
        try (Scope step = Scope.open()) {
            return model.activations(Tensor.of(pixels, pixels.length / (224 * 224 * 3), 224, 224, 3), "fc")
                    .toArray();
        }
    }

    private static void requireSameLogits(VisionModel model, Map<String, FloatArray> batch) {
        float[] ours = logits(model, Objects.requireNonNull(batch.get("images")).values());
        float[] theirs = Objects.requireNonNull(batch.get("logits")).values();
        double error = 0;
        double size = 0;
        for (int i = 0; i < ours.length; i++) {
            error = Math.hypot(error, ours[i] - theirs[i]);
            size = Math.hypot(size, theirs[i]);
        }
        System.err.println("The logits differ from PyTorch's by " + error / size);
        if (!(error / size < (Backends.preferred().device().endsWith("tf32") ? 1e-2 : 1e-4))) {
            throw new IllegalStateException("the logits are wrong");
        }
    }

    private static float[] pixels(int count, int side) {
        return Tensor.normal(Seed.of(0), count, side, side, 3).toArray();
    }
}
