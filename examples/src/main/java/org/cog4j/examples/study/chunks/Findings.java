package org.cog4j.examples.study.chunks;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.cog4j.core.scene.Arrangement;
import org.cog4j.core.scene.TestTrial;
import org.cog4j.examples.study.StudyRun;
import org.cog4j.models.chunk.ChunkPosterior;
import org.cog4j.models.chunk.Cohort;
import org.cog4j.models.chunk.Inventory;
import org.cog4j.models.chunk.Learner;
import org.cog4j.models.chunk.Participant;
import org.cog4j.stimuli.chunk.PublishedDesign;

/**
 * All that the study computes.
 *
 * @param learners in the order of {@link Learner#all}
 * @param curves the chunk learner's cohorts at each of {@link #EXPOSURES}
 * @param associative that learner's results, by the deviation of its prior and its greatest precision
 */
record Findings(
        List<Results> learners,
        Cohort random,
        Map<PublishedDesign, List<Cohort>> curves,
        Map<Double, Results> byBias,
        Map<Double, Results> byDeviation,
        Results withoutBaseRates,
        Map<List<Double>, Results> associative) {
    static final List<Integer> EXPOSURES = List.of(3, 6, 12, 24, 48, 120);

    Results chunk() {
        return learners.get(4);
    }

    Results rival() {
        return learners.get(3);
    }

    Map<String, Double> figures() {
        Map<String, Double> figures = new LinkedHashMap<>();
        figures.put("inventory_recovery", chunk().worstRecovery());
        figures.put("whole_log_ratio_min", chunk().weakestWhole());
        figures.put("part_log_ratio_max", chunk().strongestPart());
        figures.put("true_vs_false_chunk", chunk().logRatio(Published.TRUE_VS_FALSE));
        figures.put("true_vs_false_associative", Math.abs(rival().logRatio(Published.TRUE_VS_FALSE)));
        figures.put("random_recovery", random.recovery());
        figures.put("frequent_shape_chunk", chunk().logRatio(Published.FREQUENT_SHAPE));
        figures.put("pair_in_triplet_associative", rival().logRatio(Published.PAIR_IN_TRIPLET));
        return figures;
    }

    /** Saves every trial's log ratio, and every inventory of the chunk learner. */
    void write(StudyRun run) {
        List<List<Object>> ratios = new ArrayList<>();
        for (Results results : learners) {
            results.cohorts().forEach((design, cohort) -> addRatios(ratios, results.learner(), design, cohort));
        }
        run.saveTable(
                "predictions.csv",
                List.of("learner", "design", "participant", "trial", "test", "target", "foil", "log_ratio"),
                ratios);
        List<List<Object>> inventories = new ArrayList<>();
        chunk().cohorts().forEach((design, cohort) -> addInventories(inventories, Published.title(design), cohort));
        addInventories(inventories, "Random", random);
        run.saveTable(
                "models/inventories.csv",
                List.of("design", "participant", "true_chunks", "learned_chunks", "probability", "recovered"),
                inventories);
    }

    private static void addRatios(List<List<Object>> rows, Learner learner, PublishedDesign design, Cohort cohort) {
        for (int i = 0; i < cohort.participants().size(); i++) {
            Participant one = cohort.participants().get(i);
            double[] ratios = one.logRatios();
            for (int t = 0; t < ratios.length; t++) {
                TestTrial trial = one.experiment().tests().get(t);
                rows.add(List.of(
                        learner.title(),
                        Published.title(design),
                        i + 1,
                        trial.name(),
                        trial.test(),
                        trial.target(),
                        trial.foil(),
                        ratios[t]));
            }
        }
    }

    private static void addInventories(List<List<Object>> rows, String design, Cohort cohort) {
        for (int i = 0; i < cohort.participants().size(); i++) {
            Participant one = cohort.participants().get(i);
            Inventory learned = ((ChunkPosterior) one.memory()).inventory();
            rows.add(List.of(
                    design,
                    i + 1,
                    sketches(one.experiment().inventory()),
                    sketches(learned.arrangements()),
                    learned.probability(),
                    one.recovered() ? 1 : 0));
        }
    }

    private static String sketches(List<Arrangement> chunks) {
        return chunks.stream().map(Arrangement::toString).sorted().collect(Collectors.joining(" | "));
    }
}
