package org.cog4j.stimuli.chunk;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ListSampler;
import org.cog4j.core.data.Labels;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;
import org.cog4j.core.scene.Arrangement;
import org.cog4j.core.scene.ShapeScenes;

/**
 * A recipe for scenes and test trials. Immutable.
 *
 * <pre>{@code
 * ChunkExperiment published = ChunkDesign.of(PublishedDesign.TRIPLETS).sample(Seed.of(1));
 * List<Arrangement> chunks = Stream.of("A B", "C / D", "E F / . G", "H I J").map(Arrangement::parse).toList();
 * ChunkExperiment own = ChunkDesign.of(chunks, new Grid(5, 5), 2).withScenes(200).sample(Seed.of(1));
 * }</pre>
 */
public final class ChunkDesign {
    /** Stands for the design's own number of scenes. */
    private static final int WHOLE = 0;

    private final Recipe recipe;
    private final int count;

    private ChunkDesign(Recipe recipe, int count) {
        this.recipe = recipe;
        this.count = count;
    }

    public static ChunkDesign of(PublishedDesign design) {
        return new ChunkDesign(PublishedRecipes.of(design), WHOLE);
    }

    /**
     * Makes scenes of chunks that touch, taking the chunks in turn, by default until each has been seen about 60 times.
     * Chunks that share a shape are never in one scene. The tests set each chunk, and each neighbouring pair within a
     * larger chunk, against foils.
     *
     * @throws InvalidInputException if the chunks cannot fit the grid; some such faults show only in {@link #sample}
     */
    public static ChunkDesign of(List<Arrangement> inventory, Grid grid, int chunksPerScene) {
        return new ChunkDesign(OwnRecipe.of(inventory, grid, chunksPerScene), WHOLE);
    }

    /**
     * Cuts this many shapes into at least four connected chunks of random sizes and layouts, which share no shape. A scene
     * holds up to three, and at most half of them.
     *
     * @param largest the most shapes in a chunk
     */
    public static ChunkDesign random(int shapes, int largest, Seed seed) {
        List<Arrangement> inventory = RandomInventory.of(shapes, largest, seed.generator());
        int perScene = Math.min(3, inventory.size() / 2);
        int side = Math.max(5, Grid.around(inventory).rows() + 2);
        return of(inventory, new Grid(side, side), perScene);
    }

    /** Sets the number of scenes. The design is cut short or repeated, so it may be balanced only at its own size. */
    public ChunkDesign withScenes(int scenes) {
        ShapeScenes.requireCount(scenes);
        return new ChunkDesign(recipe, scenes);
    }

    /**
     * Draws the layouts, their order and the foils.
     *
     * @throws InvalidInputException if some chunks that belong in one scene cannot fit the grid together
     */
    public ChunkExperiment sample(Seed seed) {
        UniformRandomProvider random = seed.derive("scenes").generator();
        List<Arrangement> scenes = new ArrayList<>();
        do {
            List<Arrangement> round = new ArrayList<>(recipe.scenes().apply(random));
            ListSampler.shuffle(random, round);
            scenes.addAll(round);
        } while (scenes.size() < count);
        List<Arrangement> shown = count == WHOLE ? scenes : scenes.subList(0, count);
        Labels labels = Labels.numbered("scene", shown.size(), 5);
        List<String> shapes = recipe.inventory().stream()
                .flatMap(chunk -> chunk.shapes().stream())
                .toList();
        TestBuilder tests =
                new TestBuilder(recipe.inventory(), seed.derive("tests").generator());
        recipe.tests().accept(tests);
        return new ChunkExperiment(
                recipe.grid(),
                recipe.inventory(),
                ShapeScenes.of(labels, shown).withShapes(shapes),
                tests.build(),
                recipe.blocks());
    }
}
