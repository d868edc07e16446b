package org.cog4j.models.embedding;

import org.apache.commons.statistics.distribution.NormalDistribution;
import org.cog4j.core.random.Seed;

/**
 * Standard normal noise at the speed of a copy. Each draw is a window, at a random place, on one ring of 65,536 shuffled
 * quantiles. So every entry is normal to that resolution, and independent from one draw to the next; two entries of one
 * window correlate by about ±1/256.
 */
record RingNoise(Seed seed) implements Noise {
    private static final int SIZE = 1 << 16;
    private static final float[] RING = ring();

    private static float[] ring() {
        NormalDistribution normal = NormalDistribution.of(0, 1);
        Shuffle order = new Shuffle(SIZE, Seed.of(0));
        float[] ring = new float[SIZE];
        for (int i = 0; i < SIZE / 2; i++) {
            float quantile = (float) normal.inverseCumulativeProbability((i + 0.5) / SIZE);
            ring[order.get(i)] = quantile;
            ring[order.get(SIZE - 1 - i)] = -quantile;
        }
        return ring;
    }

    /** Fills a block, which is shorter than the ring. */
    @Override
    public void fill(float[] values, long step, int block) {
        int start = (int) (seed.derive(step).uniform(block) * SIZE);
        int straight = Math.min(values.length, SIZE - start);
        System.arraycopy(RING, start, values, 0, straight);
        System.arraycopy(RING, 0, values, straight, values.length - straight);
    }
}
