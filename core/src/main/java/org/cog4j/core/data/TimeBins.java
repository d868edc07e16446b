package org.cog4j.core.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.cog4j.core.format.internal.Cells;
import org.cog4j.core.io.InvalidInputException;

/** The rows that each trial has in each bin of time, and the time of each such group. */
record TimeBins(List<int[]> groups, List<String> times) {
    /** Of the narrowest bin. A time such as 3 × 0.1, or one saved as a float, misses its edge by less. */
    private static final double ROUNDING = 1e-4;

    /** Trials may have no descriptor of their own, so like rows of one time are counted. */
    private record Trial(List<String> descriptors, int occurrence) {}

    static TimeBins of(DescriptorTable table, String time, double[] edges) {
        double narrowest = IntStream.range(1, edges.length)
                .mapToDouble(i -> edges[i] - edges[i - 1])
                .min()
                .orElse(0);
        if (!(narrowest > 0) || !Arrays.stream(edges).allMatch(Double::isFinite)) {
            throw new InvalidInputException("bins need two or more rising edges, not " + Arrays.toString(edges));
        }
        double[] times = table.numbers(time);
        Map<String, List<String>> others = new LinkedHashMap<>(table.columns());
        others.keySet()
                .removeAll(table.constantWithin(table.groups(time).values()).keySet());
        Map<Double, Map<List<String>, Integer>> seen = new HashMap<>();
        Map<Integer, Map<Trial, List<Integer>>> bins = new HashMap<>();
        for (int row = 0; row < times.length; row++) {
            int index = row;
            List<String> described =
                    others.values().stream().map(values -> values.get(index)).toList();
            int occurrence =
                    seen.computeIfAbsent(times[row], key -> new HashMap<>()).merge(described, 1, Integer::sum);
            bins.computeIfAbsent(bin(times[row], edges, ROUNDING * narrowest), key -> new LinkedHashMap<>())
                    .computeIfAbsent(new Trial(described, occurrence), key -> new ArrayList<>())
                    .add(row);
        }
        List<int[]> groups = new ArrayList<>();
        List<String> binTimes = new ArrayList<>();
        for (int bin = 0; bin < edges.length - 1; bin++) {
            Map<Trial, List<Integer>> trials = bins.get(bin);
            if (trials == null) {
                throw new InvalidInputException("no pattern has a '" + time + "' from " + Cells.format(edges[bin])
                        + " to under " + Cells.format(edges[bin + 1]));
            }
            trials.values()
                    .forEach(rows ->
                            groups.add(rows.stream().mapToInt(row -> row).toArray()));
            double[] distinct = trials.values().stream()
                    .flatMap(List::stream)
                    .mapToDouble(row -> times[row])
                    .distinct()
                    .toArray();
            binTimes.addAll(Collections.nCopies(
                    trials.size(), Cells.format(Arrays.stream(distinct).sum() / distinct.length)));
        }
        return new TimeBins(groups, binTimes);
    }

    private static int bin(double time, double[] edges, double slack) {
        int place = Arrays.binarySearch(edges, time + slack);
        return place >= 0 ? place : -place - 2;
    }
}
