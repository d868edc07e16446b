package org.cog4j.metrics.rsa;

import java.util.List;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Progress;
import org.cog4j.metrics.rsa.Scores.Bounds;
import org.cog4j.metrics.significance.Correction;
import org.jspecify.annotations.Nullable;

/** How an evaluation scores and tests. */
record Method(
        RdmComparator comparator,
        @Nullable CrossValidation crossValidation,
        @Nullable Bootstrap bootstrap,
        @Nullable Permutations permutations,
        Correction correction) {
    Method with(CrossValidation changed) {
        return new Method(comparator, changed, bootstrap, permutations, correction);
    }

    Method with(Bootstrap changed) {
        return new Method(comparator, crossValidation, changed, permutations, correction);
    }

    Method with(Permutations changed) {
        return new Method(comparator, crossValidation, bootstrap, changed, correction);
    }

    Method with(Correction changed) {
        return new Method(comparator, crossValidation, bootstrap, permutations, changed);
    }

    /** Returns the method that these models need and data of this size allow. */
    Method fittedTo(List<RdmModel> models, int subjects, int conditions) {
        boolean fits = models.stream().anyMatch(model -> model.kind() != RdmModel.Kind.FIXED);
        CrossValidation wanted = crossValidation == null && fits ? CrossValidation.of(Seed.of(0)) : crossValidation;
        CrossValidation folds = wanted == null ? null : wanted.fittedTo(models, subjects, conditions);
        Bootstrap samples = bootstrap == null ? null : bootstrap.fittedTo(subjects, conditions);
        if (folds != null && samples != null) {
            Resampler.requireRoom(samples.resampling(), folds, subjects, conditions);
        }
        return new Method(comparator, folds, samples, permutations, correction);
    }

    Inference infer(Scoring scoring, Progress progress) {
        Scores scores = scoring.observed(Bounds.BOTH);
        boolean independentSubjects = crossValidation == null && scoring.data.copies.length > 1;
        Uncertainty uncertainty = bootstrap != null
                ? new Resampler(bootstrap, scoring, scores).run(progress)
                : independentSubjects ? Uncertainty.acrossSubjects(scores) : null;
        PermutationTests tests = permutations == null ? null : new PermutationTests(permutations);
        double[] shuffled = tests == null ? new double[0] : tests.shuffleConditions(scoring, scores.means(), progress);
        return new Inference(scores, uncertainty, shuffled, independentSubjects ? tests : null, correction);
    }
}
