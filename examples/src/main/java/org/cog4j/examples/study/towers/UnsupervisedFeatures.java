package org.cog4j.examples.study.towers;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.examples.study.StudyRun;
import org.cog4j.models.autoencoder.Autoencoder;
import org.cog4j.models.autoencoder.AutoencoderTrainer;
import org.cog4j.models.readout.Readout;
import org.cog4j.models.readout.ReadoutTrainer;
import org.cog4j.models.tower.IdealObserver;
import org.cog4j.stimuli.tower.Tower;
import org.cog4j.stimuli.tower.Towers;
import org.cog4j.stimuli.tower.Viewpoint;

/**
 * The paper's second model: an adversarial autoencoder that sees only pictures of towers. Stability is read from its
 * latents directly, and by way of the blocks' positions.
 *
 * @param interpolations for each size, a falling tower, then decodings from its latents to those of a straight tower
 */
record UnsupervisedFeatures(Score readout, Score idealObserver, List<List<Image>> interpolations) {
    static final int SIDE = 64;
    static final int STEPS = 7;

    static UnsupervisedFeatures train(Effort effort, Splits splits, StudyRun run) {
        Images pictures = Towers.of(effort.autoencoder(), run.seed().derive("autoencoder"))
                .withViewpoint(Viewpoint.PERSPECTIVE)
                .withImageSize(SIDE)
                .images();
        Autoencoder autoencoder = AutoencoderTrainer.adversarial()
                .withImageSize(SIDE)
                .withEpochs(effort.autoencoderEpochs())
                .withSeed(run.seed())
                .withProgress(run.progress())
                .withCheckpoints(run.checkpoint("autoencoder"))
                .train(pictures)
                .withProgress(run.progress());
        run.save("models/autoencoder.safetensors", autoencoder::write);

        List<double[]> direct = new ArrayList<>();
        List<double[]> byPositions = new ArrayList<>();
        List<List<Image>> interpolations = new ArrayList<>();
        for (int size : Benchmark.SIZES) {
            Towers training = splits.training().of(size).withImageSize(SIDE);
            Towers test = splits.test().of(size).withImageSize(SIDE);
            Patterns trainingLatents = autoencoder.encode(training.images());
            Patterns testLatents = autoencoder.encode(test.images());

            Readout readout = ReadoutTrainer.multilayer()
                    .withSeed(run.seed().derive(size))
                    .train(trainingLatents, splits.training().outcomes(size));
            run.save("models/autoencoder-stability-" + size + ".safetensors", readout::write);
            direct.add(readout.predict(testLatents).column(0));

            IdealObserver observer =
                    IdealObserver.fit(trainingLatents, training, run.seed().derive(size));
            run.save("models/autoencoder-positions-" + size + ".safetensors", observer::write);
            byPositions.add(observer.predict(testLatents).column(0));

            interpolations.add(towardsStraight(autoencoder, test));
        }
        return new UnsupervisedFeatures(
                splits.test().score("autoencoder", direct),
                splits.test().score("ideal_observer", byPositions),
                interpolations);
    }

    /** Starts from the least stable of the first ten towers. */
    private static List<Image> towardsStraight(Autoencoder autoencoder, Towers towers) {
        int index = IntStream.range(0, 10)
                .boxed()
                .max(Comparator.comparingDouble(i -> towers.get(i).margin()))
                .orElseThrow();
        Tower falling = towers.get(index);
        Image input = towers.image(falling, index);
        Image straight = towers.image(Tower.inPlane(falling.side(), new double[falling.size()]), index);
        Images path = autoencoder.interpolate(input, straight, STEPS);
        List<Image> row = new ArrayList<>(List.of(input));
        IntStream.range(0, STEPS).mapToObj(path::get).forEach(row::add);
        return row;
    }
}
