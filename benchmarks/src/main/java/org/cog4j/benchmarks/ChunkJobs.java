package org.cog4j.benchmarks;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Parallel;
import org.cog4j.models.chunk.AssociativeLearner;
import org.cog4j.models.chunk.ChunkLearner;
import org.cog4j.models.chunk.Learner;
import org.cog4j.stimuli.chunk.ChunkDesign;
import org.cog4j.stimuli.chunk.ChunkExperiment;
import org.cog4j.stimuli.chunk.PublishedDesign;

/** Times the chunk learner on one core. No peer solves the same problem, so the associative learner stands beside it. */
public final class ChunkJobs {
    private static final List<Integer> LENGTHS = List.of(288, 1152, 4608);

    private ChunkJobs() {}

    private static Map<String, ChunkDesign> designs() {
        Map<String, ChunkDesign> designs = new LinkedHashMap<>();
        designs.put("Base pairs, 144 scenes", ChunkDesign.of(PublishedDesign.BASE));
        LENGTHS.forEach(scenes -> designs.put(
                "Base pairs, " + scenes + " scenes",
                ChunkDesign.of(PublishedDesign.BASE).withScenes(scenes)));
        designs.put("Matched, 144 scenes", ChunkDesign.of(PublishedDesign.MATCHED));
        designs.put("Lengyel 2019, 444 scenes", ChunkDesign.of(PublishedDesign.LENGYEL_2019));
        designs.put(
                "40 shapes in chunks of 2 to 6, 300 scenes",
                ChunkDesign.random(40, 6, Seed.of(7)).withScenes(300));
        return designs;
    }

    static Race race() {
        return new Race(
                "A participant's learning and test, on one core",
                List.copyOf(designs().keySet()),
                Stream.of("Chunk", "Associative")
                        .map(learner -> Contestant.java(learner, List.of(Contestant.VECTOR), ChunkJobs.class, learner))
                        .toList());
    }

    public static void main(String[] args) {
        Parallel.useThreads(1);
        Learner learner = args[0].equals("Chunk") ? ChunkLearner.PARTICIPANT : AssociativeLearner.DEFAULT;
        Stopwatch.print(designs().values().stream()
                .mapToDouble(design -> time(learner, design))
                .toArray());
    }

    /** Takes a new seed each time, since chains differ in cost. */
    private static double time(Learner learner, ChunkDesign design) {
        ChunkExperiment experiment = design.sample(Seed.of(7));
        AtomicInteger seed = new AtomicInteger();
        return Stopwatch.median(
                0.6,
                () -> learner.learn(experiment.scenes(), Seed.of(seed.incrementAndGet()))
                        .logRatios(experiment.tests()));
    }
}
