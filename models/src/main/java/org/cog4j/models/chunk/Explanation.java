package org.cog4j.models.chunk;

import java.util.Arrays;
import org.cog4j.core.matrix.Vectors;

/**
 * One hidden state of a group, for scenes with certain shapes. The chunks' positions are integrated out by Woodbury's
 * identity: C⁻¹ = L·I − L²·A·M⁻¹·Aᵀ, where M = I / s(u)² + L·AᵀA has a row for each active chunk.
 */
final class Explanation {
    /** The group's active chunks. */
    final long active;

    private final ChunkModel model;
    /** The present shapes that have an active chunk. */
    private final int[] placed;

    private final double[] means;
    /** The rows of L·R⁻¹·Aᵀ, where R·Rᵀ = M. */
    private final double[][] whitened;

    private double constant;

    Explanation(ChunkModel model, Group group, long present, long active) {
        this.model = model;
        this.active = active;
        long covered = 0;
        for (int i = 0; i < group.chunks.length; i++) {
            boolean on = (active >>> i & 1) == 1;
            constant += on ? group.chunks[i].logOn : group.chunks[i].logOff;
            covered |= on ? group.chunks[i].links : 0;
        }
        for (long rest = covered; rest != 0; rest &= rest - 1) {
            int j = Long.numberOfTrailingZeros(rest);
            double[][] gains = (present >>> j & 1) == 1 ? model.presentGain : model.absentGain;
            constant += gains[j][Long.bitCount(group.linkers[j] & active)];
        }
        placed = SceneTable.members(covered & present);
        means = new double[2 * placed.length];
        whitened = new double[Long.bitCount(active)][];
        int row = 0;
        for (long rest = active; rest != 0; rest &= rest - 1) {
            whitened[row++] = addChunk(group, group.chunks[Long.numberOfTrailingZeros(rest)]);
        }
        whiten();
    }

    /** Adds a chunk's part to the means, and returns its column of A. */
    private double[] addChunk(Group group, Chunk chunk) {
        double[] shares = new double[placed.length];
        for (int p = 0; p < placed.length; p++) {
            if (chunk.links(placed[p])) {
                shares[p] = model.pull / Long.bitCount(group.linkers[placed[p]] & active);
                means[2 * p] += shares[p] * chunk.offset(placed[p], 0);
                means[2 * p + 1] += shares[p] * chunk.offset(placed[p], 1);
            }
        }
        return shares;
    }

    /** Cholesky's method, in which each entry of R below the diagonal is a finished row times a column of A. */
    private void whiten() {
        double variance = model.chunkDeviation * model.chunkDeviation;
        double determinant = 1;
        for (int i = 0; i < whitened.length; i++) {
            double[] shares = whitened[i];
            double[] row = new double[shares.length];
            Arrays.setAll(row, p -> model.precision * shares[p]);
            double pivot = 1 / variance + dot(row, shares);
            for (int k = 0; k < i; k++) {
                double entry = dot(whitened[k], shares);
                pivot -= entry * entry;
                for (int p = 0; p < row.length; p++) {
                    row[p] -= entry * whitened[k][p];
                }
            }
            double scale = 1 / Math.sqrt(pivot);
            Arrays.setAll(row, p -> scale * row[p]);
            whitened[i] = row;
            determinant *= variance * pivot;
        }
        constant -= Math.log(determinant);
    }

    /** These vectors are too short to gain from {@link Vectors#dot}. */
    private static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int p = 0; p < a.length; p++) {
            sum += a[p] * b[p];
        }
        return sum;
    }

    /** Returns ln P(state) + ln(P(scene | state) / P(scene | no active chunk)). */
    double gain(double[] positions) {
        double twice = 0;
        for (int p = 0; p < placed.length; p++) {
            double row = positions[2 * placed[p]];
            double column = positions[2 * placed[p] + 1];
            double down = row - means[2 * p];
            double right = column - means[2 * p + 1];
            twice += model.loosePrecision * (row * row + column * column)
                    - model.precision * (down * down + right * right);
        }
        for (double[] weights : whitened) {
            double down = 0;
            double right = 0;
            for (int p = 0; p < placed.length; p++) {
                down += weights[p] * (positions[2 * placed[p]] - means[2 * p]);
                right += weights[p] * (positions[2 * placed[p] + 1] - means[2 * p + 1]);
            }
            twice += down * down + right * right;
        }
        return constant + twice / 2;
    }
}
