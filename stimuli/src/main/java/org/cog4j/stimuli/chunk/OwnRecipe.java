package org.cog4j.stimuli.chunk;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ListSampler;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.scene.Arrangement;

/** Scenes and tests for any inventory. */
final class OwnRecipe {
    private static final int SHOWINGS = 60;
    private static final int MOST_TRIES = 1000;

    private OwnRecipe() {}

    static Recipe of(List<Arrangement> chunks, Grid grid, int perScene) {
        List<Arrangement> inventory =
                chunks.stream().map(chunk -> chunk.at(0, 0)).toList();
        List<Arrangement> wholes =
                inventory.stream().filter(chunk -> chunk.size() > 1).toList();
        if (inventory.size() < 2 || wholes.isEmpty()) {
            throw new InvalidInputException("an inventory needs at least two chunks, and one of two or more shapes");
        }
        if (perScene < 1 || perScene > inventory.size()) {
            throw new InvalidInputException("a scene can hold 1 to " + inventory.size() + " chunks, not " + perScene);
        }
        Set<Set<String>> seen = new HashSet<>();
        for (Arrangement chunk : inventory) {
            grid.requireRoom(List.of(chunk));
            if (!seen.add(Set.copyOf(chunk.shapes()))) {
                throw new InvalidInputException("the chunk '" + chunk + "' has the same shapes as another");
            }
        }
        List<Arrangement> parts = TestBuilder.neighbours(inventory).stream()
                .filter(pair -> !inventory.contains(pair))
                .toList();
        return new Recipe(
                grid,
                inventory,
                random -> scenes(inventory, grid, perScene, random),
                tests -> {
                    tests.againstMixtures("Chunk", wholes);
                    tests.againstMixtures("Embedded pair", parts);
                },
                1);
    }

    private static List<Arrangement> scenes(
            List<Arrangement> inventory, Grid grid, int perScene, UniformRandomProvider random) {
        int[] showings = new int[inventory.size()];
        List<Arrangement> scenes = new ArrayList<>();
        while (scenes.size() * perScene < SHOWINGS * inventory.size()) {
            List<Integer> chosen = choose(inventory, perScene, showings, random);
            chosen.forEach(chunk -> showings[chunk]++);
            scenes.add(grid.layout(chosen.stream().map(inventory::get).toList(), random));
        }
        return scenes;
    }

    /** Takes the chunks shown least; or, if they share shapes, the first of them with any companions. */
    private static List<Integer> choose(
            List<Arrangement> inventory, int perScene, int[] showings, UniformRandomProvider random) {
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, showings.length).boxed().toList());
        for (int attempt = 0; attempt < MOST_TRIES; attempt++) {
            ListSampler.shuffle(random, order);
            order.sort(Comparator.comparingInt(chunk -> showings[chunk]));
            if (attempt > 0) {
                ListSampler.shuffle(random, order.subList(1, order.size()));
            }
            List<Integer> chosen = new ArrayList<>();
            Set<String> shapes = new HashSet<>();
            for (int chunk : order) {
                if (Collections.disjoint(shapes, inventory.get(chunk).shapes())) {
                    shapes.addAll(inventory.get(chunk).shapes());
                    chosen.add(chunk);
                }
                if (chosen.size() == perScene) {
                    return chosen;
                }
            }
        }
        throw new InvalidInputException("the chunk '" + inventory.get(order.get(0)) + "' cannot be in a scene of "
                + perScene + " chunks that share no shape");
    }
}
