package org.cog4j.models.embedding;

import org.cog4j.core.random.Seed;

/** A random order of 0 to size − 1 that takes no memory and can be read from any place. */
final class Shuffle {
    private static final int ROUNDS = 4;

    private final int size;
    private final int mask;
    private final int half;
    private final int[] keys;

    Shuffle(int size, Seed seed) {
        this.size = size;
        int bits = Math.max(2, Integer.SIZE - Integer.numberOfLeadingZeros(size - 1));
        mask = -1 >>> (Integer.SIZE - bits);
        half = (bits + 1) / 2;
        keys = seed.generator().ints(2 * ROUNDS).toArray();
    }

    /** Each round permutes the numbers up to the mask. One that lands outside the size is sent round again. */
    int get(int place) {
        int x = place;
        do {
            for (int round = 0; round < ROUNDS; round++) {
                x = (x * (keys[2 * round] | 1) + keys[2 * round + 1]) & mask;
                x ^= x >>> half;
            }
        } while (x >= size);
        return x;
    }
}
