package org.cog4j.stimuli.chunk;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ListSampler;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.scene.Arrangement;
import org.cog4j.core.scene.Placement;
import org.jspecify.annotations.Nullable;

/** The cells on which scenes are laid out, numbered from 1 at the top left. */
public record Grid(int rows, int columns) {
    /** Bounds the search for one scene's layout. */
    private static final int MOST_TRIES = 2_000_000;

    private static final int TRIES_FOR_EACH_ORDER = 20_000;

    public Grid {
        if (Math.min(rows, columns) < 1 || Math.max(rows, columns) > Arrangement.MAX_SIDE) {
            throw new InvalidInputException(
                    "a grid has 1 to " + Arrangement.MAX_SIDE + " rows and columns, not " + rows + " × " + columns);
        }
    }

    /** Returns the smallest square grid that holds each of some arrangements. */
    public static Grid around(List<Arrangement> arrangements) {
        int side = arrangements.stream()
                .mapToInt(one -> Math.max(one.height(), one.width()))
                .max()
                .orElse(1);
        return new Grid(side, side);
    }

    /** Moves an arrangement to the middle, as nearly as whole cells allow. */
    public Arrangement centre(Arrangement item) {
        requireRoom(List.of(item));
        return item.at(1 + (rows - item.height()) / 2, 1 + (columns - item.width()) / 2);
    }

    /** Lists every way to place the chunks without overlap. */
    List<Arrangement> layouts(List<Arrangement> chunks) {
        List<Arrangement> found = new ArrayList<>();
        new Search(chunks, null, Integer.MAX_VALUE).extend(0, scene -> !found.add(scene));
        return found;
    }

    /**
     * Places the chunks in a random order, each in a random place where it shares an edge with an earlier one.
     *
     * @throws InvalidInputException if they cannot fit, or a bounded search finds no way
     */
    Arrangement layout(List<Arrangement> chunks, UniformRandomProvider random) {
        requireRoom(chunks);
        List<Arrangement> order = new ArrayList<>(chunks);
        List<Arrangement> found = new ArrayList<>();
        for (int round = 0; round < MOST_TRIES / TRIES_FOR_EACH_ORDER; round++) {
            ListSampler.shuffle(random, order);
            if (new Search(order, random, TRIES_FOR_EACH_ORDER).extend(0, found::add)) {
                return found.get(0);
            }
        }
        throw noRoom(chunks, "no layout without overlap was found");
    }

    void requireRoom(List<Arrangement> chunks) {
        for (Arrangement chunk : chunks) {
            if (chunk.height() > rows || chunk.width() > columns) {
                throw noRoom(List.of(chunk), "it spans " + chunk.height() + " × " + chunk.width() + " cells");
            }
        }
        int cells = chunks.stream().mapToInt(Arrangement::size).sum();
        if (cells > rows * columns) {
            throw noRoom(chunks, "they need " + cells + " cells");
        }
    }

    private InvalidInputException noRoom(List<Arrangement> chunks, String reason) {
        return new InvalidInputException((chunks.size() == 1 ? "the chunk " : "the chunks ")
                + chunks.stream().map(chunk -> "'" + chunk + "'").collect(Collectors.joining(", "))
                + " cannot fit a grid of " + rows + " × " + columns + ": " + reason);
    }

    /** Backtracks through the chunks' places. With a generator, it shuffles them and keeps the scene connected. */
    private final class Search {
        private final List<Arrangement> chunks;
        private final @Nullable UniformRandomProvider random;
        private final boolean[][] taken = new boolean[rows + 2][columns + 2];
        private final List<Placement> placed = new ArrayList<>();
        private int triesLeft;

        Search(List<Arrangement> chunks, @Nullable UniformRandomProvider random, int tries) {
            this.chunks = chunks.stream().map(chunk -> chunk.at(1, 1)).toList();
            this.random = random;
            triesLeft = tries;
        }

        /** Tells whether a whole scene was found that is {@code enough}. */
        boolean extend(int index, Predicate<Arrangement> enough) {
            if (index == chunks.size()) {
                return enough.test(new Arrangement(placed));
            }
            Arrangement chunk = chunks.get(index);
            int across = columns - chunk.width() + 1;
            int places = across * (rows - chunk.height() + 1);
            List<Integer> free = new ArrayList<>();
            for (int place = 0; place < places; place++) {
                if (fits(chunk, place / across, place % across)) {
                    free.add(place);
                }
            }
            if (random != null) {
                ListSampler.shuffle(random, free);
            }
            triesLeft -= Math.min(places, Arrangement.MAX_SIDE);
            for (int i = 0; i < free.size() && triesLeft > 0; i++) {
                List<Placement> moved = chunk.at(1 + free.get(i) / across, 1 + free.get(i) % across)
                        .placements();
                moved.forEach(one -> taken[one.row()][one.column()] = true);
                placed.addAll(moved);
                if (extend(index + 1, enough)) {
                    return true;
                }
                placed.subList(placed.size() - moved.size(), placed.size()).clear();
                moved.forEach(one -> taken[one.row()][one.column()] = false);
            }
            return false;
        }

        private boolean fits(Arrangement chunk, int down, int right) {
            boolean touches = random == null || placed.isEmpty();
            for (Placement one : chunk.placements()) {
                int r = one.row() + down;
                int c = one.column() + right;
                if (taken[r][c]) {
                    return false;
                }
                touches |= taken[r - 1][c] || taken[r + 1][c] || taken[r][c - 1] || taken[r][c + 1];
            }
            return touches;
        }
    }
}
