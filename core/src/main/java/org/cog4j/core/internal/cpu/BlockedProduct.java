package org.cog4j.core.internal.cpu;

import static org.cog4j.core.internal.cpu.DoubleProducts.SIDE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.cog4j.core.internal.cpu.DoubleProducts.Term;
import org.cog4j.core.work.Parallel;

/**
 * A sum of matrix products, cut into square blocks. Reading a block of an operand costs a good part of multiplying it,
 * so a thread takes a square group of blocks, which share what it reads.
 */
record BlockedProduct(Kernels kernels, List<Term> terms, int rows, int columns, Part part) {
    /** Keeps a strip of the right operand in the first-level cache. */
    private static final int DEPTH = 96;

    /** With one block, the depth is summed in at most this many slices. */
    private static final int SLICES = 16;

    private static final int LARGEST_GROUP = 3;

    private static final Scratch<double[][][]> LEFT = new Scratch<>(count -> new double[count][SIDE][DEPTH]);
    private static final Scratch<double[][]> RIGHT = new Scratch<>(count -> new double[count][SIDE]);
    private static final Scratch<double[][][]> SUMS = new Scratch<>(count -> new double[count][SIDE][SIDE]);

    /** What is computed. A packed row starts at the diagonal. */
    enum Part {
        ALL,
        UPPER,
        PACKED_UPPER
    }

    /** The rows from {@code top} and the columns from {@code left}, each up to but without the other number. */
    private record Group(int top, int bottom, int left, int right) {
        int down() {
            return Ranges.ceilDiv(bottom - top, SIDE);
        }

        int across() {
            return Ranges.ceilDiv(right - left, SIDE);
        }

        int rowsOf(int block) {
            return Math.min(SIDE, bottom - top - block * SIDE);
        }

        int columnsOf(int block) {
            return Math.min(SIDE, right - left - block * SIDE);
        }
    }

    double[][] compute() {
        int slices = slices();
        List<Group> groups = groups(slices);
        double[][][] partial = new double[slices][][];
        Arrays.setAll(partial, slice -> allocate());
        Parallel.forEach(
                slices * groups.size(), i -> compute(groups.get(i / slices), i % slices, slices, partial[i % slices]));
        return total(partial);
    }

    /** A small result has few groups for the threads to share, so a long sum is cut too. The sizes alone decide. */
    private int slices() {
        int side = Math.max(rows, columns);
        long depth = terms.stream().mapToLong(Term::depth).sum();
        long worthwhile =
                side <= SIDE ? depth / (10 * DEPTH) : side <= 2 * LARGEST_GROUP * SIDE ? depth / (8L * side) : 1;
        return (int) Math.max(1, Math.min(side <= SIDE ? SLICES : SLICES / 4, worthwhile));
    }

    /** Adds all matrices to the first, in order. */
    static double[][] total(double[][][] partial) {
        for (int slice = 1; slice < partial.length; slice++) {
            for (int i = 0; i < partial[0].length; i++) {
                add(partial[slice][i], partial[0][i]);
            }
        }
        return partial[0];
    }

    private static void add(double[] values, double[] sums) {
        for (int j = 0; j < sums.length; j++) {
            sums[j] += values[j];
        }
    }

    private double[][] allocate() {
        double[][] out = new double[rows][];
        Ranges.forEach(rows, columns, (from, to) -> {
            for (int i = from; i < to; i++) {
                out[i] = new double[columns - firstHeld(i)];
            }
        });
        return out;
    }

    private int firstHeld(int row) {
        return part == Part.PACKED_UPPER ? row : 0;
    }

    /** Returns the largest groups that keep all threads busy. Their size has no effect on the sums. */
    private List<Group> groups(int slices) {
        List<Group> groups = new ArrayList<>();
        for (int side = LARGEST_GROUP * SIDE;
                side > 0 && slices * groups.size() < 4 * Parallel.threads();
                side -= SIDE) {
            groups.clear();
            for (int top = 0; top < rows; top += side) {
                for (int left = part == Part.ALL ? 0 : top; left < columns; left += side) {
                    groups.add(new Group(top, Math.min(rows, top + side), left, Math.min(columns, left + side)));
                }
            }
        }
        return groups;
    }

    private void compute(Group group, int slice, int slices, double[][] out) {
        double[][][] sums = SUMS.atLeast(group.down() * group.across());
        for (int block = 0; block < group.down() * group.across(); block++) {
            for (int i = 0; i < group.rowsOf(block % group.down()); i++) {
                Arrays.fill(sums[block][i], 0, group.columnsOf(block / group.down()), 0);
            }
        }
        for (Term term : terms) {
            int end = Ranges.start(slice + 1, slices, term.depth());
            for (int level = Ranges.start(slice, slices, term.depth()); level < end; level += DEPTH) {
                addLevels(term, group, level, Math.min(DEPTH, end - level), sums);
            }
        }
        for (int block = 0; block < group.down() * group.across(); block++) {
            store(group, block % group.down(), block / group.down(), sums[block], out);
        }
    }

    private void addLevels(Term term, Group group, int level, int levels, double[][][] sums) {
        double[][][] left = LEFT.atLeast(group.down());
        double[][] right = RIGHT.atLeast(DEPTH);
        for (int i = 0; i < group.down(); i++) {
            term.a().read(group.top + i * SIDE, group.rowsOf(i), level, levels, left[i]);
        }
        boolean onDiagonal = part != Part.ALL && group.top == group.left;
        boolean mirrored = onDiagonal && term.a().equals(term.b().flipped());
        for (int j = 0; j < group.across(); j++) {
            if (mirrored) {
                DoubleProducts.transpose(left[j], group.columnsOf(j), levels, right);
            } else {
                term.b().read(level, levels, group.left + j * SIDE, group.columnsOf(j), right);
            }
            for (int i = 0; i < (onDiagonal ? j + 1 : group.down()); i++) {
                double[][] block = sums[j * group.down() + i];
                kernels.multiplyAdd(
                        left[i], right, block, group.rowsOf(i), levels, group.columnsOf(j), onDiagonal && i == j);
            }
        }
    }

    private void store(Group group, int down, int across, double[][] sums, double[][] out) {
        int left = group.left + across * SIDE;
        for (int i = 0; i < group.rowsOf(down); i++) {
            int row = group.top + down * SIDE + i;
            int first = part == Part.ALL ? left : Math.max(left, row);
            int count = left + group.columnsOf(across) - first;
            if (count > 0) {
                System.arraycopy(sums[i], first - left, out[row], first - firstHeld(row), count);
            }
        }
    }
}
