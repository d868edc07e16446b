package org.cog4j.metrics.rsa;

import java.util.Arrays;

/** The order of some values. It is found once; a resample's order follows from it by counting. */
final class Ranks {
    /** For each value, how many distinct values are smaller. */
    private final int[] levels;
    /** For each level, how many values lie below it; and last, their number. */
    private final int[] below;

    private Ranks(int[] levels, int levelCount) {
        this.levels = levels;
        this.below = new int[levelCount + 1];
        for (int level : levels) {
            below[level + 1]++;
        }
        for (int level = 0; level < levelCount; level++) {
            below[level + 1] += below[level];
        }
    }

    static Ranks of(double[] values) {
        RadixSort sorted = new RadixSort(values);
        int[] levels = new int[values.length];
        int level = 0;
        for (int position = 1; position < levels.length; position++) {
            level += sorted.tiesWithPrevious(position) ? 0 : 1;
            levels[sorted.indexAt(position)] = level;
        }
        return new Ranks(levels, level + 1);
    }

    /** Returns the ranks among the values at these indices, which may repeat. */
    Ranks select(int[] indices) {
        int[] selected = new int[indices.length];
        Arrays.setAll(selected, i -> levels[indices[i]]);
        return new Ranks(selected, levelCount());
    }

    /** Returns the mid-ranks less their mean. They are multiples of ½, so their sums are exact and keep ties. */
    double[] centred() {
        double[] ranks = new double[levels.length];
        for (int i = 0; i < ranks.length; i++) {
            ranks[i] = ((double) below[levels[i]] + below[levels[i] + 1] - ranks.length) / 2;
        }
        return ranks;
    }

    /** Returns the number of concordant less the number of discordant pairs of values. */
    long concordance(Ranks other) {
        if (other.levelCount() > levelCount()) {
            return other.concordance(this);
        }
        int[] next = below.clone();
        int[] otherInOurOrder = new int[levels.length];
        for (int i = 0; i < levels.length; i++) {
            otherInOurOrder[next[levels[i]]++] = other.levels[i];
        }
        // Each value meets those at our lower levels, which by then have been counted.
        LevelCounts lower = new LevelCounts(other.levelCount());
        long balance = 0;
        for (int level = 0; level < levelCount(); level++) {
            for (int i = below[level]; i < below[level + 1]; i++) {
                balance += lower.belowLessAbove(otherInOurOrder[i]);
            }
            for (int i = below[level]; i < below[level + 1]; i++) {
                lower.add(otherInOurOrder[i]);
            }
        }
        return balance;
    }

    private int levelCount() {
        return below.length - 1;
    }

    /** Counts values by level, in a Fenwick tree. */
    private static final class LevelCounts {
        private final int[] tree;
        private final int[] at;
        private int total;

        LevelCounts(int levels) {
            tree = new int[levels + 1];
            at = new int[levels];
        }

        void add(int level) {
            at[level]++;
            total++;
            for (int node = level + 1; node < tree.length; node += node & -node) {
                tree[node]++;
            }
        }

        int belowLessAbove(int level) {
            int below = 0;
            for (int node = level; node > 0; node &= node - 1) {
                below += tree[node];
            }
            return below - (total - below - at[level]);
        }
    }
}
