package org.cog4j.models.chunk;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.io.Require;
import org.cog4j.core.random.Seed;
import org.cog4j.core.scene.ShapeScenes;
import org.cog4j.core.work.Parallel;
import org.cog4j.core.work.Progress;

/**
 * The Bayesian chunk learner, reconstructed from Orbán, Fiser, Aslin and Lengyel's account. It explains scenes by hidden
 * chunks, and samples their inventory by reversible jumps. The default settings were fitted to the published pattern of
 * results. Time is linear in the scenes, steps and chains. Immutable.
 *
 * <pre>{@code
 * ChunkPosterior posterior = ChunkLearner.DEFAULT.learn(scenes, Seed.of(1));
 * posterior.inventory().chunks();
 * posterior.logRatios(tests);
 * }</pre>
 */
public final class ChunkLearner implements Learner {
    /** Four chains of 2,000 steps for each shape: enough to judge their convergence. */
    public static final ChunkLearner DEFAULT = new ChunkLearner(new Settings(-1, 0.5, true), 4, 2000, Progress.NONE);

    /** One chain of 1,000 steps for each shape: enough for one of many simulated participants. */
    public static final ChunkLearner PARTICIPANT = DEFAULT.withChains(1).withStepsPerShape(1000);

    private static final double WEIGHT = 16;
    private static final double CHUNK_DEVIATION = 1;
    private static final int SAMPLES = 50;
    private static final int MOST_IN_A_SCENE = 32;

    private record Settings(double bias, double shapeDeviation, boolean baseRates) {}

    private final Settings settings;
    private final int chains;
    private final int stepsPerShape;
    private final Progress progress;

    private ChunkLearner(Settings settings, int chains, int stepsPerShape, Progress progress) {
        this.settings = settings;
        this.chains = chains;
        this.stepsPerShape = stepsPerShape;
        this.progress = progress;
    }

    /** Sets b, the log odds that a shape appears without a chunk if it is in half of the scenes; by default −1. */
    public ChunkLearner withBias(double logOdds) {
        return with(new Settings(Require.within("the bias", logOdds, -10, 2), shapeDeviation(), settings.baseRates));
    }

    /** Sets s, the standard deviation in cells of a shape about its place in a chunk; by default 0.5. */
    public ChunkLearner withShapeDeviation(double cells) {
        return with(new Settings(bias(), Require.within("the shapes' deviation", cells, 0.1, 4), settings.baseRates));
    }

    /** Gives every shape the bias b. By default one with frequency f has b + ln 2f, so that frequent shapes are familiar. */
    public ChunkLearner withoutBaseRates() {
        return with(new Settings(bias(), shapeDeviation(), false));
    }

    /** Sets the number of chains, which run on all cores and give 50 samples each. */
    public ChunkLearner withChains(int count) {
        return new ChunkLearner(settings, Require.within("the chains", count, 1, 1000), stepsPerShape, progress);
    }

    /** Sets each chain's length, as a multiple of the number of shapes. */
    public ChunkLearner withStepsPerShape(int steps) {
        return new ChunkLearner(settings, chains, Require.within("the steps", steps, 2 * SAMPLES, 1_000_000), progress);
    }

    public ChunkLearner withProgress(Progress listener) {
        return new ChunkLearner(settings, chains, stepsPerShape, listener);
    }

    private ChunkLearner with(Settings changed) {
        return new ChunkLearner(changed, chains, stepsPerShape, progress);
    }

    public double bias() {
        return settings.bias;
    }

    public double shapeDeviation() {
        return settings.shapeDeviation;
    }

    @Override
    public String title() {
        return "Chunk";
    }

    /**
     * Samples the posterior. Chains that agree on the inventory but fail on R-hat go on once, for twice as many steps,
     * which then give the samples. Throws {@link CancellationException} if the thread is interrupted.
     *
     * @throws InvalidInputException if a scene has over 32 shapes
     */
    @Override
    public ChunkPosterior learn(ShapeScenes scenes, Seed seed) {
        requireUncrowded(scenes);
        SceneTable table = SceneTable.of(scenes);
        ChunkModel model = model(table);
        Prior prior = Prior.of(table.shapes.size());
        LinkProposal proposal = new LinkProposal(prior, table);
        int steps = stepsPerShape * table.shapes.size();
        List<Chain> all = IntStream.range(0, chains)
                .mapToObj(i -> new Chain(table, model, prior, proposal, seed.derive(i)))
                .toList();
        Census census = new Census(
                scenes,
                table,
                model,
                each(all, "Sampling inventories", (chain, tick) -> chain.run(steps, SAMPLES, tick)));
        if (chains > 1 && census.diagnostics.agreement() == 1 && !census.diagnostics.converged()) {
            census = new Census(
                    scenes,
                    table,
                    model,
                    each(all, "Sampling on", (chain, tick) -> chain.extend(2 * steps, SAMPLES, tick)));
        }
        return new ChunkPosterior(scenes, model, census);
    }

    private static void requireUncrowded(ShapeScenes scenes) {
        for (int i = 0; i < scenes.size(); i++) {
            int shapes = scenes.get(i).shapes().size();
            if (shapes > MOST_IN_A_SCENE) {
                throw new InvalidInputException("scene '" + scenes.labels().get(i) + "' has " + shapes
                        + " shapes, but the chunk learner takes at most " + MOST_IN_A_SCENE + " in a scene");
            }
        }
    }

    private List<Chain.Run> each(List<Chain> all, String task, BiFunction<Chain, Runnable, Chain.Run> work) {
        Counter counter = new Counter(progress, task, (long) chains * Chain.PARTS);
        return Parallel.map(chains, i -> work.apply(all.get(i), counter::count));
    }

    private ChunkModel model(SceneTable table) {
        double[] biases = new double[table.shapes.size()];
        Arrays.setAll(
                biases,
                j -> bias()
                        + (settings.baseRates ? Math.log(2 * (table.count(1L << j) + 1.0) / (table.size() + 2)) : 0));
        double scale = table.scale();
        return new ChunkModel(
                biases, WEIGHT, shapeDeviation(), ChunkModel.LOOSE_DEVIATION * scale, CHUNK_DEVIATION * scale);
    }
}
