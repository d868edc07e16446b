package org.cog4j.examples.study.towers;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.cog4j.core.choice.Predictions;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.image.Images;
import org.cog4j.examples.study.StudyRun;
import org.cog4j.models.readout.Readout;
import org.cog4j.models.readout.ReadoutTrainer;
import org.cog4j.models.tower.NoisySimulation;
import org.cog4j.models.vision.FineTunedModel;
import org.cog4j.models.vision.FineTuner;
import org.cog4j.models.vision.VisionModel;
import org.cog4j.stimuli.tower.Jitter;
import org.cog4j.stimuli.tower.Towers;
import org.cog4j.stimuli.tower.Variation;
import org.cog4j.stimuli.tower.Viewpoint;

/** Two observers of photographs that learn from rendered towers alone. Neither the raters nor the outcomes reach them. */
final class PhotoObservers {
    static final String TUNED = "Fine-tuned ResNet";
    static final String FROZEN = "Frozen ResNet";
    static final int SIDE = 128;

    /** Battaglia, Hamrick and Tenenbaum's, in sides of a block. */
    static final double NOISE = 0.2;

    private PhotoObservers() {}

    static Towers snapshots(int count, StudyRun run) {
        return Towers.of(count, run.seed().derive("snapshots"))
                .withSizes(2, 3, 4)
                .withJitter(Jitter.DEPTH_AND_TURN)
                .withViewpoint(Viewpoint.SNAPSHOT)
                .withVariation(Variation.values())
                .withImageSize(SIDE);
    }

    /** Returns the fine-tuned network's probabilities of falling, then the frozen one's. */
    static List<Predictions> judge(Images photographs, VisionModel pretrained, Effort effort, StudyRun run) {
        VisionModel network = pretrained.withImageSize(SIDE);
        Towers towers = snapshots(effort.snapshots(), run);
        // A graded target, as the share of people who say "falls" is: how often a tower falls if slightly misjudged.
        Patterns risks = NoisySimulation.of(NOISE).inDepth().predict(towers);
        // Noise topples more towers than it saves. Half truly fall, so the median risk divides the two answers.
        double median = Arrays.stream(risks.column(0)).sorted().toArray()[risks.rows() / 2];
        return List.of(
                withMirror(TUNED, photographs, fineTune(network, towers.images(), risks, run)::predict)
                        .withThreshold(median),
                withMirror(FROZEN, photographs, readOut(network, snapshots(2 * effort.training(), run), run)));
    }

    private static FineTunedModel fineTune(VisionModel network, Images images, Patterns risks, StudyRun run) {
        FineTunedModel model = FineTuner.of(FineTuner.Loss.BINARY_CROSS_ENTROPY)
                .withLastStage("layer3")
                .withFrozenBefore("layer2")
                .withBatchSize(16)
                .withSeed(run.seed())
                .withProgress(run.progress())
                .withCheckpoints(run.checkpoint("tuned-" + TowerStudy.mark(network)))
                .train(network, images, risks);
        run.save("models/photos-tuned.safetensors", model::write);
        return model;
    }

    /** The paper's method: a readout of frozen, pooled features that learns the true outcome. */
    private static Function<Images, Patterns> readOut(VisionModel network, Towers towers, StudyRun run) {
        VisionModel adapted = network.withStatisticsOf(towers.images(), 500);
        Readout readout = ReadoutTrainer.multilayer()
                .withSeed(run.seed())
                .train(adapted.features(towers.images()), Benchmark.outcomesOf(towers));
        run.saveNetwork("models/photos-resnet", adapted);
        run.save("models/photos-readout.safetensors", readout::write);
        return images -> readout.predict(adapted.features(images));
    }

    /** Averages over a picture and its mirror image, which is as stable. */
    private static Predictions withMirror(String name, Images images, Function<Images, Patterns> observer) {
        double[] plain = observer.apply(images).column(0);
        double[] mirrored = observer.apply(
                        Images.of(images.labels(), i -> images.get(i).mirrored()))
                .column(0);
        Arrays.setAll(plain, i -> (plain[i] + mirrored[i]) / 2);
        return Predictions.of(name, images.labels(), plain);
    }
}
