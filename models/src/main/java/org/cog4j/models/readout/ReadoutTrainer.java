package org.cog4j.models.readout;

import org.cog4j.core.data.Patterns;
import org.cog4j.core.random.Seed;
import org.cog4j.core.regression.Regression;
import org.cog4j.core.work.Progress;

/**
 * Trains a {@link Readout}. Features are standardised with the training items' statistics, and whatever is not set is chosen
 * on held-out training items. The seed is 0 by default. Immutable.
 *
 * <pre>{@code
 * Readout readout = ReadoutTrainer.logistic().train(features, Targets.binary(labels, falls));
 * Patterns probabilities = readout.predict(newFeatures);
 * }</pre>
 */
public sealed interface ReadoutTrainer permits LinearTrainer, MultilayerTrainer {
    /** For classes: {@link Regression#logistic()}. */
    static LinearTrainer logistic() {
        return new LinearTrainer(LinearTrainer.LOGISTIC, Regression.logistic(), Seed.of(0), Progress.NONE);
    }

    /** For numbers: {@link Regression#ridge()}. */
    static LinearTrainer ridge() {
        return new LinearTrainer("ridge", Regression.ridge(), Seed.of(0), Progress.NONE);
    }

    /** For numbers: {@link Regression#leastAbsoluteDeviations()}. */
    static LinearTrainer leastAbsoluteDeviations() {
        return new LinearTrainer("lad", Regression.leastAbsoluteDeviations(), Seed.of(0), Progress.NONE);
    }

    /** For classes or numbers: a perceptron with hidden layers. */
    static MultilayerTrainer multilayer() {
        return new MultilayerTrainer();
    }

    ReadoutTrainer withSeed(Seed seed);

    ReadoutTrainer withProgress(Progress progress);

    /**
     * Fits the targets, which are matched to the features by label.
     *
     * @throws org.cog4j.core.io.InvalidInputException if the labels differ, a feature is not finite, all items have one
     *     class, or the targets do not suit the method
     * @throws java.util.concurrent.CancellationException if the thread is interrupted
     */
    Readout train(Patterns features, Targets targets);
}
