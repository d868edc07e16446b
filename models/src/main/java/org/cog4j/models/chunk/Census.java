package org.cog4j.models.chunk;

import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.cog4j.core.data.Labels;
import org.cog4j.core.scene.Arrangement;
import org.cog4j.core.scene.ShapeScenes;

/** Counts the inventories and chunks among the chains' samples. Immutable. */
final class Census {
    private static final double LEAST_RATE = 0.03;
    private static final double FEWEST_SCENES = 5;
    private static final Comparator<Arrangement> BY_NAME =
            Comparator.comparing(Arrangement::toString, Labels.NATURAL_ORDER);

    /** A sample, and the layouts of those of its chunks that are worth listing. */
    record Entry(Chain.Sample sample, Map<Chunk, Arrangement> listed) {
        Set<Arrangement> inventory() {
            return Set.copyOf(listed.values());
        }
    }

    final List<Entry> entries;
    final List<LearnedChunk> chunks;
    final List<Inventory> inventories;
    /** The sample with the highest likelihood among those of the commonest inventory. */
    final Entry best;

    final Diagnostics diagnostics;

    Census(ShapeScenes scenes, SceneTable table, ChunkModel model, List<Chain.Run> runs) {
        Map<Long, Occurrences> cache = table.cache();
        Function<Long, Occurrences> seen =
                links -> cache.computeIfAbsent(links, key -> new Occurrences(key, table, model));
        List<List<Entry>> chains = runs.stream()
                .map(run -> run.samples().stream()
                        .map(sample -> entry(sample, scenes, seen))
                        .toList())
                .toList();
        entries = chains.stream().flatMap(List::stream).toList();
        Map<Arrangement, DoubleSummaryStatistics> rates = new HashMap<>();
        entries.forEach(entry -> entry.listed.forEach(
                (chunk, layout) -> rates.computeIfAbsent(layout, key -> new DoubleSummaryStatistics())
                        .accept(Math.exp(chunk.logOn))));
        double total = entries.size();
        chunks = rates.entrySet().stream()
                .map(rate -> new LearnedChunk(
                        rate.getKey(),
                        rate.getValue().getAverage(),
                        rate.getValue().getCount() / total))
                .sorted(Comparator.comparing(LearnedChunk::probability, Comparator.reverseOrder())
                        .thenComparing(LearnedChunk::arrangement, BY_NAME))
                .toList();
        List<List<Entry>> ranked = ranked(entries);
        inventories = ranked.stream()
                .map(same -> new Inventory(
                        chunks.stream()
                                .filter(chunk -> same.get(0).listed.containsValue(chunk.arrangement()))
                                .toList(),
                        same.size() / total))
                .toList();
        best = Collections.max(ranked.get(0), Comparator.comparingDouble(entry -> entry.sample.gain()));
        Set<Arrangement> commonest = best.inventory();
        List<List<Double>> traces = runs.stream()
                .map(run -> run.samples().stream().map(Chain.Sample::gain).toList())
                .toList();
        diagnostics = new Diagnostics(
                chains.stream()
                                .filter(chain ->
                                        ranked(chain).get(0).get(0).inventory().equals(commonest))
                                .count()
                        / (double) chains.size(),
                Diagnostics.splitRHat(traces),
                runs.stream().mapToDouble(Chain.Run::acceptance).average().orElseThrow(),
                traces);
    }

    private static Entry entry(Chain.Sample sample, ShapeScenes scenes, Function<Long, Occurrences> seen) {
        Map<Chunk, Arrangement> listed = new LinkedHashMap<>();
        double leastRate = Math.min(LEAST_RATE, FEWEST_SCENES / scenes.size());
        for (Chunk chunk : sample.chunks()) {
            if (Long.bitCount(chunk.links) > 1
                    && Math.exp(chunk.logOn) >= leastRate
                    && seen.apply(chunk.links).count > 0) {
                Arrangement scene = scenes.get(seen.apply(chunk.links).nearestScene(chunk));
                listed.put(
                        chunk,
                        scene.only(shape -> chunk.links(scenes.shapes().indexOf(shape)))
                                .at(0, 0));
            }
        }
        return new Entry(sample, listed);
    }

    /** Groups samples by inventory, the commonest first, and the earliest among ties. */
    private static List<List<Entry>> ranked(List<Entry> some) {
        return some.stream()
                .collect(Collectors.groupingBy(Entry::inventory, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.comparingInt(same -> -same.size()))
                .toList();
    }
}
