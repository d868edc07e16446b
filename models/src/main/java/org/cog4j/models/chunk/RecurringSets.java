package org.cog4j.models.chunk;

import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** Whenever a pair recurs at one offset, notes all the shapes that have kept their places around it since the last time. */
final class RecurringSets {
    private record Pair(int first, int second, long down, long right) {}

    private RecurringSets() {}

    /** Returns shares that sum to 1. They go with the square of a set's count, so that coincidences count for little. */
    static Map<Long, Double> in(SceneTable table) {
        Map<Pair, Integer> lastScenes = new HashMap<>();
        Map<Long, Double> weights = new TreeMap<>();
        for (int i = 0; i < table.size(); i++) {
            int[] shapes = SceneTable.members(table.present[i]);
            double[] v = table.positions[i];
            for (int j : shapes) {
                for (int b = 0; shapes[b] < j; b++) {
                    int k = shapes[b];
                    Pair pair =
                            new Pair(j, k, Math.round(v[2 * j] - v[2 * k]), Math.round(v[2 * j + 1] - v[2 * k + 1]));
                    Integer last = lastScenes.put(pair, i);
                    if (last != null) {
                        long set = unmoved(table.present[i] & table.present[last], j, v, table.positions[last]);
                        // Each of the set's pairs will note it.
                        weights.merge(set, 2.0 / (Long.bitCount(set) * (Long.bitCount(set) - 1)), Double::sum);
                    }
                }
            }
        }
        double total =
                weights.values().stream().mapToDouble(count -> count * count).sum();
        weights.replaceAll((set, count) -> count * count / total);
        return weights;
    }

    private static long unmoved(long candidates, int anchor, double[] now, double[] before) {
        long kept = 0;
        for (int j : SceneTable.members(candidates)) {
            double moved = 0;
            for (int axis = 0; axis < 2; axis++) {
                moved += Math.abs(
                        now[2 * j + axis] - now[2 * anchor + axis] - before[2 * j + axis] + before[2 * anchor + axis]);
            }
            kept |= moved < 0.5 ? 1L << j : 0;
        }
        return kept;
    }
}
