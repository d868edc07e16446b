package org.cog4j.metrics.rsa;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.cog4j.core.data.Rdm;
import org.cog4j.metrics.significance.PValue;

/** How well one model explains the data. Tests are corrected for the number of models. No value is NaN. Immutable. */
public final class ModelScore {
    private final RdmModel model;
    private final List<Double> weights;
    private final Rdm rdm;
    private final Inference inference;
    private final int index;
    private final boolean zeroIsChance;

    ModelScore(RdmModel model, double[] weights, Inference inference, int index, RdmComparator comparator) {
        this.zeroIsChance = comparator.isCentred();
        this.model = model;
        this.weights = Arrays.stream(weights).boxed().toList();
        this.rdm = model.predict(weights);
        this.inference = inference;
        this.index = index;
    }

    public String name() {
        return model.name();
    }

    /** Returns the model, with its conditions in the data's order. */
    public RdmModel model() {
        return model;
    }

    /** Returns each component's weight when the model is fitted to all the data. The score does not use these. */
    public List<Double> weights() {
        return weights;
    }

    /** Returns the candidate that a {@linkplain RdmModel#selected selected} model picks on all the data. */
    public Optional<Rdm> selected() {
        return model.kind() == RdmModel.Kind.SELECTED
                ? Optional.of(model.components().get(weights.indexOf(1.0)))
                : Optional.empty();
    }

    /** Returns the model's RDM at its {@link #weights}, with its conditions in the data's order. */
    public Rdm rdm() {
        return rdm;
    }

    /** Returns the mean of the subjects' scores, without a Fisher transform. A bootstrap does not change it. */
    public double score() {
        return inference.means[index];
    }

    /** Returns the score against each RDM of the data, in their order; under cross-validation, where it was held out. */
    public List<Double> subjectScores() {
        return Arrays.stream(inference.scores.rows[index]).boxed().toList();
    }

    /**
     * Returns the standard error of the score: from the bootstrap if there was one, otherwise √(sample variance/S)
     * across the S subjects. Without a bootstrap, one subject gives none. Nor does cross-validation, whose subjects
     * train each other's models and so are not independent.
     */
    public OptionalDouble standardError() {
        return inference.standardError(index);
    }

    /** Returns the uncorrected p-value of {@link #aboveZero}. */
    public OptionalDouble pZero() {
        return aboveZero().stream().mapToDouble(PValue::uncorrected).findAny();
    }

    /** Returns a one-sided t-test that the score is above zero, if there is a standard error. */
    public Optional<PValue> aboveZero() {
        return inference.aboveZero(index);
    }

    /**
     * Returns the test that the model is related to the data. That is {@link #aboveZero}, except under the cosines and {@code BURES}, where
     * unrelated RDMs score above zero too. There it is {@link #permutation}, if that was asked for.
     */
    public Optional<PValue> aboveChance() {
        return zeroIsChance ? aboveZero() : permutation();
    }

    /** Returns a two-sided t-test against the ceiling's lower bound, if there is one and a standard error. */
    public Optional<PValue> againstCeiling() {
        return inference.againstCeiling(index);
    }

    /** Returns the chance of so high a score with the model's conditions shuffled, if permutations were asked for. */
    public Optional<PValue> permutation() {
        return inference.shuffled(index);
    }

    @Override
    public String toString() {
        return name() + ": " + score();
    }
}
