package org.cog4j.models.chunk;

import java.util.List;
import org.cog4j.core.random.Seed;
import org.cog4j.core.scene.ShapeScenes;

/** Learns from scenes alone, without feedback. Implementations are immutable. */
public interface Learner {
    /** Returns the five learners, from the simplest to the Bayesian chunk learner, which is the one given. */
    static List<Learner> all(ChunkLearner chunkLearner) {
        return List.of(
                CountingLearner.FREQUENCY,
                CountingLearner.JOINT,
                CountingLearner.CONDITIONAL,
                AssociativeLearner.DEFAULT,
                chunkLearner);
    }

    /** Returns a short name for tables. */
    String title();

    /** Starts empty, and sees the scenes. Their order bears on none of the five learners. */
    Memory learn(ShapeScenes scenes, Seed seed);
}
