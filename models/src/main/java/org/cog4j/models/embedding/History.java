package org.cog4j.models.embedding;

import java.util.ArrayList;
import java.util.List;

/** How far a fit has come. With the model's parameters, it is all that resuming needs. */
final class History {
    long steps;

    /** The sum of −ln p over the current epoch so far. */
    double lossSum;

    /** The mean of −ln p in each finished epoch. */
    final List<Double> losses = new ArrayList<>();

    /** What the {@link Convergence} rule has seen. */
    final List<Double> figures = new ArrayList<>();
}
