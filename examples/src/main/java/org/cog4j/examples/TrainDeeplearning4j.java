package org.cog4j.examples;

import java.util.List;
import java.util.Locale;
import org.cog4j.core.choice.Trials;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.random.Seed;
import org.cog4j.metrics.behaviour.Performance;
import org.cog4j.metrics.rsa.Evaluation;
import org.cog4j.metrics.rsa.Evaluator;
import org.cog4j.metrics.rsa.RdmComparator;
import org.cog4j.metrics.rsa.RdmEstimator;
import org.cog4j.models.vision.Preprocessing;
import org.cog4j.models.vision.VisionModel;
import org.cog4j.nd4j.Dl4jNetwork;
import org.cog4j.nd4j.ImageIterator;
import org.cog4j.stimuli.tower.Tower;
import org.cog4j.stimuli.tower.Towers;
import org.deeplearning4j.nn.conf.NeuralNetConfiguration;
import org.deeplearning4j.nn.conf.inputs.InputType;
import org.deeplearning4j.nn.conf.layers.BatchNormalization;
import org.deeplearning4j.nn.conf.layers.DenseLayer;
import org.deeplearning4j.nn.conf.layers.OutputLayer;
import org.deeplearning4j.nn.conf.preprocessor.CnnToFeedForwardPreProcessor;
import org.deeplearning4j.nn.multilayer.MultiLayerNetwork;
import org.nd4j.linalg.activations.Activation;
import org.nd4j.linalg.learning.config.Adam;
import org.nd4j.linalg.lossfunctions.LossFunctions.LossFunction;

/** Trains a Deeplearning4j network to tell which towers fall, then scores its answers and its layers on unseen ones. */
public final class TrainDeeplearning4j {
    private static final int SIDE = 16;

    private TrainDeeplearning4j() {}

    public static void main(String[] args) {
        VisionModel model = train(towers(256, Seed.of(1)));
        Towers unseen = towers(100, Seed.of(2));
        Performance answers = scoreAnswers(model, unseen);
        System.out.printf(
                Locale.ROOT,
                "Accuracy %.2f, d' %.2f%n",
                answers.accuracy().value(),
                answers.dPrime().value());
        System.out.println(scoreLayers(model, unseen));
    }

    static Towers towers(int count, Seed seed) {
        return Towers.of(count, seed).withSizes(2).withImageSize(SIDE);
    }

    static VisionModel train(Towers towers) {
        MultiLayerNetwork network = new MultiLayerNetwork(new NeuralNetConfiguration.Builder()
                .seed(1)
                .updater(new Adam(5e-3))
                .activation(Activation.IDENTITY)
                .list()
                .inputPreProcessor(0, new CnnToFeedForwardPreProcessor(SIDE, SIDE, 3))
                // Standardises each pixel. The large epsilon keeps the nearly constant background from swelling.
                .layer(new BatchNormalization.Builder()
                        .name("pixels")
                        .eps(0.01)
                        .decay(0.7)
                        .useLogStd(false)
                        .build())
                .layer(new DenseLayer.Builder()
                        .name("hidden")
                        .nOut(32)
                        .activation(Activation.RELU)
                        .build())
                .layer(new OutputLayer.Builder(LossFunction.XENT)
                        .name("falls")
                        .nOut(1)
                        .activation(Activation.SIGMOID)
                        .build())
                .setInputType(InputType.convolutional(SIDE, SIDE, 3))
                .build());
        network.init();
        network.fit(ImageIterator.shuffled(towers.images(), towers.outcomes(), 64, Seed.of(3)), 10);
        return VisionModel.of(Dl4jNetwork.of(network), Preprocessing.UNIT.withImageSize(SIDE, SIDE));
    }

    /** Scores the network as a participant of a two-choice experiment. */
    static Performance scoreAnswers(VisionModel model, Towers towers) {
        double[] falls = model.features(towers.images(), "falls").column(0);
        Trials.Builder trials = Trials.builder();
        for (int i = 0; i < towers.size(); i++) {
            trials.add(
                    "network",
                    towers.labels().get(i),
                    falls[i] > 0.5,
                    towers.get(i).falls());
        }
        return Performance.of(trials.build());
    }

    /** Asks of two layers how well their distances follow the differences in the towers' margins of stability. */
    static Evaluation scoreLayers(VisionModel model, Towers towers) {
        Patterns margins = towers.measure(Tower::margin);
        Rdm physics = RdmEstimator.euclidean().estimate(margins);
        List<Rdm> layers = model.rdms(towers.images(), List.of("pixels", "falls"), RdmEstimator.euclidean());
        return Evaluator.of(RdmComparator.RHO_A).evaluate(layers, Rdms.of(physics));
    }
}
