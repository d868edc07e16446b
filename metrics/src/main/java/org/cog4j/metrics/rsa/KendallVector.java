package org.cog4j.metrics.rsa;

/** A vector for Kendall's τ. It keeps its values' order, so that a comparison only counts. */
final class KendallVector implements RdmVector {
    private final RdmSpace space;
    private final Ranks ranks;
    private final double untied;
    /** The pairs by level, and where each level starts. */
    private final int[] order;

    private final int[] starts;

    KendallVector(RdmSpace space, Ranks ranks) {
        this.space = space;
        this.ranks = ranks;
        this.untied = ranks.untied();
        starts = new int[ranks.levelCount + 1];
        for (int level : ranks.levels) {
            starts[level]++;
        }
        for (int level = 0; level < ranks.levelCount; level++) {
            starts[level + 1] += starts[level];
        }
        order = new int[ranks.levels.length];
        for (int k = 0; k < order.length; k++) {
            order[--starts[ranks.levels[k]]] = k;
        }
    }

    @Override
    public double similarity(RdmVector data) {
        KendallVector other = (KendallVector) data;
        if (untied == 0 || other.untied == 0) {
            return 0;
        }
        long balance = other.ranks.levelCount > ranks.levelCount ? other.concordance(ranks) : concordance(other.ranks);
        double m = space.pairs.total();
        double tau = balance
                / (space.comparator == RdmComparator.TAU_A ? m * (m - 1) / 2 : Math.sqrt(untied * other.untied));
        return Math.max(-1, Math.min(1, tau));
    }

    /** Returns the number of concordant less the number of discordant pairs of values. */
    private long concordance(Ranks other) {
        int[] levels = new int[order.length];
        for (int i = 0; i < order.length; i++) {
            levels[i] = other.levels[order[i]];
        }
        // Each value meets those at our lower levels, so values that we tie are all compared before any is counted.
        LevelCounts lower = new LevelCounts(other.levelCount);
        long balance = 0;
        for (int level = 0; level < ranks.levelCount; level++) {
            int last = starts[level + 1] - 1;
            for (int i = starts[level]; i < last; i++) {
                balance += (long) weightAt(i) * lower.compareAndAdd(levels[i], 0);
            }
            balance += (long) weightAt(last) * lower.compareAndAdd(levels[last], weightAt(last));
            for (int i = starts[level]; i < last; i++) {
                lower.compareAndAdd(levels[i], weightAt(i));
            }
        }
        return balance;
    }

    private int weightAt(int position) {
        return (int) space.pairs.weight(order[position]);
    }

    @Override
    public double[] standard() {
        return ranks.centred();
    }

    @Override
    public double poolWeight() {
        return 1;
    }

    @Override
    public RdmVector on(RdmSpace sample) {
        return new KendallVector(sample, ranks.select(sample.pairs));
    }

    /**
     * Counts values by level, in a binary tree whose node n has the children 2n and 2n + 1. All paths are equally long,
     * so the processor foresees every branch, which makes this faster than a Fenwick tree.
     */
    private static final class LevelCounts {
        private final int height;

        /** A leaf holds its level's count, and any other node that of its left half. */
        private final int[] tree;

        private int total;

        LevelCounts(int levels) {
            height = Integer.SIZE - Integer.numberOfLeadingZeros(levels - 1);
            tree = new int[(1 << height) + levels];
        }

        /** Returns the count below a level less that above it, and then adds to the level. */
        int compareAndAdd(int level, int weight) {
            int leaf = (1 << height) + level;
            int below = 0;
            for (int step = 0, node = leaf; step < height; step++) {
                int fromRight = -(node & 1);
                node >>= 1;
                below += tree[node] & fromRight;
                tree[node] += weight & ~fromRight;
            }
            int above = total - below - tree[leaf];
            tree[leaf] += weight;
            total += weight;
            return below - above;
        }
    }
}
