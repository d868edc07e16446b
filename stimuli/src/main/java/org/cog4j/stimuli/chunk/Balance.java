package org.cog4j.stimuli.chunk;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.cog4j.core.scene.Arrangement;
import org.cog4j.core.scene.Placement;
import org.cog4j.core.scene.SceneCounts;
import org.cog4j.core.scene.ShapeScenes;
import org.cog4j.core.scene.TestTrial;
import org.cog4j.core.scene.TestTrials;

/**
 * Whether a statistic of the scenes could tell a test's targets from its foils.
 *
 * @param target the statistic's mean over the targets' shapes or pairs; NaN for pairs where the items are single shapes
 * @param balanced whether, in every trial, the target and the foil have the very same values, in any order
 */
public record Balance(String test, Statistic statistic, double target, double foil, boolean balanced) {
    /** The first is of first order, and the others of second. */
    public enum Statistic {
        /** The scenes that hold a shape. */
        SHAPE_FREQUENCY,
        /** The scenes that hold two shapes, anywhere. */
        CO_OCCURRENCE,
        /** The scenes that hold two shapes at their tested offset. */
        JOINT_FREQUENCY,
        /** That count, as a share of the scenes that hold the one shape or the other. */
        CONDITIONAL_PROBABILITY
    }

    /** Checks every statistic for each test, in their orders. */
    public static List<Balance> check(ShapeScenes scenes, TestTrials tests) {
        tests.requireShapesOf(scenes);
        SceneCounts counts = SceneCounts.of(scenes);
        List<Balance> all = new ArrayList<>();
        for (String test : tests.tests()) {
            List<TestTrial> trials = tests.trials().stream()
                    .filter(trial -> trial.test().equals(test))
                    .toList();
            for (Statistic statistic : Statistic.values()) {
                List<List<Double>> targets = trials.stream()
                        .map(trial -> values(statistic, trial.target(), counts))
                        .toList();
                List<List<Double>> foils = trials.stream()
                        .map(trial -> values(statistic, trial.foil(), counts))
                        .toList();
                all.add(new Balance(test, statistic, mean(targets), mean(foils), targets.equals(foils)));
            }
        }
        return List.copyOf(all);
    }

    private static List<Double> values(Statistic statistic, Arrangement item, SceneCounts counts) {
        List<Placement> all = item.placements();
        Stream<Double> values = statistic == Statistic.SHAPE_FREQUENCY
                ? all.stream().map(one -> (double) counts.of(one.shape()))
                : all.stream()
                        .flatMap(a -> all.stream().filter(b -> !a.equals(b)).map(b -> ofPair(statistic, a, b, counts)));
        return values.sorted().toList();
    }

    private static double ofPair(Statistic statistic, Placement a, Placement b, SceneCounts counts) {
        if (statistic == Statistic.CO_OCCURRENCE) {
            return counts.together(a, b);
        }
        double joint = counts.atOffset(a, b);
        return statistic == Statistic.JOINT_FREQUENCY ? joint : joint / Math.max(1, counts.of(b.shape()));
    }

    private static double mean(List<List<Double>> values) {
        return values.stream()
                .flatMap(List::stream)
                .mapToDouble(Double::doubleValue)
                .average()
                .orElse(Double.NaN);
    }
}
