package org.cog4j.core.train;

import org.cog4j.core.layer.Pass;
import org.cog4j.core.tensor.Tensor;

/** What training minimises. */
@FunctionalInterface
public interface Objective {
    /**
     * Loads some items, runs the network on them, and returns their mean loss. For a resumed run to be exact, the result
     * must depend only on the items, the network's parameters and {@link Pass#nextSeed()}.
     */
    Tensor loss(int[] items, Pass pass);
}
