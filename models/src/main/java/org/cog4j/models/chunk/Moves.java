package org.cog4j.models.chunk;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.NormalizedGaussianSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.jspecify.annotations.Nullable;

/** The reversible jumps between inventories. Not thread-safe. */
final class Moves {
    /** In a split, the chance that a shape goes to both parts. */
    private static final double SHARED = 0.1;

    /** Replaces some chunks. {@code logRatio} is the acceptance ratio but for the likelihood. */
    record Move(List<Chunk> removed, List<Chunk> added, double logRatio) {}

    private final Prior prior;
    private final LinkProposal proposal;
    private final UniformRandomProvider random;
    private final NormalizedGaussianSampler normal;
    private final Map<Long, Occurrences> cache;
    private final Function<Long, Occurrences> finder;

    Moves(Prior prior, LinkProposal proposal, SceneTable table, ChunkModel model, UniformRandomProvider random) {
        this.prior = prior;
        this.proposal = proposal;
        this.random = random;
        normal = ZigguratSampler.NormalizedGaussian.of(random);
        cache = table.cache();
        finder = links -> new Occurrences(links, table, model);
    }

    /** Returns null for a move that is impossible, which counts as rejected. */
    @Nullable
    Move propose(List<Chunk> chunks) {
        int kind = random.nextInt(21);
        if (kind < 2) {
            return jump(chunks, List.of(), 0, proposal.draw(random));
        }
        if (kind < 4) {
            long links = prior.drawLinks(random);
            return chunks.size() < prior.mostChunks() && isNew(links, chunks, List.of())
                    ? new Move(List.of(), List.of(Prior.drawParameters(links, random)), Prior.LOG_CHUNK_COST)
                    : null;
        }
        if (chunks.isEmpty()) {
            return null;
        }
        Chunk chunk = chunks.get(random.nextInt(chunks.size()));
        return switch (kind) {
            case 4, 5 -> jump(chunks, List.of(chunk), 0);
            // Undoes a birth from the prior. Idle chunks would otherwise linger, and join groups that are costly to
            // sum.
            case 6, 7 -> new Move(List.of(chunk), List.of(), -Prior.LOG_CHUNK_COST);
            case 8, 9 -> jump(chunks, List.of(chunk), 0, chunk.links ^ 1L << random.nextInt(prior.shapes()));
            case 10 -> split(chunks, chunk);
            case 11 -> merge(chunks, chunk);
            case 12 -> toggleAll(chunks, chunk);
            default -> walk(chunk);
        };
    }

    private @Nullable Move split(List<Chunk> chunks, Chunk whole) {
        long first = 0;
        long second = 0;
        for (int j : SceneTable.members(whole.links)) {
            double way = random.nextDouble();
            first |= way < (1 + SHARED) / 2 ? 1L << j : 0;
            second |= way >= (1 - SHARED) / 2 ? 1L << j : 0;
        }
        return first == second ? null : jump(chunks, List.of(whole), -logOfSplit(first, second), first, second);
    }

    private @Nullable Move merge(List<Chunk> chunks, Chunk first) {
        if (chunks.size() < 2) {
            return null;
        }
        Chunk second = other(chunks, first);
        return jump(chunks, List.of(first, second), logOfSplit(first.links, second.links), first.links | second.links);
    }

    /** Toggles all the links of another chunk at once. This frees a rare chunk that has fused with a frequent companion. */
    private @Nullable Move toggleAll(List<Chunk> chunks, Chunk chunk) {
        return chunks.size() < 2 ? null : jump(chunks, List.of(chunk), 0, chunk.links ^ other(chunks, chunk).links);
    }

    private Chunk other(List<Chunk> chunks, Chunk chunk) {
        return chunks.get((chunks.indexOf(chunk) + 1 + random.nextInt(chunks.size() - 1)) % chunks.size());
    }

    private static double logOfSplit(long first, long second) {
        return Long.bitCount(first & second) * Math.log(SHARED)
                + Long.bitCount(first ^ second) * Math.log((1 - SHARED) / 2);
    }

    /**
     * Replaces chunks by ones with these links and fresh parameters. The chances of picking the chunks cancel against the
     * number of orders of the list.
     */
    private @Nullable Move jump(List<Chunk> chunks, List<Chunk> removed, double logOfChoice, long... newLinks) {
        if (chunks.size() - removed.size() + newLinks.length > prior.mostChunks()) {
            return null;
        }
        double logRatio = logOfChoice;
        List<Chunk> added = new ArrayList<>();
        for (long links : newLinks) {
            if (!isNew(links, chunks, removed)) {
                return null;
            }
            Chunk chunk = occurrences(links).propose(random);
            added.add(chunk);
            logRatio += logWeight(chunk) - (removed.isEmpty() ? proposal.logProbability(links) : 0);
        }
        for (Chunk chunk : removed) {
            logRatio -= logWeight(chunk) - (added.isEmpty() ? proposal.logProbability(chunk.links) : 0);
        }
        return new Move(removed, added, logRatio);
    }

    private static boolean isNew(long links, List<Chunk> chunks, List<Chunk> removed) {
        return links != 0 && chunks.stream().noneMatch(other -> other.links == links && !removed.contains(other));
    }

    private double logWeight(Chunk chunk) {
        return Prior.LOG_CHUNK_COST
                + prior.ofLinks(chunk.links)
                + occurrences(chunk.links).logWeight(chunk);
    }

    /** Perturbs a, one shape's offset, or all offsets together, by about twice the posterior's width. */
    private Move walk(Chunk chunk) {
        double width = 1 / Math.sqrt(occurrences(chunk.links).count + 1.0);
        double logOdds = chunk.logOdds;
        double[] offsets = chunk.offsets.clone();
        int target = random.nextInt(-2, offsets.length / 2);
        // A chunk that explains nothing has a wide posterior, however often its shapes occur.
        width = random.nextInt(8) == 0 ? 0.5 : width;
        if (target == -2) {
            logOdds += 3 * width * normal.sample();
        }
        for (int axis = 0; axis < 2 && target > -2; axis++) {
            double step = (target == -1 ? 1.8 : 0.9) * width * normal.sample();
            for (int at = axis; at < offsets.length; at += 2) {
                offsets[at] += target == -1 || target == at / 2 ? step : 0;
            }
        }
        Chunk moved = new Chunk(chunk.links, logOdds, offsets);
        return new Move(List.of(chunk), List.of(moved), Prior.ofParameters(moved) - Prior.ofParameters(chunk));
    }

    private Occurrences occurrences(long links) {
        return cache.computeIfAbsent(links, finder);
    }
}
