package org.cog4j.models.tower;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;
import org.cog4j.models.readout.Readout;
import org.cog4j.models.readout.ReadoutTrainer;
import org.cog4j.models.readout.Targets;
import org.cog4j.stimuli.tower.Block;
import org.cog4j.stimuli.tower.Tower;
import org.cog4j.stimuli.tower.Towers;

/**
 * Conwell, Doshi and Alvarez's ideal observer: it decodes where the blocks are from some features, and applies the
 * stability rule to that. It never learns from outcomes, so its accuracy shows how well the features hold the positions.
 * Positions are relative to the bottom block, in sides. Immutable.
 */
public final class IdealObserver {
    private final Readout positions;

    private IdealObserver(Readout positions) {
        this.positions = positions;
    }

    /** Decodes with the paper's readout: a multilayer one, fitted by least absolute deviations. */
    public static IdealObserver fit(Patterns features, Towers towers, Seed seed) {
        return fit(
                features,
                towers,
                ReadoutTrainer.multilayer().withLeastAbsoluteDeviations().withSeed(seed));
    }

    /**
     * Learns to decode the positions of towers from their features, which are matched by label.
     *
     * @throws InvalidInputException if the towers differ in size, or their blocks are turned
     */
    public static IdealObserver fit(Patterns features, Towers towers, ReadoutTrainer trainer) {
        List<Tower> all = List.copyOf(towers.asList());
        if (all.stream().map(Tower::size).distinct().count() > 1) {
            throw new InvalidInputException("an ideal observer is fitted to towers of one size, not " + towers.sizes());
        }
        List<Block> blocks =
                all.stream().flatMap(tower -> tower.blocks().stream()).toList();
        if (blocks.stream().anyMatch(block -> block.turn() != 0)) {
            throw new InvalidInputException("an ideal observer decodes positions alone, so blocks must not be turned");
        }
        List<String> names = names(all.get(0).size() - 1, blocks.stream().anyMatch(block -> block.depth() != 0));
        double[][] rows =
                all.stream().map(tower -> positions(tower, names.size())).toArray(double[][]::new);
        return new IdealObserver(trainer.train(
                features, Targets.values(Patterns.of(towers.labels(), rows).withChannelNames(names))));
    }

    /** Names the positions of so many blocks above the bottom one. */
    private static List<String> names(int above, boolean inDepth) {
        return (inDepth ? List.of("x", "depth") : List.of("x"))
                .stream()
                        .flatMap(axis -> IntStream.rangeClosed(2, above + 1).mapToObj(level -> axis + level))
                        .toList();
    }

    /** Lists x of each block above the bottom one, then as many depths as fit. */
    private static double[] positions(Tower tower, int length) {
        Block bottom = tower.blocks().get(0);
        int above = tower.size() - 1;
        return IntStream.range(0, length)
                .mapToDouble(i -> {
                    Block block = tower.blocks().get(1 + i % above);
                    return (i < above ? block.x() - bottom.x() : block.depth() - bottom.depth()) / tower.side();
                })
                .toArray();
    }

    /** Reads what {@link #write} saved. */
    public static IdealObserver read(Path file) {
        Readout readout = Readout.read(file);
        List<String> names = readout.outputNames();
        if (names.isEmpty()
                || !(names.equals(names(names.size(), false)) || names.equals(names(names.size() / 2, true)))) {
            throw InvalidInputException.in(file, "is a readout, but not of the positions of blocks");
        }
        return new IdealObserver(readout);
    }

    /** Saves the readout of the positions, which {@link Readout#read} opens too. */
    public void write(Path file) {
        positions.write(file);
    }

    /** Returns the tower that it sees in each item's features. The blocks have a side of 1. */
    public List<Tower> decode(Patterns features) {
        Patterns decoded = positions.predict(features);
        int above = (int) decoded.channelNames().stream()
                .filter(name -> name.matches("x\\d+"))
                .count();
        return IntStream.range(0, decoded.rows())
                .mapToObj(i -> tower(decoded.row(i), above))
                .toList();
    }

    private static Tower tower(double[] row, int above) {
        return Tower.of(
                1,
                IntStream.range(-1, above)
                        .mapToObj(i -> i < 0
                                ? new Block(0, 0, 0)
                                : new Block(row[i], row.length > above ? row[above + i] : 0, 0))
                        .toList());
    }

    /** Returns 1 for each item whose decoded tower falls, and else 0. */
    public Patterns predict(Patterns features) {
        Patterns.Builder answers = Patterns.builder(features.labels());
        decode(features).forEach(tower -> answers.add(new double[] {tower.falls() ? 1 : 0}));
        return answers.build();
    }
}
