package org.cog4j.examples.study.towers;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.cog4j.core.image.Images;
import org.cog4j.core.layer.BatchNorm;
import org.cog4j.core.layer.Convolution;
import org.cog4j.core.layer.Dense;
import org.cog4j.core.layer.Layer;
import org.cog4j.core.layer.Sequential;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.train.BatchLoop;
import org.cog4j.core.train.ImageLoader;
import org.cog4j.core.train.Losses;
import org.cog4j.core.train.Optimizer;
import org.cog4j.core.train.Schedule;
import org.cog4j.core.train.Trainer;
import org.cog4j.core.work.Progress;
import org.cog4j.examples.study.StudyResult;
import org.cog4j.examples.study.StudyRun;
import org.cog4j.report.Numbers;
import org.cog4j.report.Report;
import org.cog4j.report.Table;
import org.cog4j.stimuli.tower.Towers;
import org.cog4j.stimuli.tower.Viewpoint;

/** The whole flow in a minute, with no files: render towers, train a small network, and compare it with people. */
public final class Demo {
    private static final int TRAINING_TOWERS = 100_000;
    private static final int TEST_TOWERS = 1_000;
    private static final int SIDE = 48;
    private static final int BATCH = 32;

    private Demo() {}

    /** Writes {@code report.html}, {@code results.json} and {@code predictions.csv} in the run's folder. */
    public static StudyResult run(StudyRun run) {
        return run(run, TRAINING_TOWERS, TEST_TOWERS);
    }

    static StudyResult run(StudyRun run, int trainingTowers, int testTowers) {
        Towers training = Towers.of(trainingTowers, run.seed().derive("training"))
                .withViewpoint(Viewpoint.PERSPECTIVE)
                .withImageSize(SIDE);
        Layer network = train(training, run.seed(), run.progress());
        Benchmark test = new Benchmark(testTowers, run.seed().derive("test"));
        Score score = test.score(
                "network",
                Benchmark.SIZES.stream()
                        .map(size ->
                                judge(network, test.of(size).withImageSize(SIDE).images()))
                        .toList());
        run.save("predictions.csv", file -> test.write(file, List.of(score)));
        Map<String, Double> figures = new LinkedHashMap<>();
        score.addTo(figures, "network");
        return run.finish(finding(score), figures, report(score, test, trainingTowers));
    }

    private static Layer train(Towers towers, Seed seed, Progress progress) {
        Layer network = Sequential.of(
                halve(3, 16, seed.derive(1)),
                halve(16, 32, seed.derive(2)),
                halve(32, 64, seed.derive(3)),
                Layer.flatten(),
                Dense.of(64 * (SIDE / 8) * (SIDE / 8), 64, seed.derive(4)),
                BatchNorm.of(64).withRelu(),
                Dense.of(64, 2, seed.derive(5)));
        Images images = towers.images();
        ImageLoader loader = loader();
        Trainer.of(Optimizer.adam(3e-3))
                .withSchedule(Schedule.cosine().withWarmup(50))
                .withBatchSize(BATCH)
                .withSeed(seed)
                .withTask("Training a small network")
                .withProgress(progress)
                .train(network, towers.size(), (items, pass) -> {
                    int[] falls = IntStream.of(items)
                            .map(i -> towers.get(i).falls() ? 1 : 0)
                            .toArray();
                    return Losses.crossEntropy(network.forward(loader.load(images::get, items), pass), falls);
                });
        return network;
    }

    private static Layer halve(int inputs, int outputs, Seed seed) {
        return Sequential.of(
                Convolution.of(inputs, outputs, 3, 2, seed).withoutBias(),
                BatchNorm.of(outputs).withRelu());
    }

    /** Returns the probability that each tower falls. */
    private static double[] judge(Layer network, Images images) {
        ImageLoader loader = loader();
        double[] probabilities = new double[images.size()];
        try (Scope scope = Scope.open()) {
            BatchLoop.of(images.size(), BATCH).run(scope.backend(), items -> {
                float[] both = network.forward(loader.load(images::get, items))
                        .logSoftmax(1)
                        .exp()
                        .toArray();
                for (int i = 0; i < items.length; i++) {
                    probabilities[items[i]] = both[2 * i + 1];
                }
            });
        }
        return probabilities;
    }

    private static ImageLoader loader() {
        return ImageLoader.of(SIDE, SIDE, 0.8f, 0.25f);
    }

    private static String finding(Score score) {
        return "A small network, trained just now, is right on "
                + Exhibits.range(score.accuracy(2), score.accuracy(6)) + ". In " + Published.PAPER
                + ", people scored " + Numbers.percent(Published.PEOPLE.ofTwo()) + " and "
                + Numbers.percent(Published.PEOPLE.ofSix()) + ".";
    }

    private static Report report(Score score, Benchmark test, int trainingTowers) {
        return Report.titled("Will the tower fall?")
                .withTopic("cog4j demo")
                .withSection("The task")
                .withFigure(
                        "towers",
                        Exhibits.verdicts(test, score),
                        "The first test towers, with the network's probability. It saw them at " + SIDE + " × " + SIDE
                                + " pixels.")
                .withSection("The network beside people")
                .withFigure(
                        "accuracy",
                        Exhibits.accuracyBySize()
                                .with(score.series("Small network").withColour(1))
                                .with(Published.PEOPLE.series().withColour(0))
                                .with(Published.HURRIED_PEOPLE.series().withColour(2)),
                        "Accuracy on new towers, with 95% intervals. Dashed lines join the two ends that the paper gives.")
                .withTable(Exhibits.accuracyTable()
                        .withGroup("Measured here")
                        .withRow(Exhibits.row("Small network", score))
                        .withGroup("Published")
                        .withRow(Exhibits.row(Published.PEOPLE, Published.PEOPLE_SLOPE))
                        .withRow(Exhibits.row(Published.HURRIED_PEOPLE, Double.NaN)))
                .withParagraph(
                        "The people saw the paper's own towers, so the comparison is rough. And this network was taught"
                                + " which towers fall. The paper asks whether a network that never was can tell.")
                .withSection("Next")
                .withTable(Table.of("To", "Run")
                        .withRow("Try the paper's own models", "./cog4j study towers --out results")
                        .withRow(
                                "Make an experiment",
                                "./cog4j stimuli towers --count 100 --participants 20 --out experiment")
                        .withRow(
                                "Compare a model with your people",
                                "./cog4j agree --trials answers.csv --predictions model.csv"))
                .withFact("Network", "Three convolutions and two dense layers, trained from scratch by Adam")
                .withFact(
                        "Towers",
                        Numbers.fixed(trainingTowers, 0) + " for training, each seen once, and "
                                + Numbers.fixed(test.perSize(), 0) + " of each size for testing");
    }
}
