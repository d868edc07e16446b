package org.cog4j.metrics.rsa;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.cog4j.metrics.internal.Shuffles;

/** One dealing of a sample into folds. All copies of a subject or condition are in the same fold. */
record Split(List<Fold> subjects, List<Fold> conditions) {
    private static final int ATTEMPTS = 20;

    /** The copies of each item that train and that test. With a single fold, all do both. */
    @SuppressWarnings("ArrayRecordComponent")
    record Fold(int[] training, int[] test) {}

    /**
     * Deals a sample, into fewer folds than planned if it has too few different items. Returns nothing if a side that
     * needs dividing cannot be divided, or gaps leave some fold with too few pairs.
     */
    static Optional<Split> of(Draw draw, CrossValidation plan, RetainedPairs pairs, UniformRandomProvider random) {
        int subjectFolds = Math.min(plan.subjectFolds(), Draw.present(draw.subjects()).length);
        int conditionFolds =
                Math.min(plan.conditionFolds(), Draw.present(draw.conditions()).length / PairSample.FEWEST_CONDITIONS);
        if (conditionFolds < Math.min(2, plan.conditionFolds()) || subjectFolds * conditionFolds < 2) {
            return Optional.empty();
        }
        List<Fold> subjects = deal(draw.subjects(), subjectFolds, random);
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            List<Fold> conditions = deal(draw.conditions(), conditionFolds, random);
            if (pairs.isComplete()
                    || conditions.stream().allMatch(fold -> new PairSample(pairs, fold.test).suffices())) {
                return Optional.of(new Split(subjects, conditions));
            }
        }
        return Optional.empty();
    }

    private static List<Fold> deal(int[] copies, int count, UniformRandomProvider random) {
        return folds(copies, count, Shuffles.folds(Draw.present(copies).length, count, random));
    }

    /** Takes the fold of each item that has copies. */
    static List<Fold> folds(int[] copies, int count, int[] foldOf) {
        int[] present = Draw.present(copies);
        return IntStream.range(0, count)
                .mapToObj(fold -> {
                    int[] training = new int[copies.length];
                    int[] test = new int[copies.length];
                    for (int i = 0; i < present.length; i++) {
                        (foldOf[i] == fold ? test : training)[present[i]] = copies[present[i]];
                    }
                    return new Fold(count == 1 ? test : training, test);
                })
                .toList();
    }
}
