package org.cog4j.models.embedding;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.cog4j.core.random.Seed;
import org.cog4j.core.triplet.Triplets;
import org.cog4j.metrics.triplet.TripletScore;

/**
 * What cross-validation chose for SPoSE or VICE, where there are few trials for each object.
 *
 * @param scale multiplies the fitted weights, so that they are no more confident than held-out trials bear out
 * @param nll of the held-out trials
 */
record Tuning(Candidate candidate, double scale, double nll) {
    private static final double CHANCE = Math.log(3);
    private static final int FOLDS = 5;
    private static final int ENOUGH_HELD_OUT = 2000;
    private static final List<Double> SCALES =
            IntStream.rangeClosed(2, 12).mapToObj(tenths -> tenths / 10.0).toList();

    record Candidate(double penalty, int mostDimensions) {
        Candidate(double penalty) {
            this(penalty, Integer.MAX_VALUE);
        }

        Plan plan(Choices choices) {
            return Plan.forFew(choices.size(), mostDimensions);
        }
    }

    interface Fitter {
        Outcome train(Choices choices, Candidate candidate, String task);
    }

    /** Chooses the likeliest candidate and scale. It refuses trials that none predicts, unless the epochs are set. */
    static Tuning choose(Choices choices, List<Candidate> candidates, String model, Options options, Fitter fitter) {
        List<Triplets.Split> folds = folds(choices, options.seed.derive("validation"));
        List<Tuning> tried = new ArrayList<>();
        for (Candidate candidate : candidates) {
            String task = model + ", candidate " + (candidates.indexOf(candidate) + 1) + " of " + candidates.size();
            double[] sums = new double[SCALES.size()];
            int heldOut = 0;
            for (int fold = 0; fold < folds.size() && heldOut < ENOUGH_HELD_OUT; fold++) {
                Triplets.Split split = folds.get(fold);
                Outcome outcome = fitter.train(new Choices(split.training()), candidate, task + ", fold " + (fold + 1));
                addLosses(outcome, split.validation(), sums);
                heldOut += split.validation().size();
            }
            for (int i = 0; i < sums.length; i++) {
                tried.add(new Tuning(candidate, SCALES.get(i), heldOut == 0 ? CHANCE : sums[i] / heldOut));
            }
        }
        Tuning best =
                tried.stream().min(Comparator.comparingDouble(Tuning::nll)).orElseThrow();
        if (best.nll > CHANCE - 1e-9 && options.epochs == 0) {
            throw choices.tooFew("no fit predicts held-out trials better than chance", "");
        }
        return best;
    }

    private static void addLosses(Outcome outcome, Triplets validation, double[] sums) {
        int[] kept = outcome.model().kept();
        for (int i = 0; i < sums.length; i++) {
            double nll = kept.length == 0
                    ? CHANCE
                    : TripletScore.of(outcome.scaledBy(SCALES.get(i)).embedding(kept, (id, d) -> 0), validation)
                            .nll();
            sums[i] += nll * validation.size();
        }
    }

    /** A triple's answers stay together, unless the objects are so few that trials outnumber the possible triples. */
    private static List<Triplets.Split> folds(Choices choices, Seed seed) {
        Triplets trials = choices.trials;
        double m = choices.rows();
        boolean byTrial = trials.size() > m * (m - 1) * (m - 2) / 6;
        return IntStream.range(0, FOLDS)
                .mapToObj(fold -> {
                    IntPredicate held = trial -> Math.floorMod(
                                    seed.derive(byTrial ? trial : trials.triple(trial))
                                            .value(),
                                    FOLDS)
                            == fold;
                    return new Triplets.Split(trials.where(held.negate()), trials.where(held));
                })
                .filter(split ->
                        split.training().size() > 0 && split.validation().size() > 0)
                .toList();
    }
}
