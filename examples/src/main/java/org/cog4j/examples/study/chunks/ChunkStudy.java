package org.cog4j.examples.study.chunks;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.cog4j.core.random.Seed;
import org.cog4j.examples.study.StudyResult;
import org.cog4j.examples.study.StudyRun;
import org.cog4j.models.chunk.AssociativeLearner;
import org.cog4j.models.chunk.ChunkLearner;
import org.cog4j.models.chunk.Learner;
import org.cog4j.models.chunk.Simulation;
import org.cog4j.stimuli.chunk.ChunkDesign;
import org.cog4j.stimuli.chunk.ChunkExperiment;
import org.cog4j.stimuli.chunk.PublishedDesign;

/** The experiments on visual statistical learning, by five learners. */
public final class ChunkStudy {
    private static final ChunkLearner LEARNER = ChunkLearner.PARTICIPANT;
    private static final List<PublishedDesign> ALL = List.of(PublishedDesign.values());
    /** Lengyel's is the largest, and tests nothing that the base design does not. */
    private static final List<PublishedDesign> CRITICAL = ALL.stream()
            .filter(design -> design != PublishedDesign.LENGYEL_2019)
            .toList();

    private ChunkStudy() {}

    /** Runs the study and fills the run's folder. */
    public static StudyResult run(StudyRun run) {
        return run(run, Effort.of(run.scale()), LEARNER);
    }

    static StudyResult run(StudyRun run, Effort effort, ChunkLearner learner) {
        Seed seed = run.seed();
        int few = effort.fewer();
        int[] exposures =
                Findings.EXPOSURES.stream().mapToInt(Integer::intValue).toArray();
        Findings findings = new Findings(
                List.copyOf(each(
                                run,
                                "Running five learners",
                                Learner.all(learner),
                                one -> Results.of(one, ALL, effort.participants(), seed))
                        .values()),
                Simulation.of(ChunkStudy::randomExperiment)
                        .withParticipants(effort.randomInventories())
                        .withSeed(seed.derive("random"))
                        .withProgress(run.progress("Recovering random inventories"))
                        .run(learner),
                each(
                        run,
                        "Tracing learning curves",
                        List.of(PublishedDesign.QUADRUPLES, PublishedDesign.MATCHED),
                        design -> Results.simulation(design, few, seed).learningCurve(learner, exposures)),
                each(
                        run,
                        "Varying b",
                        List.of(-6.0, -4.0, -2.0, -1.5, -1.0, 0.0),
                        bias -> Results.of(learner.withBias(bias), CRITICAL, few, seed)),
                each(
                        run,
                        "Varying s",
                        List.of(0.25, 0.5, 0.75, 1.0),
                        cells -> Results.of(learner.withShapeDeviation(cells), CRITICAL, few, seed)),
                Results.of(learner.withoutBaseRates(), List.of(PublishedDesign.FREQUENCY_BALANCED), few, seed),
                each(
                        run,
                        "Varying the associative learner",
                        associativeSettings(),
                        pair -> Results.of(
                                AssociativeLearner.DEFAULT
                                        .withPriorDeviation(pair.get(0))
                                        .withStiffest(pair.get(1)),
                                List.of(PublishedDesign.BASE, PublishedDesign.TRIPLETS),
                                few,
                                seed)));
        findings.write(run);
        ChunkReport report = new ChunkReport(findings, effort, run);
        return run.finish(report.finding(), findings.figures(), report.report());
    }

    /** Has 12 to 24 shapes, in chunks of 2 to 6. */
    private static ChunkExperiment randomExperiment(Seed seed) {
        int shapes = seed.derive("shapes").generator().nextInt(12, 25);
        return ChunkDesign.random(shapes, 6, seed.derive("inventory")).sample(seed);
    }

    private static List<List<Double>> associativeSettings() {
        return Stream.of(0.1, 0.5, 2.0, 8.0)
                .flatMap(deviation -> Stream.of(0.05, 0.5, 4.0, 30.0).map(cap -> List.of(deviation, cap)))
                .toList();
    }

    private static <K, V> Map<K, V> each(StudyRun run, String task, List<K> keys, Function<K, V> work) {
        Map<K, V> results = new LinkedHashMap<>();
        run.progress().update(task, 0, keys.size());
        for (K key : keys) {
            results.put(key, work.apply(key));
            run.progress().update(task, results.size(), keys.size());
        }
        return results;
    }
}
