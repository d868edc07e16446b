package org.cog4j.metrics.behaviour;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.cog4j.core.choice.Answer;
import org.cog4j.core.choice.Trials;
import org.cog4j.core.io.Require;
import org.cog4j.core.matrix.Order;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Parallel;

/**
 * Simulates the leave-one-out agreement of a responder whose errors fall on random stimuli. One simulation starts from
 * the true answers and spoils them one by one, so it passes through every accuracy.
 */
final class RandomResponder {
    private final Trials trials;
    private final int[] withTruth;
    private final OthersMeans others;

    RandomResponder(Trials trials, Panel panel) {
        this.trials = trials;
        this.withTruth = IntStream.range(0, trials.stimuli().size())
                .filter(s -> trials.truth(s) != Answer.NONE)
                .toArray();
        this.others = new OthersMeans(panel);
    }

    /** Returns the mean agreement at each accuracy, and the middle 95% of the simulations. */
    List<Estimate> at(double[] accuracies, int samples, Seed seed) {
        for (double accuracy : accuracies) {
            Require.within("an accuracy", accuracy, 0, 1);
        }
        if (withTruth.length == 0) {
            return Arrays.stream(accuracies)
                    .mapToObj(accuracy -> Estimate.undefined(Tally.NO_TRUTH))
                    .toList();
        }
        int[] errors = Arrays.stream(accuracies)
                .mapToInt(accuracy -> (int) Math.round((1 - accuracy) * withTruth.length))
                .toArray();
        int[] order =
                Order.ascending(IntStream.of(errors).asDoubleStream().toArray()).indices();
        OthersMeans.Responder perfect = others.responder();
        IntStream.of(withTruth).filter(s -> trials.truth(s) == Answer.YES).forEach(s -> perfect.change(s, 1));
        double[][] agreements = new double[errors.length][samples];
        Parallel.forEach(samples, sample -> {
            UniformRandomProvider random = seed.derive(sample).generator();
            OthersMeans.Responder responder = perfect.copy();
            for (int s = 0;
                    withTruth.length < trials.stimuli().size()
                            && s < trials.stimuli().size();
                    s++) {
                if (trials.truth(s) == Answer.NONE && random.nextBoolean()) {
                    responder.change(s, 1);
                }
            }
            int[] unspoiled = withTruth.clone();
            int left = unspoiled.length;
            for (int i : order) {
                while (unspoiled.length - left < errors[i]) {
                    int pick = random.nextInt(left);
                    responder.change(unspoiled[pick], trials.truth(unspoiled[pick]) == Answer.YES ? -1 : 1);
                    unspoiled[pick] = unspoiled[--left];
                }
                agreements[i][sample] = responder.agreement();
            }
        });
        List<Estimate> estimates = new ArrayList<>();
        for (double[] simulated : agreements) {
            Estimate mean = Estimate.orElse(
                    Inference.average(simulated), "its answers, or those of the other people, do not vary");
            estimates.add(Inference.withPercentiles(mean, simulated));
        }
        return List.copyOf(estimates);
    }
}
