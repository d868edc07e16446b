package org.cog4j.metrics.behaviour;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.rng.sampling.ArraySampler;
import org.cog4j.core.choice.Answer;
import org.cog4j.core.choice.Trials;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Parallel;

/**
 * Geirhos, Meding and Wichmann's κ = (observed − expected)/(1 − expected). Observed is the share of stimuli on which
 * two observers are both right or both wrong; expected is ab + (1 − a)(1 − b), for their accuracies a and b on the
 * stimuli that both answered. A participant's first answer to a stimulus counts.
 */
final class ErrorConsistency {
    /** Pairs grow with the square of the people, and two million of them settle their mean. */
    private static final int MOST_PAIRED = 2000;

    private static final String NONE =
            "no two observers share three stimuli on which they are not both always right or both always wrong";

    /** One bit per stimulus. */
    private static final class Errors {
        final int stimuli;
        final long[] scored;
        final long[] right;
        int scoredCount;
        int rightCount;

        Errors(Trials trials) {
            stimuli = trials.stimuli().size();
            scored = new long[(stimuli + 63) / 64];
            right = new long[scored.length];
        }

        void add(int stimulus, Answer response, Answer truth) {
            if (response != Answer.NONE && truth != Answer.NONE) {
                scoredCount++;
                rightCount += response == truth ? 1 : 0;
                scored[stimulus / 64] |= 1L << stimulus;
                right[stimulus / 64] |= (response == truth ? 1L : 0L) << stimulus;
            }
        }
    }

    private ErrorConsistency() {}

    /** Returns the mean over pairs of people. */
    static Estimate amongPeople(Trials trials, Panel panel, Seed seed) {
        if (!trials.hasTruth() || panel.people() < 2) {
            return Estimate.undefined(trials.hasTruth() ? "there is only one participant" : Tally.NO_TRUTH);
        }
        int[] order = IntStream.range(0, panel.people()).toArray();
        int[] paired = order.length > MOST_PAIRED ? ArraySampler.shuffle(seed.generator(), order) : order;
        Errors[] people = new Errors[Math.min(MOST_PAIRED, paired.length)];
        Parallel.forEach(people.length, i -> people[i] = errorsOf(trials, panel, paired[i]));
        double[] sums = new double[people.length];
        double[] counts = new double[people.length];
        Parallel.forEach(people.length, a -> {
            double sum = 0;
            int count = 0;
            for (int b = 0; b < a; b++) {
                double kappa = kappa(people[a], people[b]);
                if (!Double.isNaN(kappa)) {
                    sum += kappa;
                    count++;
                }
            }
            sums[a] = sum;
            counts[a] = count;
        });
        return Estimate.orElse(Arrays.stream(sums).sum() / Arrays.stream(counts).sum(), NONE);
    }

    /** Returns the mean over people, with its t interval. */
    static Estimate withModel(Trials trials, Panel panel, Trials model) {
        Errors errors = new Errors(trials);
        for (int stimulus = 0; stimulus < model.size(); stimulus++) {
            errors.add(stimulus, model.response(stimulus), trials.truth(stimulus));
        }
        double[] kappas = new double[panel.people()];
        Parallel.forEach(kappas.length, p -> kappas[p] = kappa(errors, errorsOf(trials, panel, p)));
        return Inference.mean(kappas, trials.hasTruth() ? NONE : Tally.NO_TRUTH).limitedTo(-1, 1);
    }

    private static Errors errorsOf(Trials trials, Panel panel, int participant) {
        Errors errors = new Errors(trials);
        int[] stimuli = panel.stimuli[participant];
        for (int i = 0; i < stimuli.length; i++) {
            errors.add(stimuli[i], Answer.of(panel.firstAnswers[participant][i]), trials.truth(stimuli[i]));
        }
        return errors;
    }

    private static double kappa(Errors a, Errors b) {
        boolean complete = a.scoredCount == a.stimuli && b.scoredCount == b.stimuli;
        int shared = complete ? a.stimuli : common(a.scored, b.scored);
        int rightA = complete ? a.rightCount : common(a.right, b.scored);
        int rightB = complete ? b.rightCount : common(b.right, a.scored);
        int rightBoth = common(a.right, b.right);
        if (shared < Pairs.FEWEST) {
            return Double.NaN;
        }
        // The definition, multiplied out so that an expected overlap of 1 gives exactly 0/0.
        double chance = (double) rightA * rightB;
        return 2 * ((double) shared * rightBoth - chance) / ((double) shared * (rightA + rightB) - 2 * chance);
    }

    private static int common(long[] a, long[] b) {
        int count = 0;
        for (int i = 0; i < a.length; i++) {
            count += Long.bitCount(a[i] & b[i]);
        }
        return count;
    }
}
