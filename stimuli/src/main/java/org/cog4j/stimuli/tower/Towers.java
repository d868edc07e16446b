package org.cog4j.stimuli.tower;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.io.Require;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Parallel;
import org.cog4j.stimuli.render.Renderer;
import org.cog4j.stimuli.render.Scene;

/**
 * A set of random towers with their pictures. Nothing is stored: tower i is made from the seed and i when asked for.
 * Immutable. By default the towers have 2 to 6 blocks, jittered sideways, in plain 224 × 224 pictures from the front.
 *
 * <p>Towers come in pairs of one size, of which one falls, and the pairs take the sizes in turn. So in any even count
 * exactly half fall at every size. Sets for training and for testing need different seeds.
 */
public final class Towers {
    /** The most towers in a set. */
    public static final int MAX_COUNT = 10_000_000;

    private final Plan plan;

    /** Changed only while a copy is being made. */
    private static final class Plan {
        int count;
        Seed seed = Seed.of(0);
        List<Integer> sizes =
                IntStream.rangeClosed(Stacker.LEAST, Stacker.MOST).boxed().toList();
        Jitter jitter = Jitter.SIDEWAYS;
        Viewpoint viewpoint = Viewpoint.DIRECT;
        Set<Variation> variations = Set.of();
        Renderer renderer = Renderer.of(224, 224);

        Plan copy() {
            Plan copy = new Plan();
            copy.count = count;
            copy.seed = seed;
            copy.sizes = sizes;
            copy.jitter = jitter;
            copy.viewpoint = viewpoint;
            copy.variations = variations;
            copy.renderer = renderer;
            return copy;
        }
    }

    private Towers(Plan plan) {
        this.plan = plan;
    }

    public static Towers of(int count, Seed seed) {
        return new Towers(new Plan()).withCount(count).withSeed(seed);
    }

    /** Keeps the first towers, or adds further ones. */
    public Towers withCount(int count) {
        Require.within("the count of towers", count, 1, MAX_COUNT);
        return with(copy -> copy.count = count);
    }

    /** Draws other towers of the same kind. */
    public Towers withSeed(Seed seed) {
        return with(copy -> copy.seed = seed);
    }

    /** Sets the numbers of blocks, each from 2 to 6. Their order does not matter. */
    public Towers withSizes(int... sizes) {
        List<Integer> distinct =
                Arrays.stream(sizes).distinct().sorted().boxed().toList();
        if (distinct.isEmpty() || distinct.get(0) < Stacker.LEAST || distinct.get(distinct.size() - 1) > Stacker.MOST) {
            throw new InvalidInputException("the sizes of towers must be " + Stacker.LEAST + " to " + Stacker.MOST
                    + " blocks, not " + Arrays.toString(sizes));
        }
        return with(copy -> copy.sizes = distinct);
    }

    public Towers withJitter(Jitter jitter) {
        return with(copy -> copy.jitter = jitter);
    }

    /** Shows the same towers from elsewhere. */
    public Towers withViewpoint(Viewpoint viewpoint) {
        return with(copy -> copy.viewpoint = viewpoint);
    }

    /** Varies how the same towers look. */
    public Towers withVariation(Variation... variations) {
        Set<Variation> distinct = Set.copyOf(Arrays.asList(variations));
        return with(copy -> copy.variations = distinct);
    }

    /** Sets the width and height of the pictures. */
    public Towers withImageSize(int pixels) {
        Renderer renderer = Renderer.of(pixels, pixels);
        return with(copy -> copy.renderer = renderer);
    }

    public int size() {
        return plan.count;
    }

    /** Lists the numbers of blocks that the towers take in turn. */
    public List<Integer> sizes() {
        return plan.sizes;
    }

    /** Returns {@code tower00001} and so on, which tell nothing of the outcome. */
    public Labels labels() {
        return Labels.numbered("tower", plan.count, 5);
    }

    public Tower get(int index) {
        int pair = Objects.checkIndex(index, plan.count) / 2;
        boolean firstFalls = plan.seed.derive("outcomes").uniform(pair) < 0.5;
        return Stacker.draw(
                plan.sizes.get(pair % plan.sizes.size()),
                firstFalls == (index % 2 == 0),
                plan.jitter,
                plan.seed.derive("towers").derive(index).generator());
    }

    /** Returns the towers as a list that makes each when asked. */
    public List<Tower> asList() {
        return new AbstractList<>() {
            @Override
            public Tower get(int index) {
                return Towers.this.get(index);
            }

            @Override
            public int size() {
                return plan.count;
            }
        };
    }

    /** Returns 1 for each tower that falls and 0 for each that stands, as the target of a readout. */
    public Patterns outcomes() {
        return measure(tower -> tower.falls() ? 1 : 0);
    }

    /** Returns one number for each tower, such as {@code measure(Tower::margin)}. Several threads call the measure. */
    public Patterns measure(ToDoubleFunction<Tower> measure) {
        double[][] values = new double[plan.count][];
        Parallel.forEach(plan.count, i -> values[i] = new double[] {measure.applyAsDouble(get(i))});
        return Patterns.of(labels(), values);
    }

    public Images images() {
        return Images.of(labels(), index -> plan.renderer.image(scene(index)));
    }

    /** Draws any tower as this set draws its tower {@code index}: with the same viewpoint, colours and light. */
    public Image image(Tower tower, int index) {
        return plan.renderer.image(studio("looks", index).scene(tower));
    }

    /** Returns a tower's scene. Its bodies are the blocks, bottom first, then the floor and the wall. */
    public Scene scene(int index) {
        return studio("looks", index).scene(get(index));
    }

    /** Returns the renderer, which also gives a {@link #scene}'s depth, normals and object mask. */
    public Renderer renderer() {
        return plan.renderer;
    }

    /** Returns walls of blocks, labelled {@code mask00001} and so on, to show after a brief view of a tower. */
    public Images masks(int count) {
        Require.within("the count of masks", count, 1, MAX_COUNT);
        return Images.of(
                Labels.numbered("mask", count, 5),
                index -> plan.renderer.image(studio("masks", index).wallOfBlocks()));
    }

    private Studio studio(String purpose, int index) {
        return new Studio(
                plan.viewpoint, plan.variations, plan.seed.derive(purpose).derive(index));
    }

    private Towers with(Consumer<Plan> change) {
        Plan copy = plan.copy();
        change.accept(copy);
        return new Towers(copy);
    }

    @Override
    public String toString() {
        return plan.count + " towers of " + plan.sizes + " blocks";
    }
}
