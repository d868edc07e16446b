package org.cog4j.metrics.rsa.internal.distance;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.work.Parallel;

/**
 * S(a,a) + S(b,b) − 2·S(a,b), where S is the mean similarity over pairs of observations of two conditions, on the
 * channels that both have. Under cross-validation, pairs within a fold are left out.
 */
final class Unbalanced {
    private static final int BAND = 768;

    private final Design design;
    private final Settings settings;

    /** Observations that are summed before they are compared, because their similarity is linear in each. */
    private final int[][] units;

    private final int[] conditionOf;
    private final boolean linear;

    /** The first units hold every observation once. Any others are the conditions' cells, whose pairs are taken back. */
    private final int whole;

    Unbalanced(Design design, Settings settings, boolean linear) {
        this.design = design;
        this.settings = settings;
        this.linear = linear;
        List<int[]> groups = new ArrayList<>();
        IntStream.Builder conditions = IntStream.builder();
        ObjIntConsumer<int[]> add = (unit, condition) -> {
            groups.add(unit);
            conditions.add(condition);
        };
        for (int c = 0; c < design.members.length; c++) {
            int[] members = design.members[c];
            for (int i = 0; i < (linear ? 1 : members.length); i++) {
                add.accept(linear ? members : new int[] {members[i]}, c);
            }
        }
        whole = groups.size();
        for (int c = 0; c < design.members.length && linear && settings.measure.isCrossValidated(); c++) {
            for (int fold : design.foldsOf(c)) {
                add.accept(design.cell(c, fold), c);
            }
        }
        units = groups.toArray(int[][]::new);
        conditionOf = conditions.build().toArray();
    }

    int[][] units() {
        return units;
    }

    /** Returns the distance of i and j at {@code [i][j - i]}. */
    double[][] distances(Similarity similarity) {
        double[][] sums = Distances.triangle(design.members.length);
        double[][] weights = Distances.triangle(design.members.length);
        addPairs(similarity, IntStream.range(0, whole).boxed().toList(), 1, sums, weights);
        IntStream.range(whole, units.length)
                .boxed()
                .collect(Collectors.groupingBy(this::foldOf, TreeMap::new, Collectors.toList()))
                .forEach((fold, cells) -> addPairs(similarity, cells, -1, sums, weights));
        double[] own = new double[sums.length];
        Arrays.setAll(own, a -> mean(sums, weights, a, a));
        Parallel.forEach(sums.length, a -> {
            for (int b = a + 1; b < sums.length; b++) {
                sums[a][b - a] = own[a] + own[b] - 2 * mean(sums, weights, a, b);
            }
        });
        return sums;
    }

    private int foldOf(int unit) {
        return design.foldOf[units[unit][0]];
    }

    /** Compares units, which come in the order of their conditions, a band at a time to bound memory. */
    private void addPairs(Similarity similarity, List<Integer> some, int sign, double[][] sums, double[][] weights) {
        for (int top = 0; top < some.size(); top += BAND) {
            for (int left = top; left < some.size(); left += BAND) {
                int[] first = band(some, top);
                int[] second = band(some, left);
                add(similarity.between(first, second), first, second, sign, sums, weights);
            }
        }
    }

    private static int[] band(List<Integer> some, int from) {
        return some.subList(from, Math.min(from + BAND, some.size())).stream()
                .mapToInt(unit -> unit)
                .toArray();
    }

    private void add(Similarity.Block block, int[] first, int[] second, int sign, double[][] sums, double[][] weights) {
        boolean skipsFold = !linear && settings.measure.isCrossValidated();
        IntConsumer addRow = i -> {
            int u = first[i];
            int a = conditionOf[u];
            double[] products = block.sums()[i];
            double[] shared = block.channels().apply(i);
            for (int j = first[0] == second[0] ? i : 0; j < second.length; j++) {
                int v = second[j];
                if (shared[j] > 0 && !(skipsFold && foldOf(u) == foldOf(v))) {
                    // Every other pair stands for both of its orders.
                    double share = sign * (u == v ? 0.5 : 1) * (block.equally() ? 1 / shared[j] : 1);
                    sums[a][conditionOf[v] - a] += share * products[j];
                    weights[a][conditionOf[v] - a] += share * shared[j];
                }
            }
        };
        // Only where each unit is another condition's do the rows add to different sums.
        if (linear) {
            Parallel.forEach(first.length, addRow);
        } else {
            IntStream.range(0, first.length).forEach(addRow);
        }
    }

    private double mean(double[][] sums, double[][] weights, int a, int b) {
        double mean = sums[a][b - a] / weights[a][b - a];
        if (Double.isFinite(mean)) {
            return mean;
        }
        String which = "'" + design.conditions.get(a) + (a == b ? "'" : "' and '" + design.conditions.get(b) + "'");
        throw new InvalidInputException(
                weights[a][b - a] > 0
                        ? "the patterns of " + which + " have values too large to be squared"
                        : "too many values are missing (NaN): the observations of " + which + " share no channels"
                                + (settings.measure.isCrossValidated() ? " across folds" : "")
                                + (settings.measure == Measure.CORRELATION ? " in which they vary" : ""));
    }
}
