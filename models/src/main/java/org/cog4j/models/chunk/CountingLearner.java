package org.cog4j.models.chunk;

import java.util.List;
import java.util.stream.DoubleStream;
import org.cog4j.core.random.Seed;
import org.cog4j.core.scene.Placement;
import org.cog4j.core.scene.SceneCounts;
import org.cog4j.core.scene.ShapeScenes;

/** The naive learners. Of N scenes, n(j) hold shape j, and n(j, k) hold a pair at its tested offset. */
public enum CountingLearner implements Learner {
    /** Scores Σ ln((n(j) + 1) / (N + 2)) over shapes. */
    FREQUENCY("Frequency"),
    /** Scores Σ ln((n(j, k) + 1) / (N + 2)) over pairs. */
    JOINT("Joint"),
    /** Scores Σ ln((n(j, k) + 1) / (n(k) + 2)) over ordered pairs. */
    CONDITIONAL("Conditional");

    private final String label;

    CountingLearner(String label) {
        this.label = label;
    }

    @Override
    public String title() {
        return label;
    }

    @Override
    public Memory learn(ShapeScenes scenes, Seed seed) {
        SceneCounts counts = SceneCounts.of(scenes);
        return items -> {
            items.forEach(scenes::requireKnown);
            // Sorted, so that items with the same terms tie exactly.
            return items.stream()
                    .mapToDouble(item -> shares(item.placements(), counts, scenes.size())
                            .sorted()
                            .map(Math::log)
                            .sum())
                    .toArray();
        };
    }

    private DoubleStream shares(List<Placement> shapes, SceneCounts counts, int scenes) {
        DoubleStream.Builder shares = DoubleStream.builder();
        for (int k = 0; k < shapes.size(); k++) {
            int alone = counts.of(shapes.get(k).shape());
            if (this == FREQUENCY) {
                shares.add((alone + 1.0) / (scenes + 2));
            }
            for (int j = 0; j < shapes.size(); j++) {
                if (this == JOINT ? j < k : this == CONDITIONAL && j != k) {
                    int given = this == JOINT ? scenes : alone;
                    shares.add((counts.atOffset(shapes.get(j), shapes.get(k)) + 1.0) / (given + 2));
                }
            }
        }
        return shares.build();
    }
}
