package org.cog4j.models.chunk;

import java.util.List;
import org.cog4j.core.random.Seed;
import org.cog4j.core.scene.Scenes;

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
    String label();

    /** Starts empty, and sees the scenes. Their order bears on none of the five learners. */
    Memory learn(Scenes scenes, Seed seed);
}
