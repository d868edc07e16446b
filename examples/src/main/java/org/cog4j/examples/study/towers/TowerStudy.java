package org.cog4j.examples.study.towers;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cog4j.core.choice.Answer;
import org.cog4j.core.choice.Predictions;
import org.cog4j.core.choice.Trials;
import org.cog4j.core.random.Seed;
import org.cog4j.examples.study.StudyResult;
import org.cog4j.examples.study.StudyRun;
import org.cog4j.metrics.behaviour.Agreement;
import org.cog4j.metrics.behaviour.AgreementAnalysis;
import org.cog4j.models.vision.VisionModel;

/** The block-tower study, from rendering to the report. */
public final class TowerStudy {
    /** The network of the paper. */
    public static final String RESNET = "timm/resnet18.a1_in1k";

    static final String OUTCOME = "True outcome";

    private TowerStudy() {}

    /**
     * Runs the study and fills the run's folder.
     *
     * @param data a folder that holds {@code tower-photos}, for the comparison with real raters
     */
    public static StudyResult run(StudyRun run, VisionModel network, Optional<Path> data) {
        return run(run, Effort.of(run.scale()), network, data.map(Photographs::read));
    }

    static StudyResult run(StudyRun run, Effort effort, VisionModel pretrained, Optional<Photographs> photographs) {
        VisionModel network = pretrained.withProgress(run.progress());
        Splits splits = Splits.of(effort, run.seed());
        SupervisedFeatures resnet = SupervisedFeatures.train(network, splits, run);
        UnsupervisedFeatures autoencoder = UnsupervisedFeatures.train(effort, splits, run);

        List<Score> scores = new ArrayList<>();
        resnet.candidates().forEach(candidate -> scores.add(candidate.test()));
        scores.addAll(List.of(autoencoder.readout(), autoencoder.idealObserver()));
        run.save("predictions.csv", file -> splits.test().write(file, scores));
        List<Score> validation = resnet.candidates().stream()
                .map(SupervisedFeatures.Candidate::validation)
                .toList();
        run.save("validation.csv", file -> splits.validation().write(file, validation));

        Findings findings = new Findings(
                resnet,
                autoencoder,
                Imitation.of(resnet.chosen(), splits),
                simulate(
                        Published.PEOPLE,
                        "simulated-people",
                        List.of(
                                resnet.chosen().test().answers().withName("ResNet"),
                                resnet.pooled().test().answers().withName("ResNet, pooled")),
                        splits,
                        run),
                simulate(
                        Published.HURRIED_PEOPLE,
                        "simulated-hurried-people",
                        List.of(
                                autoencoder.readout().answers().withName("Autoencoder"),
                                autoencoder.idealObserver().answers().withName("Ideal observer")),
                        splits,
                        run),
                photographs.map(rated -> compare(rated, network, effort, run)));
        TowerReport report = new TowerReport(findings, effort, splits, network.name(), run);
        return run.finish(report.finding(), findings.figures(), report.report());
    }

    private static Findings.Simulated simulate(
            Published accuracy, String name, List<Predictions> models, Splits splits, StudyRun run) {
        SimulatedPeople people =
                SimulatedPeople.like(accuracy, splits, run.seed().derive(name));
        run.save(name + ".csv", people::write);
        return new Findings.Simulated(people, analysis(run.seed()).evaluate(people.trials(), models));
    }

    private static Findings.Rated compare(Photographs photographs, VisionModel network, Effort effort, StudyRun run) {
        Trials trials = photographs.trials();
        List<Predictions> models = new ArrayList<>(PhotoObservers.judge(photographs.images(), network, effort, run));
        double[] outcomes = IntStream.range(0, trials.stimuli().size())
                .mapToDouble(i -> trials.truth(i) == Answer.YES ? 1 : 0)
                .toArray();
        models.add(Predictions.of(OUTCOME, trials.stimuli(), outcomes));
        Agreement agreement = analysis(run.seed()).evaluate(trials, models);

        double[] shares = agreement.shares();
        double[] tuned = models.get(0).values();
        double[] frozen = models.get(1).values();
        run.saveTable(
                "photo-predictions.csv",
                List.of("stimulus", "falls", "share_falls", "tuned", "tuned_says_falls", "frozen"),
                IntStream.range(0, shares.length)
                        .mapToObj(i -> List.of(
                                trials.stimuli().get(i),
                                (int) outcomes[i],
                                shares[i],
                                tuned[i],
                                models.get(0).answer(i) == Answer.YES ? 1 : 0,
                                frozen[i]))
                        .toList());
        return new Findings.Rated(photographs, agreement);
    }

    private static AgreementAnalysis analysis(Seed seed) {
        return AgreementAnalysis.DEFAULT.withBootstrap(1000, seed.derive("agreement"));
    }

    /** Stands for a network in the name of a checkpoint, so that a run with another network does not resume from it. */
    static String mark(VisionModel network) {
        return Long.toHexString(Seed.of(0).derive(network.name()).value());
    }
}
