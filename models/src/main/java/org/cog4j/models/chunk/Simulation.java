package org.cog4j.models.chunk;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.io.Require;
import org.cog4j.core.random.Seed;
import org.cog4j.core.scene.ShapeScenes;
import org.cog4j.core.scene.TestTrials;
import org.cog4j.core.work.Parallel;
import org.cog4j.core.work.Progress;
import org.cog4j.stimuli.chunk.ChunkDesign;
import org.cog4j.stimuli.chunk.ChunkExperiment;

/**
 * Lets simulated participants see scenes and judge test trials. Participant i's scenes depend only on the seed and i, so
 * every learner sees the same ones. Participants run on all cores. Immutable.
 *
 * <pre>{@code
 * Cohort cohort = Simulation.of(ChunkDesign.of(PublishedDesign.TRIPLETS)).run(ChunkLearner.PARTICIPANT);
 * cohort.meanLogRatio("Pair in triplet");
 * }</pre>
 */
public final class Simulation {
    private final Function<Seed, ChunkExperiment> source;
    private final int participants;
    private final Seed seed;
    private final Progress progress;

    private Simulation(Function<Seed, ChunkExperiment> source, int participants, Seed seed, Progress progress) {
        this.source = source;
        this.participants = participants;
        this.seed = seed;
        this.progress = progress;
    }

    /** Gives each participant a draw of the design. */
    public static Simulation of(ChunkDesign design) {
        return of(design::sample);
    }

    /** Shows each participant these scenes, in an order of their own. */
    public static Simulation of(ShapeScenes scenes, TestTrials tests) {
        tests.requireShapesOf(scenes);
        return of(seed -> ChunkExperiment.of(scenes.shuffled(seed), tests));
    }

    /** Makes each participant's experiment from a seed, on any thread. */
    public static Simulation of(Function<Seed, ChunkExperiment> experiments) {
        return new Simulation(experiments, 20, Seed.of(0), Progress.NONE);
    }

    /** By default there are 20. */
    public Simulation withParticipants(int count) {
        return new Simulation(source, Require.within("the participants", count, 1, 100_000), seed, progress);
    }

    public Simulation withSeed(Seed newSeed) {
        return new Simulation(source, participants, newSeed, progress);
    }

    public Simulation withProgress(Progress listener) {
        return new Simulation(source, participants, seed, listener);
    }

    public int participants() {
        return participants;
    }

    /** Simulates just one participant of {@link #run}, counted from 0. */
    public Participant participant(Learner learner, int index) {
        return participant(learner, Objects.checkIndex(index, participants), UnaryOperator.identity());
    }

    public Cohort run(Learner learner) {
        return run(learner, UnaryOperator.identity());
    }

    /**
     * Tests the participants after the first so many scenes, for each of some exposures.
     *
     * @throws InvalidInputException if an exposure is longer than the design
     */
    public List<Cohort> learningCurve(Learner learner, int... exposures) {
        return IntStream.of(exposures)
                .mapToObj(exposure -> run(learner, scenes -> scenes.first(exposure)))
                .toList();
    }

    private Cohort run(Learner learner, UnaryOperator<ShapeScenes> seen) {
        Counter counter = new Counter(progress, "Simulating participants", participants);
        return new Cohort(Parallel.map(participants, i -> {
            Participant participant = participant(learner, i, seen);
            counter.count();
            return participant;
        }));
    }

    private Participant participant(Learner learner, int index, UnaryOperator<ShapeScenes> seen) {
        Seed own = seed.derive(index);
        ChunkExperiment experiment = source.apply(own.derive("design"));
        return new Participant(experiment, learner.learn(seen.apply(experiment.scenes()), own.derive("learner")));
    }
}
