package org.cog4j.stimuli.chunk;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.scene.Arrangement;
import org.cog4j.core.scene.Placement;
import org.cog4j.core.scene.ShapeScenes;

/** Inventories that nobody chose. */
final class RandomInventory {
    private static final int FEWEST_CHUNKS = 4;
    private static final int[][] STEPS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    private RandomInventory() {}

    static List<Arrangement> of(int shapes, int largest, UniformRandomProvider random) {
        if (shapes < 2 * FEWEST_CHUNKS || shapes > ShapeScenes.MAX_SHAPES) {
            throw new InvalidInputException("a random inventory has " + 2 * FEWEST_CHUNKS + " to "
                    + ShapeScenes.MAX_SHAPES + " shapes, not " + shapes);
        }
        if (largest < 2 || (largest == 2 && shapes % 2 == 1)) {
            throw new InvalidInputException(shapes + " shapes cannot be cut into chunks of 2 to " + largest);
        }
        List<Arrangement> chunks = new ArrayList<>();
        for (int used = 0; used < shapes; ) {
            int left = shapes - used;
            int reserved = 2 * Math.max(0, FEWEST_CHUNKS - chunks.size() - 1);
            int[] sizes = IntStream.rangeClosed(2, Math.min(largest, left - reserved))
                    .filter(size -> left - size != 1)
                    .toArray();
            int size = sizes[random.nextInt(sizes.length)];
            chunks.add(grow(used, size, random));
            used += size;
        }
        return chunks;
    }

    private static Arrangement grow(int firstShape, int size, UniformRandomProvider random) {
        List<Placement> cells = new ArrayList<>(List.of(new Placement(name(firstShape), 0, 0)));
        while (cells.size() < size) {
            Placement from = cells.get(random.nextInt(cells.size()));
            int[] step = STEPS[random.nextInt(STEPS.length)];
            Placement next =
                    new Placement(name(firstShape + cells.size()), from.row() + step[0], from.column() + step[1]);
            if (cells.stream().noneMatch(cell -> cell.row() == next.row() && cell.column() == next.column())) {
                cells.add(next);
            }
        }
        return new Arrangement(cells);
    }

    /** A to Z, then A2 to Z2, and so on. */
    private static String name(int index) {
        return (char) ('A' + index % 26) + (index < 26 ? "" : String.valueOf(index / 26 + 1));
    }
}
