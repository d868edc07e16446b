package org.cog4j.metrics.rsa;

import org.cog4j.core.matrix.Order;

/** The order of a sample's values. It is found once; a resample's order follows from it by counting. */
final class Ranks {
    /** For each value, how many distinct values are smaller. */
    final int[] levels;

    final int levelCount;
    /** For each level, the weight of the values below it; and last, that of all. */
    private final int[] below;

    /** Takes levels of which some may be unused, and closes them up. */
    private Ranks(int[] levels, int bound, PairSample pairs) {
        int[] table = new int[bound];
        for (int k = 0; k < levels.length; k++) {
            table[levels[k]] += (int) pairs.weight(k);
        }
        below = new int[Math.min(bound, levels.length) + 2];
        int count = 0;
        for (int level = 0, sum = 0; level < bound; level++) {
            int weight = table[level];
            table[level] = count;
            sum += weight;
            count += -weight >>> 31;
            below[count] = sum;
        }
        for (int k = 0; k < levels.length && count < bound; k++) {
            levels[k] = table[levels[k]];
        }
        this.levels = levels;
        this.levelCount = count;
    }

    static Ranks of(double[] values, PairSample pairs) {
        Order sorted = Order.ascending(values);
        int[] levels = new int[values.length];
        int level = 0;
        for (int position = 1; position < levels.length; position++) {
            level += sorted.tiesWithPrevious(position) ? 0 : 1;
            levels[sorted.indexAt(position)] = level;
        }
        return new Ranks(levels, level + 1, pairs);
    }

    /** Returns the ranks within a sample, given these of all retained pairs. */
    Ranks select(PairSample pairs) {
        int[] selected = new int[pairs.size()];
        for (int k = 0; k < selected.length; k++) {
            selected[k] = levels[pairs.index(k)];
        }
        return new Ranks(selected, levelCount, pairs);
    }

    /** Returns the mid-ranks less their mean. They are multiples of ½, so their sums are exact and keep ties. */
    double[] centred() {
        double[] ranks = new double[levels.length];
        double total = below[levelCount];
        for (int k = 0; k < ranks.length; k++) {
            ranks[k] = ((double) below[levels[k]] + below[levels[k] + 1] - total) / 2;
        }
        return ranks;
    }

    /** Returns the number of pairs of values that differ. */
    double untied() {
        long count = 0;
        for (int level = 0; level < levelCount; level++) {
            count += (long) below[level] * (below[level + 1] - below[level]);
        }
        return (double) count;
    }
}
