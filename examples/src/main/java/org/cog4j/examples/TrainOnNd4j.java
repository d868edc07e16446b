package org.cog4j.examples;

import static org.nd4j.linalg.ops.transforms.Transforms.cos;
import static org.nd4j.linalg.ops.transforms.Transforms.sin;

import java.util.Locale;
import java.util.stream.IntStream;
import org.cog4j.core.layer.Convolution;
import org.cog4j.core.layer.Dense;
import org.cog4j.core.layer.Layer;
import org.cog4j.core.layer.Sequential;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Backends;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.core.train.Losses;
import org.cog4j.core.train.Optimizer;
import org.cog4j.core.train.Trainer;
import org.cog4j.nd4j.Nd4jArrays;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.linalg.factory.ops.NDBase;

/** Trains a small convolutional network on ND4J to tell four orientations of a noisy grating apart. */
public final class TrainOnNd4j {
    private static final int SIDE = 12;
    private static final int ORIENTATIONS = 4;

    private TrainOnNd4j() {}

    /** Images as Deeplearning4j lays them out, [count, 1, height, width], and the class of each. */
    record Gratings(INDArray images, INDArray classes) {}

    public static void main(String[] args) {
        Layer network = train(gratings(512, Seed.of(1)));
        Gratings unseen = gratings(200, Seed.of(2));
        INDArray probabilities = classify(network, unseen.images());
        System.out.printf(Locale.ROOT, "Accuracy on unseen gratings: %.1f%%%n", 100 * accuracy(probabilities, unseen));
    }

    static Layer train(Gratings data) {
        Layer network = Sequential.of(
                (x, pass) -> x.permute(0, 2, 3, 1), // Tensors have their channels last.
                Convolution.of(1, 8, 3, 1, Seed.of(3)).withRelu(),
                Convolution.of(8, 16, 3, 2, Seed.of(4)).withRelu(),
                Layer.globalAveragePool(),
                Dense.of(16, ORIENTATIONS, Seed.of(5)));
        Trainer.of(Optimizer.adam(0.01))
                .withEpochs(6)
                .withBackend(Backends.named("nd4j"))
                .train(network, (int) data.images().size(0), (items, pass) -> {
                    INDArray images = new NDBase().gather(data.images(), items, 0);
                    int[] classes =
                            IntStream.of(items).map(data.classes()::getInt).toArray();
                    return Losses.crossEntropy(network.forward(Nd4jArrays.toTensor(images), pass), classes);
                });
        return network;
    }

    /** Returns the probability of each orientation, as [count, 4]. */
    static INDArray classify(Layer network, INDArray images) {
        try (Scope scope = Scope.on(Backends.named("nd4j"))) {
            Tensor logits = network.forward(Nd4jArrays.toTensor(images));
            return Nd4jArrays.of(logits.logSoftmax(1).exp());
        }
    }

    static double accuracy(INDArray probabilities, Gratings truth) {
        return probabilities
                .argMax(1)
                .eq(truth.classes())
                .castTo(DataType.DOUBLE)
                .meanNumber()
                .doubleValue();
    }

    /** Draws sin(x cos θ + y sin θ + phase) plus noise, with a random phase. */
    static Gratings gratings(int count, Seed seed) {
        Nd4j.getRandom().setSeed(seed.value());
        INDArray classes = Nd4j.arange(count).fmod(ORIENTATIONS);
        INDArray angle = classes.mul(Math.PI / ORIENTATIONS).reshape(count, 1, 1, 1);
        INDArray x = Nd4j.arange(SIDE).reshape(1, 1, 1, SIDE);
        INDArray y = x.reshape(1, 1, SIDE, 1);
        INDArray phase = Nd4j.rand(DataType.FLOAT, count, 1, 1, 1).mul(2 * Math.PI);
        INDArray waves = sin(x.mul(cos(angle)).add(y.mul(sin(angle))).add(phase));
        INDArray noise = Nd4j.randn(DataType.FLOAT, waves.shape());
        return new Gratings(waves.add(noise), classes.castTo(DataType.INT64));
    }
}
