package org.cog4j.core.layer;

import java.util.Collections;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Parameter;
import org.cog4j.core.tensor.Tensor;
import org.jspecify.annotations.Nullable;

/** One run through a network: inference, or a training step with its own randomness. */
public final class Pass {
    private static final Pass INFERENCE = new Pass(null);

    private final @Nullable Seed seed;
    private final Set<Parameter> used = ConcurrentHashMap.newKeySet();
    private int draws;

    private Pass(@Nullable Seed seed) {
        this.seed = seed;
    }

    /** Parameters are constants, batch norm uses its running statistics, and nothing is dropped out. */
    public static Pass inference() {
        return INFERENCE;
    }

    /** Parameters are tracked, batch norm uses and records the batch's statistics, and dropout is on. */
    public static Pass training(Seed seed) {
        return new Pass(seed);
    }

    public boolean isTraining() {
        return seed != null;
    }

    /** Returns a parameter's values, tracked in training. */
    public Tensor use(Parameter parameter) {
        if (!isTraining()) {
            return parameter.value();
        }
        used.add(parameter);
        return parameter.tracked();
    }

    /** Returns the parameters that this pass has tracked so far. */
    public Set<Parameter> tracked() {
        return Collections.unmodifiableSet(used);
    }

    /** Returns a new seed at each call in a training pass, for dropout, noise or augmentation. */
    public Seed nextSeed() {
        if (seed == null) {
            throw new IllegalStateException("inference has no randomness; check isTraining() first");
        }
        return seed.derive(draws++);
    }
}
