package org.cog4j.metrics.rsa;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import org.cog4j.core.data.Rdm;
import org.jspecify.annotations.Nullable;

/** How well one model explains the data. No value is ever NaN. Immutable. */
public final class ModelScore {
    private final Rdm rdm;
    private final List<Double> subjectScores;
    private final double score;
    private final @Nullable Uncertainty uncertainty;

    ModelScore(Rdm rdm, double[] subjectScores, @Nullable Uncertainty uncertainty) {
        this.rdm = rdm;
        this.subjectScores = Arrays.stream(subjectScores).boxed().toList();
        this.score = Moments.mean(subjectScores);
        this.uncertainty = uncertainty;
    }

    public String name() {
        return rdm.name();
    }

    /** Returns the model's RDM, with its conditions in the data's order. */
    public Rdm rdm() {
        return rdm;
    }

    /** Returns the mean of the subjects' scores, without a Fisher transform. A bootstrap does not change it. */
    public double score() {
        return score;
    }

    /** Returns the score against each RDM of the data, in their order. */
    public List<Double> subjectScores() {
        return subjectScores;
    }

    /**
     * Returns the standard error of the score: from the bootstrap if there was one, otherwise √(sample variance/S)
     * across the S subjects. One subject without a bootstrap gives none.
     */
    public OptionalDouble standardError() {
        return uncertainty == null ? OptionalDouble.empty() : OptionalDouble.of(uncertainty.standardError());
    }

    /**
     * Returns the p-value of a one-sided t-test that the score is above zero, if there is a standard error. It is not
     * corrected for the number of models.
     */
    public OptionalDouble pZero() {
        return uncertainty == null ? OptionalDouble.empty() : OptionalDouble.of(uncertainty.pZero(score));
    }

    @Override
    public String toString() {
        return name() + ": " + score;
    }
}
