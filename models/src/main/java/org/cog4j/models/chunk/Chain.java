package org.cog4j.models.chunk;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Interruption;

/** One run of the sampler from the empty inventory. Not thread-safe. */
final class Chain {
    /** Progress is reported this many times. */
    static final int PARTS = 20;

    /** At first the scenes weigh as much as this many, and at most a tenth of their number. */
    private static final double FIRST_SCENES = 15;

    /** An inventory, with its log likelihood over that of the empty one. */
    record Sample(List<Chunk> chunks, double gain) {}

    record Run(List<Sample> samples, double acceptance) {}

    private record Scored(Group group, double gain) {}

    private final Likelihood likelihood;
    private final Moves moves;
    private final UniformRandomProvider random;
    private final double firstExponent;
    private final List<Chunk> chunks = new ArrayList<>();
    private List<Scored> groups = List.of();

    Chain(SceneTable table, ChunkModel model, Prior prior, LinkProposal proposal, Seed seed) {
        random = seed.generator();
        likelihood = new Likelihood(model, table);
        moves = new Moves(prior, proposal, table, model, random);
        firstExponent = Math.min(0.1, FIRST_SCENES / table.size());
    }

    /** Raises the likelihood's exponent to 1 over the first quarter, and keeps samples from the second half. */
    Run run(int steps, int kept, Runnable afterEachPart) {
        return run(steps, steps / 2, kept, afterEachPart);
    }

    /** Goes on after {@link #run}, and keeps samples from all of these further steps. */
    Run extend(int steps, int kept, Runnable afterEachPart) {
        return run(steps, 0, kept, afterEachPart);
    }

    private Run run(int steps, int warmUp, int kept, Runnable afterEachPart) {
        List<Sample> samples = new ArrayList<>();
        int accepted = 0;
        for (int step = 1; step <= steps; step++) {
            Interruption.check("the sampler");
            boolean moved = step(step > warmUp ? 1 : Math.pow(firstExponent, Math.max(0, 1 - 4.0 * step / steps)));
            if ((long) step * PARTS % steps < PARTS) {
                afterEachPart.run();
            }
            accepted += moved && step > warmUp ? 1 : 0;
            if ((long) (step - warmUp) * kept >= (samples.size() + 1L) * (steps - warmUp)) {
                samples.add(new Sample(
                        List.copyOf(chunks),
                        groups.stream().mapToDouble(Scored::gain).sum()));
            }
        }
        return new Run(samples, accepted / (double) (steps - warmUp));
    }

    /** Scores again only the groups that the move touches. */
    private boolean step(double exponent) {
        Moves.Move move = moves.propose(chunks);
        if (move == null) {
            return false;
        }
        long touched = shapesOf(move.removed()) | shapesOf(move.added());
        List<Scored> next = new ArrayList<>();
        List<Chunk> affected = new ArrayList<>(move.added());
        double change = 0;
        for (Scored scored : groups) {
            if ((scored.group.shapes & touched) == 0) {
                next.add(scored);
            } else {
                Collections.addAll(affected, scored.group.chunks);
                change -= scored.gain;
            }
        }
        affected.removeAll(move.removed());
        List<Group> regrouped = Group.of(affected);
        for (Group group : regrouped) {
            if (group.chunks.length > Prior.LARGEST_GROUP) {
                return false;
            }
        }
        for (Group group : regrouped) {
            Scored scored = new Scored(group, likelihood.gain(group));
            next.add(scored);
            change += scored.gain;
        }
        if (Math.log(random.nextDouble()) >= exponent * change + move.logRatio()) {
            return false;
        }
        groups = next;
        chunks.removeAll(move.removed());
        chunks.addAll(move.added());
        return true;
    }

    private static long shapesOf(List<Chunk> some) {
        long shapes = 0;
        for (Chunk chunk : some) {
            shapes |= chunk.links;
        }
        return shapes;
    }
}
