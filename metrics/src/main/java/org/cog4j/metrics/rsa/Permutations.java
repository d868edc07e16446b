package org.cog4j.metrics.rsa;

import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;

/** How many random permutations an evaluation's permutation tests take. No p-value is below 1/(count + 1). */
public record Permutations(int count, Seed seed) {
    private static final int MOST = 1_000_000;

    public Permutations {
        if (count < 1 || count > MOST) {
            throw new InvalidInputException("a permutation test needs 1 to " + MOST + " permutations, not " + count);
        }
    }
}
