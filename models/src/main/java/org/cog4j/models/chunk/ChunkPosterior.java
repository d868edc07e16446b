package org.cog4j.models.chunk;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.io.Require;
import org.cog4j.core.random.Seed;
import org.cog4j.core.scene.Arrangement;
import org.cog4j.core.scene.ShapeScenes;

/**
 * What the {@link ChunkLearner} believes. Familiarity averages the probability of an item over all samples. The lists of
 * chunks leave out those of one shape, those never seen whole, and those expected in both under 3% and under 5 of the
 * scenes. Immutable.
 */
public final class ChunkPosterior implements Memory {
    private final ShapeScenes scenes;
    private final ChunkModel model;
    private final Census census;

    ChunkPosterior(ShapeScenes scenes, ChunkModel model, Census census) {
        this.scenes = scenes;
        this.model = model;
        this.census = census;
    }

    /** Returns the most probable inventory. */
    public Inventory inventory() {
        return census.inventories.get(0);
    }

    /** Returns every sampled inventory, the most probable first. */
    public List<Inventory> inventories() {
        return census.inventories;
    }

    /** Returns every chunk of any sample, the most probable first. */
    public List<LearnedChunk> chunks() {
        return census.chunks;
    }

    public Diagnostics diagnostics() {
        return census.diagnostics;
    }

    @Override
    public double[] logFamiliarity(List<Arrangement> items) {
        Likelihood likelihood = new Likelihood(model, SceneTable.of(items, scenes));
        double[] sums = new double[items.size()];
        Arrays.fill(sums, Double.NEGATIVE_INFINITY);
        double share = -Math.log(census.entries.size());
        for (Census.Entry entry : census.entries) {
            double[] values = likelihood.ofEach(entry.sample().chunks());
            Arrays.setAll(sums, i -> Logs.add(sums[i], share + values[i]));
        }
        return sums;
    }

    /**
     * Cuts a scene, seen or new, into chunks of the most probable inventory, with that inventory's best-fitting parameters.
     *
     * @throws InvalidInputException if it has a shape that the scenes do not know
     */
    public Parse parse(Arrangement scene) {
        SceneTable table = SceneTable.of(List.of(scene), scenes);
        double[] positions = table.positions[0];
        List<Arrangement> parts = new ArrayList<>();
        double logProbability = 0;
        for (Group group : Group.of(census.best.sample().chunks())) {
            Explanations states = new Explanations(model, group, table.present[0] & group.shapes);
            logProbability -= states.gain(positions, Likelihood.EXACT);
            Explanation best = states.best(positions);
            logProbability += best.gain(positions);
            for (int i : SceneTable.members(best.active)) {
                Arrangement layout = census.best.listed().get(group.chunks[i]);
                if (layout != null && (group.chunks[i].links & table.present[0]) != 0) {
                    parts.add(scene.only(layout.shapes()::contains));
                }
            }
        }
        parts.sort(Comparator.comparingInt(
                part -> scene.shapes().indexOf(part.shapes().get(0))));
        List<String> loose = new ArrayList<>(scene.shapes());
        parts.forEach(part -> loose.removeAll(part.shapes()));
        return new Parse(parts, loose, Math.exp(logProbability));
    }

    /**
     * Draws scenes that the learner would expect, each from a random sample and with at least one shape. A shape goes to
     * the free cell nearest to its drawn position. Scene i depends only on the seed and i.
     */
    public List<Arrangement> sampleScenes(int count, Seed seed) {
        return IntStream.range(0, Require.within("the count of scenes", count, 0, ShapeScenes.MAX_SCENES))
                .mapToObj(i ->
                        new SceneSampler(model, scenes.shapes(), seed.derive(i).generator()).draw(census.entries))
                .toList();
    }
}
