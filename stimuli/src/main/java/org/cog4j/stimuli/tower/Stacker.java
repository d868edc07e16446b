package org.cog4j.stimuli.tower;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/** Draws towers at random. The spreads for 3 to 6 blocks are those of the Harvard Vision Lab's block-towers generator. */
final class Stacker {
    static final double SIDE = 0.4;
    static final int LEAST = 2;
    static final int MOST = 6;

    /** By size: the standard deviation of a block's offset from the one below, and its limit in sides. */
    private static final double[] SPREADS = {0.35, 0.35, 0.28, 0.165, 0.13};

    private static final double[] LIMITS = {0.9, 0.75, 0.65, 0.65, 0.65};

    private Stacker() {}

    /** Redraws until the tower has the outcome, which balances a set without favouring clear cases. */
    static Tower draw(int size, boolean falls, Jitter jitter, UniformRandomProvider random) {
        Tower tower;
        do {
            tower = draw(size, jitter, random);
        } while (tower.falls() != falls);
        return tower;
    }

    private static Tower draw(int size, Jitter jitter, UniformRandomProvider random) {
        List<Block> blocks = new ArrayList<>(List.of(new Block(0, 0, turn(jitter, random))));
        while (blocks.size() < size) {
            Block below = blocks.get(blocks.size() - 1);
            double right = offset(size, random);
            double back = jitter == Jitter.SIDEWAYS ? 0 : offset(size, random);
            // Turned blocks are sure to touch only while their inscribed circles overlap.
            if (jitter != Jitter.DEPTH_AND_TURN || Math.hypot(right, back) < SIDE) {
                blocks.add(new Block(below.x() + right, below.depth() + back, turn(jitter, random)));
            }
        }
        return Tower.of(SIDE, blocks);
    }

    private static double offset(int size, UniformRandomProvider random) {
        ZigguratSampler gaussian = ZigguratSampler.NormalizedGaussian.of(random);
        double offset;
        do {
            offset = SPREADS[size - LEAST] * gaussian.sample();
        } while (Math.abs(offset) > LIMITS[size - LEAST] * SIDE);
        return offset;
    }

    private static double turn(Jitter jitter, UniformRandomProvider random) {
        return jitter == Jitter.DEPTH_AND_TURN ? random.nextDouble(-45, 45) : 0;
    }
}
