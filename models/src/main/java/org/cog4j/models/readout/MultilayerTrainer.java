package org.cog4j.models.readout;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;
import org.cog4j.core.train.Optimizer;
import org.cog4j.core.work.Progress;
import org.jspecify.annotations.Nullable;

/**
 * Fits a perceptron with ReLUs by Adam, at a cyclical learning rate that a {@link org.cog4j.core.train.RangeSearch} finds.
 * The loss is cross-entropy for classes, and squared error for numbers, each output scaled by its spread. A fifth of the
 * items, or a tenth of 10,000 or more, is held out to choose the rate, the weight decay and the epoch to keep. With
 * fewer than 1,000 items, that training is then repeated on all. It runs in float32 on the current backend. Immutable.
 */
public final class MultilayerTrainer implements ReadoutTrainer {
    private final Plan plan;

    /** Changed only while a copy is being made. */
    static final class Plan {
        @Nullable
        List<Integer> hidden;

        @Nullable
        Double learningRate;

        List<Double> decays = List.of(0.9, 0.1, 0.01);
        boolean absolute;
        Seed seed = Seed.of(0);
        Progress progress = Progress.NONE;

        Plan copy() {
            Plan copy = new Plan();
            copy.hidden = hidden;
            copy.learningRate = learningRate;
            copy.decays = decays;
            copy.absolute = absolute;
            copy.seed = seed;
            copy.progress = progress;
            return copy;
        }
    }

    MultilayerTrainer() {
        this(new Plan());
    }

    private MultilayerTrainer(Plan plan) {
        this.plan = plan;
    }

    /** Sets the hidden layers' widths. By default there is one, of a unit per two items, from 32 to 128. */
    public MultilayerTrainer withHidden(int... widths) {
        if (Arrays.stream(widths).anyMatch(width -> width < 1)) {
            throw new InvalidInputException("a hidden layer needs at least one unit, not " + Arrays.toString(widths));
        }
        return with(copy -> copy.hidden = Arrays.stream(widths).boxed().toList());
    }

    /** For numbers: minimises the absolute error instead of its square. */
    public MultilayerTrainer withLeastAbsoluteDeviations() {
        return with(copy -> copy.absolute = true);
    }

    /** Fixes the rate at the top of the first cycle instead of searching for it. */
    public MultilayerTrainer withLearningRate(double rate) {
        return with(copy -> copy.learningRate = Optimizer.adam(rate).learningRate());
    }

    /** Fixes Adam's weight decay, from 0 to below 1, instead of choosing among 0.9, 0.1 and 0.01. */
    public MultilayerTrainer withWeightDecay(double decay) {
        return with(copy ->
                copy.decays = List.of(Optimizer.adam(1).withWeightDecay(decay).weightDecay()));
    }

    @Override
    public MultilayerTrainer withSeed(Seed seed) {
        return with(copy -> copy.seed = seed);
    }

    /** Reports the cycles done, of the most that there can be. It usually ends well short of those. */
    @Override
    public MultilayerTrainer withProgress(Progress progress) {
        return with(copy -> copy.progress = progress);
    }

    @Override
    public Readout train(Patterns features, Targets targets) {
        if (plan.absolute && !targets.classes().isEmpty()) {
            throw new InvalidInputException("least absolute deviations cannot learn classes; give it numbers");
        }
        return new MultilayerFit(plan, features, targets).run();
    }

    private MultilayerTrainer with(Consumer<Plan> change) {
        Plan copy = plan.copy();
        change.accept(copy);
        return new MultilayerTrainer(copy);
    }
}
