package org.cog4j.metrics.rsa;

import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;

/**
 * How subjects and conditions are dealt into folds. Each fold of subjects is scored on the pairs within each fold of
 * conditions, by models that were fitted to the other subjects on the other conditions. One fold leaves that side
 * undivided, and 0 chooses 2 to 5 folds by the size of the data, as rsatoolbox does. Conditions then get fewer if a model would
 * often be constant within one.
 *
 * @param repeats how often the folds are dealt; scores are the mean
 */
public record CrossValidation(int subjectFolds, int conditionFolds, int repeats, Seed seed) {
    private static final int MOST_REPEATS = 10_000;

    public CrossValidation {
        if (subjectFolds < 0 || conditionFolds < 0) {
            throw new InvalidInputException("there cannot be " + Math.min(subjectFolds, conditionFolds) + " folds");
        }
        if (repeats < 1 || repeats > MOST_REPEATS) {
            throw new InvalidInputException("folds are dealt 1 to " + MOST_REPEATS + " times, not " + repeats);
        }
    }

    /** Chooses the numbers of folds by the size of the data, and deals them 10 times. */
    public static CrossValidation of(Seed seed) {
        return new CrossValidation(0, 0, 10, seed);
    }

    public CrossValidation withSubjectFolds(int count) {
        return new CrossValidation(count, conditionFolds, repeats, seed);
    }

    public CrossValidation withConditionFolds(int count) {
        return new CrossValidation(subjectFolds, count, repeats, seed);
    }

    public CrossValidation withRepeats(int count) {
        return new CrossValidation(subjectFolds, conditionFolds, count, seed);
    }

    /** Fills in the numbers of folds, and refuses those that the data cannot fill. */
    CrossValidation fittedTo(List<RdmModel> models, int subjects, int conditions) {
        int room = Math.max(1, conditions / PairSample.FEWEST_CONDITIONS);
        int ofSubjects = subjectFolds > 0 ? subjectFolds : Math.min(subjects, usual(subjects, 6, 12, 20));
        int ofConditions = conditionFolds > 0 ? conditionFolds : Math.min(room, usual(conditions, 12, 24, 40));
        while (conditionFolds == 0
                && ofConditions > (ofSubjects > 1 ? 1 : 2)
                && !FoldContrast.suffices(models, ofConditions)) {
            ofConditions--;
        }
        if (ofSubjects > subjects) {
            throw new InvalidInputException(
                    ofSubjects + " folds of subjects need as many subjects, but the data have " + subjects);
        }
        if (ofConditions > room) {
            throw new InvalidInputException(ofConditions + " folds of conditions need " + PairSample.FEWEST_CONDITIONS
                    + " conditions each, but the data have " + conditions + " in all");
        }
        if (ofSubjects == 1 && ofConditions == 1) {
            throw new InvalidInputException("cross-validation needs at least 2 folds of subjects or of conditions"
                    + (subjectFolds == 1 && conditionFolds == 1
                            ? ""
                            : ", and so 2 subjects or 6 conditions; the data have " + subjects + " and " + conditions));
        }
        return new CrossValidation(ofSubjects, ofConditions, repeats, seed);
    }

    private static int usual(int items, int... steps) {
        return 2 + (int) IntStream.of(steps).filter(step -> items >= step).count();
    }
}
