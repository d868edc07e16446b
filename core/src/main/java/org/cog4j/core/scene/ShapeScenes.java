package org.cog4j.core.scene;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.sampling.ListSampler;
import org.cog4j.core.data.Labels;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.io.Require;
import org.cog4j.core.random.Seed;

/** The scenes that a participant sees, in order, and the shapes of the experiment. Immutable. */
public final class ShapeScenes {
    public static final int MAX_SHAPES = 64;
    public static final int MAX_SCENES = 100_000;

    private final Labels labels;
    private final List<Arrangement> scenes;
    private final List<String> shapes;

    private ShapeScenes(Labels labels, List<Arrangement> scenes, List<String> shapes) {
        this.labels = labels;
        this.scenes = List.copyOf(scenes);
        this.shapes = shapes;
    }

    /** Numbers the scenes from 1. */
    public static ShapeScenes of(List<Arrangement> scenes) {
        return of(Labels.positional(scenes.size()), scenes);
    }

    /** Labels the scenes. There must be 1 to {@link #MAX_SCENES}, with at most {@link #MAX_SHAPES} shapes in all. */
    public static ShapeScenes of(Labels labels, List<Arrangement> scenes) {
        requireCount(scenes.size());
        if (labels.size() != scenes.size()) {
            throw new InvalidInputException("there are " + labels.size() + " labels for " + scenes.size() + " scenes");
        }
        return new ShapeScenes(labels, scenes, List.of())
                .withShapes(scenes.stream()
                        .flatMap(scene -> scene.shapes().stream())
                        .toList());
    }

    /** Throws {@link InvalidInputException} unless the count is from 1 to {@link #MAX_SCENES}. */
    public static void requireCount(int count) {
        Require.within("the count of scenes", count, 1, MAX_SCENES);
    }

    /**
     * Reads a table with the columns {@code scene}, {@code shape}, {@code row} and {@code column}; or with a row for each
     * scene and a column for each cell, named {@code r1c1}, {@code r1c2} and so on. A scene that is listed again in
     * full was shown again.
     *
     * @throws InvalidInputException naming the line and the scene, if two shapes share a cell or the table is malformed
     */
    public static ShapeScenes read(Path file) {
        return SceneFiles.readScenes(file);
    }

    /** Saves a table with a row for each shape in each scene, whole or not at all. */
    public void write(Path file) {
        SceneFiles.write(file, this);
    }

    /** Adds shapes that belong to the experiment, though they may be in no scene. */
    public ShapeScenes withShapes(Collection<String> further) {
        List<String> all = Stream.concat(shapes.stream(), further.stream())
                .distinct()
                .sorted(Labels.NATURAL_ORDER)
                .toList();
        if (all.size() > MAX_SHAPES) {
            throw new InvalidInputException("the scenes have " + all.size() + " shapes, but the most is " + MAX_SHAPES);
        }
        return new ShapeScenes(labels, scenes, all);
    }

    public int size() {
        return scenes.size();
    }

    public Arrangement get(int index) {
        return scenes.get(index);
    }

    public List<Arrangement> asList() {
        return scenes;
    }

    public Labels labels() {
        return labels;
    }

    /** Returns the shapes' names, in their natural order. */
    public List<String> shapes() {
        return shapes;
    }

    /** Returns the first scenes, which may be none. All shapes stay known. */
    public ShapeScenes first(int count) {
        if (count < 0 || count > size()) {
            throw new InvalidInputException("the exposure must be 0 to " + size() + " scenes, not " + count);
        }
        return select(IntStream.range(0, count).boxed().toList());
    }

    public ShapeScenes shuffled(Seed seed) {
        List<Integer> order = new ArrayList<>(IntStream.range(0, size()).boxed().toList());
        ListSampler.shuffle(seed.generator(), order);
        return select(order);
    }

    /** Throws {@link InvalidInputException} if the item has a shape that these scenes do not know. */
    public void requireKnown(Arrangement item) {
        for (String shape : item.shapes()) {
            if (!shapes.contains(shape)) {
                throw new InvalidInputException(
                        "the shape '" + shape + "' is in no scene; the scenes have " + String.join(", ", shapes));
            }
        }
    }

    private ShapeScenes select(List<Integer> indices) {
        Labels kept = Labels.of(indices.stream().map(labels::get).toList());
        return new ShapeScenes(kept, indices.stream().map(scenes::get).toList(), shapes);
    }

    @Override
    public String toString() {
        return size() + " scenes of " + shapes.size() + " shapes";
    }
}
