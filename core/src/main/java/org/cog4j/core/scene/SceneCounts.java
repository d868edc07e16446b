package org.cog4j.core.scene;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How often each shape, and each pair, occurs in some scenes. Counting costs the square of each scene's size. Immutable. */
public final class SceneCounts {
    private record Pair(String first, String second, int down, int right) {
        static Pair of(Placement a, Placement b) {
            return a.shape().compareTo(b.shape()) > 0
                    ? of(b, a)
                    : new Pair(a.shape(), b.shape(), b.row() - a.row(), b.column() - a.column());
        }

        Pair anywhere() {
            return new Pair(first, second, 0, 0);
        }
    }

    private final Map<String, Integer> shapes = new HashMap<>();
    private final Map<Pair, Integer> atOffset = new HashMap<>();
    private final Map<Pair, Integer> anywhere = new HashMap<>();

    private SceneCounts(ShapeScenes scenes) {
        for (Arrangement scene : scenes.asList()) {
            List<Placement> all = scene.placements();
            for (int j = 0; j < all.size(); j++) {
                shapes.merge(all.get(j).shape(), 1, Integer::sum);
                for (int k = 0; k < j; k++) {
                    atOffset.merge(Pair.of(all.get(j), all.get(k)), 1, Integer::sum);
                }
            }
        }
        atOffset.forEach((pair, count) -> anywhere.merge(pair.anywhere(), count, Integer::sum));
    }

    public static SceneCounts of(ShapeScenes scenes) {
        return new SceneCounts(scenes);
    }

    /** Counts the scenes that hold a shape. */
    public int of(String shape) {
        return shapes.getOrDefault(shape, 0);
    }

    /** Counts the scenes that hold both shapes, wherever they are. */
    public int together(Placement a, Placement b) {
        return anywhere.getOrDefault(Pair.of(a, b).anywhere(), 0);
    }

    /** Counts the scenes that hold both shapes, placed like these in relation to each other. */
    public int atOffset(Placement a, Placement b) {
        return atOffset.getOrDefault(Pair.of(a, b), 0);
    }
}
