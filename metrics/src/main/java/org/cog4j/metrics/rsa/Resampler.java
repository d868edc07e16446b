package org.cog4j.metrics.rsa;

import java.util.Arrays;
import java.util.Optional;
import org.apache.commons.rng.UniformRandomProvider;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.work.Parallel;
import org.cog4j.core.work.Progress;
import org.cog4j.metrics.rsa.Scores.Bounds;

/** Runs a bootstrap. Sample i depends only on the seed and i. */
final class Resampler {
    private static final int MOST_ATTEMPTS = 1000;
    /** With fewer, nearly all samples that can be divided into folds would hold the same items. */
    private static final int FEWEST_CONDITIONS_IN_FOLDS = 9;

    private static final int FEWEST_SUBJECTS_IN_FOLDS = 3;

    private final Bootstrap bootstrap;
    private final Scoring scoring;
    private final Scores observed;
    private final int subjects;
    private final int conditions;
    /** One, or for the dual bootstrap three: of both, of subjects and of conditions. */
    private final Replicates[] replicates;

    Resampler(Bootstrap bootstrap, Scoring scoring, Scores observed) {
        this.bootstrap = bootstrap;
        this.scoring = scoring;
        this.observed = observed;
        this.subjects = scoring.data.copies.length;
        this.conditions = scoring.pairs.conditions();
        this.replicates = new Replicates[bootstrap.resampling() == Resampling.DUAL ? 3 : 1];
        Arrays.setAll(replicates, i -> new Replicates(observed.lower() + 1, bootstrap.samples(), scoring.plan));
    }

    /** Refuses data whose samples could not be divided into folds. */
    static void requireRoom(Resampling resampling, CrossValidation plan, int subjects, int conditions) {
        if (resampling != Resampling.SUBJECTS && plan.conditionFolds() > 1 && conditions < FEWEST_CONDITIONS_IN_FOLDS) {
            throw new InvalidInputException("resampling conditions around folds of conditions needs at least "
                    + FEWEST_CONDITIONS_IN_FOLDS + ", but the data have " + conditions);
        }
        if (resampling != Resampling.CONDITIONS && plan.conditionFolds() == 1 && subjects < FEWEST_SUBJECTS_IN_FOLDS) {
            throw new InvalidInputException("resampling subjects around folds of subjects alone needs at least "
                    + FEWEST_SUBJECTS_IN_FOLDS + ", but the data have " + subjects);
        }
    }

    /** Multiplies variances by n/(n − 1), where n counts what was resampled. */
    Uncertainty run(Progress progress) {
        Parallel.forEach("Bootstrap", bootstrap.samples(), progress, this::addSample);
        int n = switch (bootstrap.resampling()) {
            case SUBJECTS -> subjects;
            case CONDITIONS -> conditions;
            case BOTH, DUAL -> Math.min(subjects, conditions);
        };
        // Copied, so that the result does not hold on to the vectors.
        Replicates[] all = replicates;
        int s = subjects;
        int k = conditions;
        return new Uncertainty(
                contrast -> all.length == 1
                        ? all[0].variance(contrast) * n / (n - 1)
                        : dual(all[0].variance(contrast), all[1].variance(contrast), all[2].variance(contrast), s, k),
                n - 1,
                !reusesScores());
    }

    /** The dual bootstrap's variance, from those of drawing both, only subjects and only conditions. */
    static double dual(double ofBoth, double ofSubjects, double ofConditions, int subjects, int conditions) {
        double a = subjects / (subjects - 1.0);
        double b = conditions / (conditions - 1.0);
        double corrected = a * ofSubjects + b * ofConditions - a * b * (ofBoth - ofSubjects - ofConditions);
        return Math.min(ofBoth, Math.max(corrected, Math.max(a * ofSubjects, b * ofConditions)));
    }

    /** Drawing subjects alone changes no fixed model's score for any of them. */
    private boolean reusesScores() {
        return bootstrap.resampling() == Resampling.SUBJECTS && scoring.plan == null;
    }

    private void addSample(int sample) {
        UniformRandomProvider random = bootstrap.seed().derive(sample).generator();
        Resampling resampling = bootstrap.resampling();
        Draw whole = scoring.whole();
        for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
            Draw draw = new Draw(
                    resampling == Resampling.CONDITIONS ? whole.subjects() : Draw.withReplacement(subjects, random),
                    resampling == Resampling.SUBJECTS ? whole.conditions() : Draw.withReplacement(conditions, random));
            Draw[] draws = {
                draw, new Draw(draw.subjects(), whole.conditions()), new Draw(whole.subjects(), draw.conditions())
            };
            boolean scored = true;
            for (int i = 0; i < replicates.length && scored; i++) {
                scored = add(sample, draws[i], random, replicates[i]);
            }
            if (scored) {
                return;
            }
        }
        throw new InvalidInputException("the data lack so many pairs that samples of their conditions have too few");
    }

    /** Tells whether the draw had enough to be scored on. */
    private boolean add(int sample, Draw draw, UniformRandomProvider random, Replicates target) {
        CrossValidation plan = scoring.plan;
        if (plan == null) {
            PairSample pairs = new PairSample(scoring.pairs, draw.conditions());
            if (pairs.suffices()) {
                Scores scores = reusesScores() ? observed : scoring.score(pairs, draw.subjects());
                target.set(0, sample, means(scores, draw));
            }
            return pairs.suffices();
        }
        for (int dealing = 0; dealing < 2; dealing++) {
            Optional<Split> split = Split.of(draw, plan, scoring.pairs, random);
            if (split.isEmpty()) {
                return false;
            }
            target.set(dealing, sample, means(scoring.score(draw, split.get(), Bounds.LOWER), draw));
        }
        return true;
    }

    /** A sample of just one subject has no ceiling of its own, and keeps the one that this subject had. */
    private double[] means(Scores scores, Draw draw) {
        double[] means = scores.means(draw.subjects());
        if (Draw.present(draw.subjects()).length == 1) {
            means[scores.lower()] = observed.means(draw.subjects())[scores.lower()];
        }
        return means;
    }
}
