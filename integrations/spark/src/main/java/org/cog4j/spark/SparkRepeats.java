package org.cog4j.spark;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.sql.SparkSession;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.io.Require;
import org.cog4j.core.triplet.Triplets;
import org.cog4j.models.chunk.Learner;
import org.cog4j.models.chunk.Participant;
import org.cog4j.models.chunk.Simulation;
import org.cog4j.models.embedding.EmbeddingTrainer;
import org.cog4j.models.embedding.SeedRuns;
import org.cog4j.models.embedding.SeedSelection;

/**
 * Runs independent repeats as one task each, and returns their results in order. An {@link InvalidInputException} on an
 * executor is thrown again on the driver.
 *
 * <pre>{@code
 * SeedSelection seeds = SparkRepeats.on(spark)
 *         .trainSeeds(EmbeddingTrainer::vice, () -> Triplets.read(Path.of("/data/choices.txt")), 20);
 * }</pre>
 */
public final class SparkRepeats {
    private final SparkSession spark;

    private SparkRepeats(SparkSession spark) {
        this.spark = spark;
    }

    public static SparkRepeats on(SparkSession spark) {
        return new SparkRepeats(spark);
    }

    /** Gives what {@link EmbeddingTrainer#trainSeeds} does. Each executor reads the trials and chooses the penalties once. */
    public SeedSelection trainSeeds(Recipe<? extends EmbeddingTrainer<?>> trainer, Recipe<Triplets> trials, int seeds) {
        Recipe<SeedRuns> recipe = () -> trainer.make().seedRuns(trials.make(), seeds);
        SeedRuns onDriver = recipe.make();
        PerExecutor<SeedRuns> runs = new PerExecutor<>(spark, recipe);
        List<PackedFit> fits = run(seeds, seed -> new PackedFit(runs.get().train(seed)));
        return onDriver.select(fits.stream().map(PackedFit::unpack).toList());
    }

    /**
     * Simulates the participants of {@link Simulation#run}.
     *
     * @param measure what to send back of each, such as {@code Participant::logRatios}
     */
    public <R extends Serializable> List<R> simulate(
            Recipe<Simulation> simulation, Recipe<? extends Learner> learner, Function<Participant, R> measure) {
        PerExecutor<Simulation> shared = new PerExecutor<>(spark, simulation);
        return run(
                simulation.make().participants(),
                index -> measure.call(shared.get().participant(learner.make(), index)));
    }

    /** Runs any work for 0 to {@code count - 1}. Spark may run a repeat twice, so it must depend only on its index. */
    public <R extends Serializable> List<R> run(int count, Function<Integer, R> repeat) {
        Require.atLeast("the number of repeats", count, 1);
        return Jobs.collect(JavaSparkContext.fromSparkContext(spark.sparkContext())
                .parallelize(IntStream.range(0, count).boxed().collect(Collectors.toList()), count)
                .map(index -> TaskThreads.limit(() -> repeat.call(index))));
    }
}
