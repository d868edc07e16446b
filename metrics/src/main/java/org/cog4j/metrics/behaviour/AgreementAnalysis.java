package org.cog4j.metrics.behaviour;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.cog4j.core.choice.Predictions;
import org.cog4j.core.choice.Trials;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;
import org.jspecify.annotations.Nullable;

/**
 * Compares people with one another and with models, on all cores. Trials without a response are left out. Time grows
 * with the number of trials times that of samples at most, and results do not depend on the number of threads. Immutable.
 */
public final class AgreementAnalysis {
    /** Draws 1,000 samples from seed 0, and fits no slope. */
    public static final AgreementAnalysis DEFAULT = new AgreementAnalysis(1000, Seed.of(0), null);

    private static final int FEWEST_SAMPLES = 40;
    private static final int MOST_SAMPLES = 1_000_000;

    private final int samples;
    private final Seed seed;
    private final @Nullable String condition;

    private AgreementAnalysis(int samples, Seed seed, @Nullable String condition) {
        this.samples = samples;
        this.seed = seed;
        this.condition = condition;
    }

    /** Sets the number of bootstrap samples, which is also that of simulated random responders, and the seed of both. */
    public AgreementAnalysis withBootstrap(int count, Seed newSeed) {
        if (count < FEWEST_SAMPLES || count > MOST_SAMPLES) {
            throw new InvalidInputException(
                    "a 95% interval needs " + FEWEST_SAMPLES + " to " + MOST_SAMPLES + " samples, not " + count);
        }
        return new AgreementAnalysis(count, newSeed, condition);
    }

    /** Also fits the {@link Slope} of accuracy over a numeric condition, for people and for each model. */
    public AgreementAnalysis withSlopeOver(String numericCondition) {
        return new AgreementAnalysis(samples, seed, numericCondition);
    }

    /**
     * Analyses the trials, with any number of models.
     *
     * @throws InvalidInputException if a model lacks a stimulus, or two have the same name
     */
    public Agreement evaluate(Trials trials, List<Predictions> models) {
        Set<String> names = new HashSet<>();
        for (Predictions model : models) {
            if (!names.add(model.name())) {
                throw new InvalidInputException("two models are named '" + model.name() + "'");
            }
        }
        return new Agreement(this, trials, models);
    }

    public int samples() {
        return samples;
    }

    public Seed seed() {
        return seed;
    }

    /** Returns the condition of the slopes. */
    Optional<String> condition() {
        return Optional.ofNullable(condition);
    }

    List<Estimate> simulate(RandomResponder responder, double[] accuracies) {
        return responder.at(accuracies, samples, seed.derive("responder"));
    }
}
