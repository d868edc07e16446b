package org.cog4j.examples;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.cog4j.core.random.Seed;
import org.cog4j.core.scene.Arrangement;
import org.cog4j.models.chunk.ChunkLearner;
import org.cog4j.models.chunk.ChunkPosterior;
import org.cog4j.stimuli.chunk.ChunkDesign;
import org.cog4j.stimuli.chunk.ChunkExperiment;
import org.cog4j.stimuli.chunk.Grid;

/** Makes scenes of four chunks, and lets the chunk learner find them. */
public final class LearnChunks {
    private LearnChunks() {}

    public static void main(String[] args) {
        List<Arrangement> chunks = Stream.of("A B", "C / D", "E F / . G", "H I J / . K .")
                .map(Arrangement::parse)
                .toList();
        ChunkExperiment experiment = ChunkDesign.of(chunks, new Grid(5, 5), 2).sample(Seed.of(1));

        ChunkPosterior posterior = ChunkLearner.DEFAULT.learn(experiment.scenes(), Seed.of(2));
        System.out.println("Learned: " + posterior.inventory().arrangements());
        System.out.println("Converged: " + posterior.diagnostics().converged());
        double[] ratios = posterior.logRatios(experiment.tests());
        for (String test : experiment.tests().tests()) {
            System.out.printf(
                    Locale.ROOT,
                    "%s: log ratio %.1f%n",
                    test,
                    experiment.tests().mean(test, ratios));
        }
    }
}
