package org.cog4j.examples.study.towers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.examples.study.StudyRun;
import org.cog4j.models.readout.Readout;
import org.cog4j.models.readout.ReadoutTrainer;
import org.cog4j.models.readout.Targets;
import org.cog4j.models.vision.VisionModel;
import org.cog4j.stimuli.tower.Towers;
import org.cog4j.stimuli.tower.Viewpoint;

/**
 * The paper's first model: stability read from a frozen ImageNet network, with a readout for each size of tower. The
 * paper names no layer, so three are tried, each with a linear and a multilayer readout.
 */
record SupervisedFeatures(List<Candidate> candidates) {
    static final int GRID = 3;
    static final List<String> LAYERS = List.of("layer2", "layer3", "global_pool");
    private static final List<String> READOUTS = List.of("logistic", "multilayer");
    private static final int STATISTICS_SAMPLE = 500;

    record Candidate(String layer, String readout, Score validation, Score test) {}

    static SupervisedFeatures train(VisionModel pretrained, Splits splits, StudyRun run) {
        Towers sample = Towers.of(
                        Math.min(STATISTICS_SAMPLE, splits.training().perSize() / 2),
                        run.seed().derive("statistics"))
                .withViewpoint(Viewpoint.PERSPECTIVE);
        VisionModel network = pretrained.withStatisticsOf(sample.images()).withGrid(GRID);
        run.saveNetwork("models/resnet", network);
        List<Patterns> answers = Benchmark.SIZES.stream()
                .map(size -> run.once(
                        "resnet-" + TowerStudy.mark(pretrained) + "-" + size,
                        () -> answers(network, splits, size, run)))
                .toList();

        List<Candidate> candidates = new ArrayList<>();
        int split = splits.validation().perSize();
        for (String layer : LAYERS) {
            for (String readout : READOUTS) {
                String name = "resnet_" + layer + "_" + readout;
                List<double[]> rows =
                        answers.stream().map(all -> all.row(candidates.size())).toList();
                List<double[]> validation =
                        rows.stream().map(row -> Arrays.copyOf(row, split)).toList();
                List<double[]> test = rows.stream()
                        .map(row -> Arrays.copyOfRange(row, split, row.length))
                        .toList();
                candidates.add(new Candidate(
                        layer,
                        readout,
                        splits.validation().score(name, validation),
                        splits.test().score(name, test)));
            }
        }
        return new SupervisedFeatures(candidates);
    }

    /** Returns a row for each candidate: its probabilities for the validation towers, then for the test towers. */
    private static Patterns answers(VisionModel network, Splits splits, int size, StudyRun run) {
        VisionModel watched = network.withProgress(run.progress("Features of towers of " + size + " blocks"));
        List<List<Patterns>> features = List.of(splits.training(), splits.validation(), splits.test()).stream()
                .map(towers -> watched.features(towers.of(size).images(), LAYERS))
                .toList();
        Targets outcomes = splits.training().outcomes(size);
        int count = LAYERS.size() * READOUTS.size();
        Patterns.Builder rows = Patterns.builder(Labels.positional(count));
        String task = "Reading out towers of " + size + " blocks";
        for (int i = 0; i < count; i++) {
            run.progress().update(task, i, count);
            int layer = i / READOUTS.size();
            String kind = READOUTS.get(i % READOUTS.size());
            ReadoutTrainer trainer = kind.equals("logistic") ? ReadoutTrainer.logistic() : ReadoutTrainer.multilayer();
            Readout readout = trainer.withSeed(run.seed().derive(size))
                    .train(features.get(0).get(layer), outcomes);
            run.save("models/resnet-" + LAYERS.get(layer) + "-" + kind + "-" + size + ".safetensors", readout::write);
            rows.add(IntStream.of(1, 2)
                    .mapToObj(part ->
                            readout.predict(features.get(part).get(layer)).column(0))
                    .flatMapToDouble(Arrays::stream)
                    .toArray());
        }
        run.progress().update(task, count, count);
        return rows.build();
    }

    /** Returns the best candidate on the validation towers of all sizes. */
    Candidate chosen() {
        return candidates.stream()
                .max(Comparator.comparingDouble(candidate -> candidate.validation.meanAccuracy()))
                .orElseThrow();
    }

    /** Returns our best guess at the paper's own: a multilayer readout of the classifier's input. */
    Candidate pooled() {
        return candidates.get(candidates.size() - 1);
    }
}
