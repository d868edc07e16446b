package org.cog4j.models.chunk;

import java.util.Arrays;
import java.util.List;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.core.regression.Minimizer;

/** P(y) ∝ exp(Σ b(j)·y(j) + Σ W(j, k)·y(j)·y(k)). The parameters are a triangle with the biases on its diagonal. */
final class Boltzmann {
    private static final int MOST_ENUMERATED = 16;

    private final SceneTable table;
    private final int shapes;
    private final double priorPrecision;
    private final double[] counts;

    Boltzmann(SceneTable table, double priorDeviation) {
        this.table = table;
        shapes = table.shapes.size();
        priorPrecision = 1 / (priorDeviation * priorDeviation);
        counts = new double[index(shapes, 0)];
        for (int j = 0; j < shapes; j++) {
            for (int k = 0; k <= j; k++) {
                counts[index(j, k)] = table.count(1L << j | 1L << k);
            }
        }
    }

    static int index(int j, int k) {
        return j >= k ? j * (j + 1) / 2 + k : index(k, j);
    }

    /** Returns the log probability of a set of shapes, up to a constant. */
    static double harmony(double[] parameters, long present) {
        int[] members = SceneTable.members(present);
        double sum = 0;
        for (int a = 0; a < members.length; a++) {
            for (int b = 0; b <= a; b++) {
                sum += parameters[index(members[a], members[b])];
            }
        }
        return sum;
    }

    double[] fit(double tolerance) {
        double[] curvatures = new double[counts.length];
        Arrays.fill(curvatures, priorPrecision + table.size() / 50.0);
        Minimizer.Smooth loss = shapes <= MOST_ENUMERATED ? this::exactLoss : pseudoLoss();
        return Minimizer.minimize(
                (parameters, gradient) -> {
                    Vectors.addScaled(parameters, priorPrecision, gradient);
                    return loss.at(parameters, gradient) + priorPrecision * Vectors.dot(parameters, parameters) / 2;
                },
                new double[counts.length],
                curvatures,
                tolerance);
    }

    double exactLoss(double[] parameters, double[] gradient) {
        double[] mass = new double[1 << shapes];
        double highest = 0;
        // A set's harmony follows from those of the sets without one or both of its lowest two shapes.
        for (int set = 1; set < mass.length; set++) {
            int first = set & -set;
            int second = (set ^ first) & -(set ^ first);
            int j = Integer.numberOfTrailingZeros(first);
            mass[set] = second == 0
                    ? parameters[index(j, j)]
                    : parameters[index(Integer.numberOfTrailingZeros(second), j)]
                            + mass[set ^ first]
                            + mass[set ^ second]
                            - mass[set ^ first ^ second];
            highest = Math.max(highest, mass[set]);
        }
        for (int set = 0; set < mass.length; set++) {
            mass[set] = Math.exp(mass[set] - highest);
        }
        // Now each set gathers the mass of its supersets.
        for (int bit = 1; bit < mass.length; bit *= 2) {
            for (int set = bit; set < mass.length; set = (set + 1) | bit) {
                mass[set ^ bit] += mass[set];
            }
        }
        for (int j = 0; j < shapes; j++) {
            for (int k = 0; k <= j; k++) {
                gradient[index(j, k)] += table.size() * mass[1 << j | 1 << k] / mass[0] - counts[index(j, k)];
            }
        }
        return table.size() * (highest + Math.log(mass[0])) - Vectors.dot(counts, parameters);
    }

    /** Predicts each shape from the others. */
    Minimizer.Smooth pseudoLoss() {
        List<SceneTable.Batch> batches = table.batches(-1);
        return (parameters, gradient) -> {
            double loss = 0;
            for (SceneTable.Batch batch : batches) {
                int[] members = SceneTable.members(batch.present);
                for (int j = 0; j < shapes; j++) {
                    double field = parameters[index(j, j)];
                    for (int k : members) {
                        field += k == j ? 0 : parameters[index(j, k)];
                    }
                    double sign = (batch.present >>> j & 1) == 1 ? 1 : -1;
                    loss -= batch.size * Logs.ofSigmoid(sign * field);
                    double slope = -batch.size * sign * Logs.sigmoid(-sign * field);
                    gradient[index(j, j)] += slope;
                    for (int k : members) {
                        gradient[index(j, k)] += k == j ? 0 : slope;
                    }
                }
            }
            return loss;
        };
    }
}
