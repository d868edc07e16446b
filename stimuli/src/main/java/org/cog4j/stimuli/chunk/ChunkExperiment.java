package org.cog4j.stimuli.chunk;

import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cog4j.core.scene.Arrangement;
import org.cog4j.core.scene.ShapeScenes;
import org.cog4j.core.scene.TestTrials;

/**
 * One draw of a {@link ChunkDesign}.
 *
 * @param inventory the true chunks, each at row 0 and column 0. They are for scoring, and no learner is given them.
 * @param blocks how often a person answers each test trial in both orders
 */
public record ChunkExperiment(
        Grid grid, List<Arrangement> inventory, ShapeScenes scenes, TestTrials tests, int blocks) {
    public ChunkExperiment {
        inventory = inventory.stream().map(chunk -> chunk.at(0, 0)).toList();
        tests.requireShapesOf(scenes);
    }

    /** Takes a design whose chunks are not known, on the smallest grid that holds it. Scenes keep their places on it. */
    public static ChunkExperiment of(ShapeScenes scenes, TestTrials tests) {
        int top = scenes.asList().stream().mapToInt(Arrangement::top).min().orElse(1);
        int left = scenes.asList().stream().mapToInt(Arrangement::left).min().orElse(1);
        List<Arrangement> moved = scenes.asList().stream()
                .map(scene -> scene.at(scene.top() - top + 1, scene.left() - left + 1))
                .toList();
        int rows = 1;
        int columns = 1;
        Stream<Arrangement> items = tests.trials().stream()
                .flatMap(
                        trial -> Stream.of(trial.target().at(1, 1), trial.foil().at(1, 1)));
        for (Arrangement one : Stream.concat(moved.stream(), items).toList()) {
            rows = Math.max(rows, one.top() + one.height() - 1);
            columns = Math.max(columns, one.left() + one.width() - 1);
        }
        Grid grid = new Grid(Math.min(rows, Arrangement.MAX_SIDE), Math.min(columns, Arrangement.MAX_SIDE));
        return new ChunkExperiment(
                grid, List.of(), ShapeScenes.of(scenes.labels(), moved).withShapes(scenes.shapes()), tests, 1);
    }

    /** Returns the true chunks that a scene holds, without those that are only parts of larger ones. */
    public List<Arrangement> chunksIn(Arrangement scene) {
        List<String> shapes = scene.shapes();
        List<Arrangement> whole = inventory.stream()
                .filter(chunk -> shapes.containsAll(chunk.shapes())
                        && scene.only(chunk.shapes()::contains).at(0, 0).equals(chunk))
                .toList();
        return whole.stream()
                .filter(part -> whole.stream()
                        .noneMatch(other ->
                                other.size() > part.size() && other.shapes().containsAll(part.shapes())))
                .toList();
    }

    /** Tells whether some chunks are just the true ones of two or more shapes, in both their shapes and their layout. */
    public boolean isInventory(Collection<Arrangement> chunks) {
        return chunks.stream()
                .map(chunk -> chunk.at(0, 0))
                .collect(Collectors.toSet())
                .equals(inventory.stream().filter(chunk -> chunk.size() > 1).collect(Collectors.toSet()));
    }
}
