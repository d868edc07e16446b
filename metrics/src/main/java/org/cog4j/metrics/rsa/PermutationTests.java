package org.cog4j.metrics.rsa;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.work.Parallel;
import org.cog4j.core.work.Progress;
import org.cog4j.metrics.internal.Shuffles;
import org.cog4j.metrics.rsa.Scores.Bounds;

/** Tests that assume no distribution. The observed order counts as one more permutation, which keeps them valid. */
record PermutationTests(Permutations permutations) {
    /** A score that equals the observed one but for rounding counts as reaching it. */
    private static final double ROUNDING = 1e-12;

    /** Returns for each model the chance of scoring as high with its conditions shuffled, and so fitted anew. */
    double[] shuffleConditions(Scoring scoring, double[] observed, Progress progress) {
        List<RdmModel> complete = scoring.models.stream()
                .map(model -> model.withComponents(model.components().stream()
                        .map(PermutationTests::filled)
                        .toList()))
                .toList();
        AtomicIntegerArray reached = new AtomicIntegerArray(complete.size());
        Parallel.forEach("Permutations", permutations.count(), progress, i -> {
            int[] order = Shuffles.order(
                    scoring.pairs.conditions(),
                    permutations.seed().derive("conditions").derive(i).generator());
            List<RdmModel> shuffled =
                    complete.stream().map(model -> shuffled(model, order)).toList();
            double[] scores = new Scoring(scoring.data, shuffled, scoring.plan, false)
                    .observed(Bounds.NONE)
                    .means();
            for (int m = 0; m < shuffled.size(); m++) {
                reached.addAndGet(m, scores[m] >= observed[m] - ROUNDING ? 1 : 0);
            }
        });
        return IntStream.range(0, complete.size())
                .mapToDouble(m -> p(reached.get(m)))
                .toArray();
    }

    /** Returns the chance of so large a mean, either way, if each subject's difference might have had either sign. */
    double flipSigns(double[] differences) {
        UniformRandomProvider random = permutations.seed().derive("signs").generator();
        double observed = Math.abs(Arrays.stream(differences).sum());
        int reached = 0;
        for (int i = 0; i < permutations.count(); i++) {
            double sum = 0;
            for (double difference : differences) {
                sum += random.nextBoolean() ? difference : -difference;
            }
            reached += Math.abs(sum) >= observed - ROUNDING ? 1 : 0;
        }
        return p(reached);
    }

    private double p(int reached) {
        return (reached + 1.0) / (permutations.count() + 1);
    }

    private static RdmModel shuffled(RdmModel model, int[] order) {
        return model.withComponents(model.components().stream()
                .map(rdm -> Rdm.of(rdm.name(), rdm.labels(), (i, j) -> rdm.get(order[i], order[j])))
                .toList());
    }

    /** Shuffling moves a model's gaps onto pairs that the data have, where it then predicts its mean. */
    private static Rdm filled(Rdm rdm) {
        double[] values = rdm.upperTriangle();
        if (Arrays.stream(values).noneMatch(Double::isNaN)) {
            return rdm;
        }
        double mean = Arrays.stream(values).filter(Double::isFinite).average().orElseThrow();
        Arrays.setAll(values, pair -> Double.isNaN(values[pair]) ? mean : values[pair]);
        return Rdm.of(rdm.name(), rdm.labels(), values);
    }
}
