package org.cog4j.models.chunk;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.core.scene.Arrangement;
import org.cog4j.core.scene.Placement;
import org.cog4j.core.scene.ShapeScenes;

/** Scenes as the probabilistic learners see them: a set of shapes is the bits of a long. Immutable. */
final class SceneTable {
    /** The root-mean-square distance from a scene's centre, along an axis, to which the settings were tuned. */
    private static final double USUAL_SPREAD = 1.25;

    final List<String> shapes;
    final long[] present;
    /** For each scene, shape j's row at 2j and its column at 2j + 1, measured from the scene's centroid. */
    final double[][] positions;

    SceneTable(List<String> shapes, List<Arrangement> scenes) {
        this.shapes = shapes;
        present = new long[scenes.size()];
        positions = new double[scenes.size()][2 * shapes.size()];
        Map<String, Integer> indices = new HashMap<>();
        shapes.forEach(shape -> indices.put(shape, indices.size()));
        for (int i = 0; i < present.length; i++) {
            List<Placement> all = scenes.get(i).at(0, 0).placements();
            double row = all.stream().mapToInt(Placement::row).average().orElseThrow();
            double column = all.stream().mapToInt(Placement::column).average().orElseThrow();
            for (Placement one : all) {
                int j = Objects.requireNonNull(indices.get(one.shape()));
                present[i] |= 1L << j;
                positions[i][2 * j] = one.row() - row;
                positions[i][2 * j + 1] = one.column() - column;
            }
        }
    }

    static SceneTable of(ShapeScenes scenes) {
        return new SceneTable(scenes.shapes(), scenes.asList());
    }

    /** Tabulates test items, after checking their shapes. */
    static SceneTable of(List<Arrangement> items, ShapeScenes seen) {
        items.forEach(seen::requireKnown);
        return new SceneTable(seen.shapes(), items);
    }

    int size() {
        return present.length;
    }

    int count(long set) {
        int count = 0;
        for (long scene : present) {
            count += (scene & set) == set ? 1 : 0;
        }
        return count;
    }

    /** Returns how many times wider these scenes are than those of the published designs, and at least 1. */
    double scale() {
        double squares = Stream.of(positions)
                .mapToDouble(scene -> Vectors.dot(scene, scene))
                .sum();
        long coordinates = 2 * LongStream.of(present).map(Long::bitCount).sum();
        return Math.max(1, Math.sqrt(squares / Math.max(1, coordinates)) / USUAL_SPREAD);
    }

    /** Scenes that hold the same shapes out of some set. */
    static final class Batch {
        final long present;
        int[] scenes = new int[4];
        int size;

        Batch(long present) {
            this.present = present;
        }

        private void add(int scene) {
            scenes = size < scenes.length ? scenes : Arrays.copyOf(scenes, 2 * size);
            scenes[size++] = scene;
        }
    }

    List<Batch> batches(long set) {
        Map<Long, Batch> batches = new LinkedHashMap<>();
        for (int i = 0; i < present.length; i++) {
            batches.computeIfAbsent(present[i] & set, Batch::new).add(i);
        }
        return List.copyOf(batches.values());
    }

    /** Returns a cache by set of shapes, for values as large as the table, which forgets the least recently used. */
    <T> Map<Long, T> cache() {
        int most = Math.max(256, (1 << 20) / Math.max(1, size()));
        return new LinkedHashMap<>(16, 0.75f, true) {
            @Override
            protected boolean removeEldestEntry(Map.Entry<Long, T> eldest) {
                return super.size() > most;
            }
        };
    }

    static int[] members(long set) {
        int[] members = new int[Long.bitCount(set)];
        long rest = set;
        for (int i = 0; i < members.length; i++, rest &= rest - 1) {
            members[i] = Long.numberOfTrailingZeros(rest);
        }
        return members;
    }
}
