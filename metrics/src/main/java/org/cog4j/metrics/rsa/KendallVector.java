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
        int[] weights = new int[order.length];
        for (int i = 0; i < order.length; i++) {
            levels[i] = other.levels[order[i]];
            weights[i] = (int) space.pairs.weight(order[i]);
        }
        // Each value meets those at our lower levels, which by then have been counted.
        LevelCounts lower = new LevelCounts(other.levelCount);
        long balance = 0;
        for (int level = 0; level < ranks.levelCount; level++) {
            for (int i = starts[level]; i < starts[level + 1]; i++) {
                balance += (long) weights[i] * lower.belowLessAbove(levels[i]);
            }
            for (int i = starts[level]; i < starts[level + 1]; i++) {
                lower.add(levels[i], weights[i]);
            }
        }
        return balance;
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

    /** Counts values by level, in a Fenwick tree. */
    private static final class LevelCounts {
        private final int[] tree;
        private final int[] at;
        private int total;

        LevelCounts(int levels) {
            tree = new int[levels + 1];
            at = new int[levels];
        }

        void add(int level, int weight) {
            at[level] += weight;
            total += weight;
            for (int node = level + 1; node < tree.length; node += node & -node) {
                tree[node] += weight;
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
