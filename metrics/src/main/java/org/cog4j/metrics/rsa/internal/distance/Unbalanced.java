package org.cog4j.metrics.rsa.internal.distance;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;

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

    Unbalanced(Design design, Settings settings, boolean linear) {
        this.design = design;
        this.settings = settings;
        List<int[]> groups = new ArrayList<>();
        IntStream.Builder conditions = IntStream.builder();
        for (int c = 0; c < design.members.length; c++) {
            int condition = c;
            List<int[]> own = linear
                    ? IntStream.of(design.foldsOf(c))
                            .mapToObj(fold -> design.cell(condition, fold))
                            .toList()
                    : IntStream.of(design.members[c])
                            .mapToObj(i -> new int[] {i})
                            .toList();
            groups.addAll(own);
            own.forEach(unit -> conditions.add(condition));
        }
        units = groups.toArray(int[][]::new);
        conditionOf = conditions.build().toArray();
    }

    int[][] units() {
        return units;
    }

    /** Returns the distance of i and j at {@code [i][j - i]}. Units are compared a band at a time, to bound memory. */
    double[][] distances(Similarity similarity) {
        double[][] sums = Distances.triangle(design.members.length);
        double[][] weights = Distances.triangle(design.members.length);
        for (int first = 0; first < units.length; first += BAND) {
            for (int second = first; second < units.length; second += BAND) {
                add(similarity.between(band(first), band(second)), first, second, sums, weights);
            }
        }
        double[] own = new double[sums.length];
        Arrays.setAll(own, a -> mean(sums, weights, a, a));
        for (int a = 0; a < sums.length; a++) {
            for (int b = a + 1; b < sums.length; b++) {
                sums[a][b - a] = own[a] + own[b] - 2 * mean(sums, weights, a, b);
            }
        }
        return sums;
    }

    private int[] band(int from) {
        return IntStream.range(from, Math.min(from + BAND, units.length)).toArray();
    }

    private void add(Similarity.Block block, int first, int second, double[][] sums, double[][] weights) {
        boolean crossValidated = settings.measure.isCrossValidated();
        for (int i = 0; i < block.sums().length; i++) {
            int u = first + i;
            int a = conditionOf[u];
            int fold = design.foldOf[units[u][0]];
            for (int j = Math.max(0, u - second); j < block.sums()[i].length; j++) {
                int v = second + j;
                double channels = block.channels()[i][j];
                if (channels > 0 && !(crossValidated && fold == design.foldOf[units[v][0]])) {
                    // Every other pair stands for both of its orders.
                    double share = (u == v ? 0.5 : 1) / (block.equally() ? channels : 1);
                    sums[a][conditionOf[v] - a] += share * block.sums()[i][j];
                    weights[a][conditionOf[v] - a] += share * channels;
                }
            }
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
