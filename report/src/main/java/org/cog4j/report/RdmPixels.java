package org.cog4j.report;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import org.cog4j.core.data.Rdm;

/** An RDM as a square of coloured cells. A large one is averaged in blocks, so that its picture stays small. */
final class RdmPixels {
    static final int MOST_CELLS = 320;
    static final Color MISSING = new Color(0xc9ced6);

    /** Nine evenly spaced colours of viridis. */
    private static final int[] STOPS = {
        0x440154, 0x472d7b, 0x3b528b, 0x2c728e, 0x21918c, 0x28ae80, 0x5ec962, 0xaddc30, 0xfde725
    };

    private static final int SHADES = 64;
    private static final int DIAGONAL = SHADES + 1;
    private static final IndexColorModel PALETTE = palette();

    private final int block;
    private final int side;
    /** Row by row, with NaN below the diagonal and wherever a block has no pair. */
    private final double[] cells;

    private final double[] sorted;

    RdmPixels(Rdm rdm, int mostCells) {
        block = (rdm.size() + mostCells - 1) / mostCells;
        side = (rdm.size() + block - 1) / block;
        cells = new double[side * side];
        int[] counts = new int[cells.length];
        for (int i = 0, pair = 0; i < rdm.size(); i++) {
            for (int j = i + 1; j < rdm.size(); j++, pair++) {
                if (!Double.isNaN(rdm.pair(pair))) {
                    int cell = i / block * side + j / block;
                    cells[cell] += rdm.pair(pair);
                    counts[cell]++;
                }
            }
        }
        Arrays.setAll(cells, cell -> cells[cell] / counts[cell]);
        sorted = Arrays.stream(cells)
                .filter(cell -> !Double.isNaN(cell))
                .sorted()
                .toArray();
    }

    /** Returns how many conditions share a cell's side in a full-sized heatmap. */
    static int blockSize(int conditions) {
        return (conditions + MOST_CELLS - 1) / MOST_CELLS;
    }

    /** Returns the number of conditions that the cells would hold if the last block were full. */
    int capacity() {
        return side * block;
    }

    double[] knownValues() {
        return sorted;
    }

    boolean hasGaps() {
        int onDiagonal = 0;
        for (int i = 0; i < side; i++) {
            onDiagonal += Double.isNaN(cells[i * side + i]) ? 0 : 1;
        }
        return sorted.length - onDiagonal < side * (side - 1) / 2;
    }

    /** From 0 to 1. Tied values take the middle of their ranks. */
    double percentile(double value) {
        return (countBelow(value) + countBelow(Math.nextUp(value))) / (2.0 * sorted.length);
    }

    /**
     * Colours each value by its level from 0 to 1. Cells are repeated to fill at least {@code pixels} a side, for the
     * programs that blur whatever they enlarge.
     */
    BufferedImage picture(DoubleUnaryOperator level, double pixels) {
        byte[] shades = new byte[cells.length];
        for (int row = 0; row < side; row++) {
            for (int column = row; column < side; column++) {
                double cell = cells[row * side + column];
                int shade = !Double.isNaN(cell)
                        ? Math.min(SHADES - 1, (int) (SHADES * level.applyAsDouble(cell)))
                        : row == column ? DIAGONAL : SHADES;
                shades[row * side + column] = (byte) shade;
                shades[column * side + row] = (byte) shade;
            }
        }
        int repeat = (int) Math.ceil(pixels / side);
        BufferedImage image = new BufferedImage(side * repeat, side * repeat, BufferedImage.TYPE_BYTE_INDEXED, PALETTE);
        byte[] line = new byte[side * repeat];
        for (int y = 0; y < line.length; y++) {
            for (int x = 0; x < line.length; x++) {
                line[x] = shades[y / repeat * side + x / repeat];
            }
            image.getRaster().setDataElements(0, y, line.length, 1, line);
        }
        return image;
    }

    /** Returns all shades in a column, the highest on top. */
    static BufferedImage ramp() {
        BufferedImage image = new BufferedImage(1, SHADES, BufferedImage.TYPE_BYTE_INDEXED, PALETTE);
        for (int shade = 0; shade < SHADES; shade++) {
            image.getRaster().setSample(0, SHADES - 1 - shade, 0, shade);
        }
        return image;
    }

    private int countBelow(double value) {
        int low = 0;
        int high = sorted.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (sorted[middle] < value) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private static IndexColorModel palette() {
        int[] colours = new int[DIAGONAL + 1];
        for (int shade = 0; shade < SHADES; shade++) {
            double position = shade * (STOPS.length - 1.0) / (SHADES - 1);
            int stop = Math.min((int) position, STOPS.length - 2);
            for (int shift = 0; shift <= 16; shift += 8) {
                int from = (STOPS[stop] >> shift) & 0xff;
                int to = (STOPS[stop + 1] >> shift) & 0xff;
                colours[shade] |= (int) Math.round(from + (position - stop) * (to - from)) << shift;
            }
        }
        colours[SHADES] = MISSING.getRGB();
        colours[DIAGONAL] = Color.WHITE.getRGB();
        return new IndexColorModel(8, colours.length, colours, 0, false, -1, DataBuffer.TYPE_BYTE);
    }
}
