package org.cog4j.stimuli.chunk;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ListSampler;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.scene.Arrangement;
import org.cog4j.core.scene.Placement;
import org.cog4j.core.scene.SceneCounts;
import org.cog4j.core.scene.ShapeScenes;
import org.cog4j.core.scene.TestTrial;
import org.cog4j.core.scene.TestTrials;

/** Collects a design's test trials, and makes their foils. */
final class TestBuilder {
    private static final int FOILS = 2;
    private static final int MOST_TRIES = 1000;

    private final List<Arrangement> inventory;
    private final SceneCounts withinChunks;
    private final UniformRandomProvider random;
    private final List<TestTrial> trials = new ArrayList<>();

    TestBuilder(List<Arrangement> inventory, UniformRandomProvider random) {
        this.inventory = inventory;
        this.random = random;
        withinChunks = SceneCounts.of(ShapeScenes.of(inventory));
    }

    /** Lists the pairs that share an edge within a chunk. */
    static List<Arrangement> neighbours(List<Arrangement> chunks) {
        Set<Arrangement> pairs = new LinkedHashSet<>();
        for (Arrangement chunk : chunks) {
            for (Placement a : chunk.placements()) {
                for (Placement b : chunk.placements()) {
                    if (Math.abs(a.row() - b.row()) + Math.abs(a.column() - b.column()) == 1) {
                        pairs.add(new Arrangement(List.of(a, b)).at(0, 0));
                    }
                }
            }
        }
        return List.copyOf(pairs);
    }

    void add(String test, Arrangement target, Arrangement foil) {
        trials.add(new TestTrial("test" + (trials.size() + 1), test, target.at(1, 1), foil.at(1, 1)));
    }

    void crossing(String test, List<Arrangement> targets, List<Arrangement> foils) {
        targets.forEach(target -> foils.forEach(foil -> add(test, target, foil)));
    }

    void againstMixtures(String test, List<Arrangement> targets) {
        againstMixtures(
                test, targets, inventory.stream().map(Arrangement::shapes).toList());
    }

    /** Sets each target against foils of its own outline, whose shapes come from different sources. */
    void againstMixtures(String test, List<Arrangement> targets, List<List<String>> sources) {
        for (Arrangement target : targets) {
            for (int i = 0; i < FOILS; i++) {
                add(test, target, mixture(target, sources));
            }
        }
    }

    private Arrangement mixture(Arrangement target, List<List<String>> sources) {
        List<List<String>> order = new ArrayList<>(sources);
        for (int attempt = 0; attempt < MOST_TRIES; attempt++) {
            ListSampler.shuffle(random, order);
            List<Placement> foil = new ArrayList<>();
            // A source is used again only when all have had their turn.
            for (int turn = 0; foil.size() < target.size() && turn < target.size() * order.size(); turn++) {
                List<String> source = order.get(turn % order.size());
                Placement cell = target.placements().get(foil.size());
                Placement next = new Placement(source.get(random.nextInt(source.size())), cell.row(), cell.column());
                if (foil.stream()
                        .noneMatch(old -> old.shape().equals(next.shape()) || withinChunks.atOffset(old, next) > 0)) {
                    foil.add(next);
                }
            }
            if (foil.size() == target.size()) {
                return new Arrangement(foil);
            }
        }
        throw new InvalidInputException("the inventory has too few other shapes to make a foil for '" + target + "'");
    }

    TestTrials build() {
        return TestTrials.of(trials);
    }
}
