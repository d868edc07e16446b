package org.cog4j.core.random;

import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.apache.commons.rng.core.source64.XoShiRo256PlusPlus;

/**
 * A source of randomness as a value. Give item <i>i</i> of any job {@code seed.derive(i)}: its result then depends on
 * neither the order of the work nor the number of threads.
 */
public record Seed(long value) {
    private static final long GOLDEN_GAMMA = 0x9e3779b97f4a7c15L;

    public static Seed of(long value) {
        return new Seed(value);
    }

    /** Returns the seed of one item, independent of this seed's own stream and of every other item's. */
    public Seed derive(long index) {
        return new Seed(mix(mix(mix(value)) + index));
    }

    /** Returns the seed for one purpose, such as {@code "weights"}. */
    public Seed derive(String purpose) {
        Seed seed = derive(-1L - purpose.length());
        for (int i = 0; i < purpose.length(); i++) {
            seed = seed.derive(purpose.charAt(i));
        }
        return seed;
    }

    /** Returns a new xoshiro256++ generator at the start of this seed's stream. It is not thread-safe. */
    public UniformRandomProvider generator() {
        // As RandomSource seeds it, without the reflection that would take most of a small item's time.

        SplitMix64 state = new SplitMix64(value);
        return new XoShiRo256PlusPlus(state.nextLong(), state.nextLong(), state.nextLong(), state.nextLong());
    }

    /** Returns number {@code index} of a sequence in [0, 1) that can be read in any order: SplitMix64's top 24 bits. */
    public float uniform(int index) {
        return (mix(value + index * GOLDEN_GAMMA) >>> 40) * 0x1p-24f;
    }

    /** One step of SplitMix64. */
    private static long mix(long state) {
        long z = state + GOLDEN_GAMMA;
        z = (z ^ (z >>> 30)) * 0xbf58476d1ce4e5b9L;
        z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
        return z ^ (z >>> 31);
    }
}
