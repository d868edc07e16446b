package org.cog4j.models.embedding;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Parallel;

/**
 * A matrix of floats, cut into blocks of whole rows. Each block is an array of its own and small enough to stay in cache
 * through several passes. Grids of one shape are cut alike, so loops over their blocks share one index, which is the only
 * kind of loop that JDK 17 vectorises.
 */
final class Grid {
    private static final int BLOCK_ENTRIES = 4096;

    final int rows;
    final int columns;
    final float[][] blocks;
    private final int shift;

    Grid(int rows, int columns) {
        this.rows = rows;
        this.columns = columns;
        int height = Integer.highestOneBit(Math.max(1, BLOCK_ENTRIES / columns));
        shift = Integer.numberOfTrailingZeros(height);
        blocks = IntStream.range(0, (rows + height - 1) / height)
                .mapToObj(block -> new float[Math.min(height, rows - block * height) * columns])
                .toArray(float[][]::new);
    }

    static Grid normal(int rows, int columns, double mean, double deviation, Seed seed) {
        Grid grid = new Grid(rows, columns);
        ZigguratSampler.NormalizedGaussian normal = ZigguratSampler.NormalizedGaussian.of(seed.generator());
        for (float[] block : grid.blocks) {
            for (int i = 0; i < block.length; i++) {
                block[i] = (float) (mean + deviation * normal.sample());
            }
        }
        return grid;
    }

    /** Returns zeros of the same shape. */
    Grid blank() {
        return new Grid(rows, columns);
    }

    int blockOf(int row) {
        return row >> shift;
    }

    /** Returns the block that holds a row. */
    float[] holding(int row) {
        return blocks[blockOf(row)];
    }

    /** Returns where a row starts within its block. */
    int startOf(int row) {
        return (row & ((1 << shift) - 1)) * columns;
    }

    float get(int row, int column) {
        return holding(row)[startOf(row) + column];
    }

    void clear(int block) {
        Arrays.fill(blocks[block], 0);
    }

    float[] toArray() {
        float[] values = new float[rows * columns];
        for (int b = 0; b < blocks.length; b++) {
            System.arraycopy(blocks[b], 0, values, (b << shift) * columns, blocks[b].length);
        }
        return values;
    }

    /** Fills the grid, row by row, from the start of {@code values}. */
    void set(float[] values) {
        for (int b = 0; b < blocks.length; b++) {
            System.arraycopy(values, (b << shift) * columns, blocks[b], 0, blocks[b].length);
        }
    }

    /** Gives each thread one run of blocks, which tends to stay in its cache. No result may depend on the cut. */
    void forEachBlock(IntConsumer work) {
        int runs = Math.min(Parallel.threads(), blocks.length);
        Parallel.forEach(runs, run -> {
            for (int block = run * blocks.length / runs; block < (run + 1) * blocks.length / runs; block++) {
                work.accept(block);
            }
        });
    }
}
