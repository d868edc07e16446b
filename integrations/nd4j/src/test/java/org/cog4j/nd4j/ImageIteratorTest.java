package org.cog4j.nd4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.concurrent.atomic.AtomicInteger;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.core.random.Seed;
import org.cog4j.stimuli.tower.Towers;
import org.deeplearning4j.nn.conf.NeuralNetConfiguration;
import org.deeplearning4j.nn.conf.inputs.InputType;
import org.deeplearning4j.nn.conf.layers.DenseLayer;
import org.deeplearning4j.nn.conf.layers.OutputLayer;
import org.deeplearning4j.nn.multilayer.MultiLayerNetwork;
import org.junit.jupiter.api.Test;
import org.nd4j.evaluation.classification.Evaluation;
import org.nd4j.linalg.activations.Activation;
import org.nd4j.linalg.dataset.DataSet;
import org.nd4j.linalg.dataset.api.preprocessor.NormalizerStandardize;
import org.nd4j.linalg.learning.config.Adam;
import org.nd4j.linalg.lossfunctions.LossFunctions.LossFunction;

class ImageIteratorTest {
    private static final Labels NAMES = Labels.of("a", "b", "c", "d", "e", "f", "g");

    private final AtomicInteger made = new AtomicInteger();
    private final Images images = Images.of(NAMES, i -> {
        made.incrementAndGet();
        return Image.of(2, 1, new byte[] {(byte) i, 10, 20, 30, 40, 50});
    });
    private final Patterns targets = Patterns.of(
            Labels.of("g", "f", "e", "d", "c", "b", "a"),
            new float[][] {{6, -6}, {5, -5}, {4, -4}, {3, -3}, {2, -2}, {1, -1}, {0, 0}});

    @Test
    void makesBatchesOnDemandWithChannelsFirstAndTargetsByLabel() {
        ImageIterator batches = ImageIterator.inOrder(images, targets, 5);
        assertThat(made).hasValue(0);
        assertThat(batches.next().getFeatures().shape()).containsExactly(5, 3, 1, 2);
        assertThat(made).hasValue(5);
        batches.setPreProcessor(batch -> batch.getFeatures().muli(255));
        DataSet last = batches.next();
        assertThat(last.getExampleMetaData(String.class)).containsExactly("f", "g");
        assertThat(last.getFeatures().slice(1).ravel().toFloatVector())
                .usingComparatorWithPrecision(1e-4f)
                .containsExactly(6, 30, 10, 40, 20, 50);
        assertThat(last.getLabels().toFloatMatrix()).isDeepEqualTo(new float[][] {{5, -5}, {6, -6}});
        assertThatThrownBy(batches::next).isInstanceOf(NoSuchElementException.class);
    }

    @Test
    void eachEpochHasItsOwnOrderWhichTheSeedFixes() {
        ImageIterator batches = ImageIterator.shuffled(images, targets, 3, Seed.of(1));
        List<String> first = epoch(batches);
        List<String> second = epoch(batches);
        assertThat(second).containsExactlyInAnyOrderElementsOf(NAMES).isNotEqualTo(first);
        ImageIterator again = ImageIterator.shuffled(images, targets, 7, Seed.of(1));
        again.reset();
        assertThat(List.of(epoch(again), epoch(again))).containsExactly(first, second);
    }

    @Test
    void refusesOtherLabelsAndEmptyBatches() {
        Patterns others = Patterns.of(Labels.of("z"), new float[][] {{1}});
        assertThatThrownBy(() -> ImageIterator.inOrder(images, others, 2)).hasMessageContaining("the targets");
        assertThatThrownBy(() -> ImageIterator.inOrder(images, targets, 0)).hasMessageContaining("batch size");
    }

    @Test
    void trainsDeeplearning4jToTellWhichTowersFall() {
        Towers seen = Towers.of(128, Seed.of(1)).withSizes(2).withImageSize(16);
        Towers unseen = seen.withSeed(Seed.of(2)).withCount(100);
        ImageIterator training = ImageIterator.shuffled(seen.images(), seen.outcomes(), 64, Seed.of(3));
        ImageIterator scoring = ImageIterator.inOrder(unseen.images(), unseen.outcomes(), 64);
        NormalizerStandardize normalizer = new NormalizerStandardize();
        normalizer.fit(training);
        training.setPreProcessor(normalizer);
        scoring.setPreProcessor(normalizer);
        MultiLayerNetwork network = new MultiLayerNetwork(new NeuralNetConfiguration.Builder()
                .seed(1)
                .updater(new Adam(5e-3))
                .list()
                .layer(new DenseLayer.Builder()
                        .nOut(32)
                        .activation(Activation.RELU)
                        .build())
                .layer(new OutputLayer.Builder(LossFunction.XENT)
                        .nOut(1)
                        .activation(Activation.SIGMOID)
                        .build())
                .setInputType(InputType.convolutional(16, 16, 3))
                .build());
        network.init();
        network.fit(training, 6);
        Evaluation result = network.evaluate(scoring);
        assertThat(result.getNumRowCounter()).isEqualTo(100);
        assertThat(result.accuracy()).isGreaterThan(0.8);
    }

    private static List<String> epoch(ImageIterator batches) {
        List<String> names = new ArrayList<>();
        batches.forEachRemaining(batch -> {
            List<String> own = batch.getExampleMetaData(String.class);
            assertThat(batch.getLabels().getInt(0, 0)).isEqualTo(NAMES.asList().indexOf(own.get(0)));
            names.addAll(own);
        });
        batches.reset();
        return names;
    }
}
