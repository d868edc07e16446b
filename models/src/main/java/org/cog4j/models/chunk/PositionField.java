package org.cog4j.models.chunk;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.matrix.Cholesky;
import org.cog4j.core.regression.Minimizer;

/**
 * P(v | y) ∝ exp(−Σ |v(j)|² / 2s₀² − Σ τ(j, k)·|v(j) − v(k) − d(j, k)|² / 2), over the present shapes. A pair has three
 * parameters: θ, with ln τ = ln(cap) − θ², and the two components of d.
 */
final class PositionField {
    private final SceneTable table;
    private final List<SceneTable.Batch> batches;
    private final double centring;
    private final double priorPrecision;
    private final double logCap;

    PositionField(SceneTable table, double priorDeviation, double stiffest) {
        this.table = table;
        batches = table.batches(-1);
        centring = Math.pow(ChunkModel.LOOSE_DEVIATION * table.scale(), -2);
        priorPrecision = 1 / (priorDeviation * priorDeviation);
        logCap = Math.log(stiffest);
    }

    /** Takes j above k. */
    private static int index(int j, int k) {
        return 3 * (j * (j - 1) / 2 + k);
    }

    /** Starts each pair at its mean offset, and as stiff as its own variance suggests. */
    double[] fit(double tolerance) {
        int shapes = table.shapes.size();
        double[] start = new double[index(shapes, 0)];
        double[] curvatures = new double[start.length];
        for (int j = 0; j < shapes; j++) {
            for (int k = 0; k < j; k++) {
                int at = index(j, k);
                long pair = 1L << j | 1L << k;
                int count = table.count(pair);
                double variance = 0;
                for (int i = 0; i < table.size(); i++) {
                    for (int axis = 0; axis < 2 && (table.present[i] & pair) == pair; axis++) {
                        double offset = table.positions[i][2 * j + axis] - table.positions[i][2 * k + axis];
                        start[at + 1 + axis] += offset / count;
                        variance += offset * offset / count;
                    }
                }
                variance -= start[at + 1] * start[at + 1] + start[at + 2] * start[at + 2];
                start[at] = Math.sqrt(Math.max(0.1, logCap + Math.log(0.25 + 2 * variance)));
                curvatures[at] = 10 + count / 2.0;
                curvatures[at + 1] = priorPrecision + count * stiffness(start, at) / 4;
                curvatures[at + 2] = curvatures[at + 1];
            }
        }
        return Minimizer.minimize(this::loss, start, curvatures, tolerance);
    }

    private double stiffness(double[] parameters, int at) {
        return Math.exp(logCap - parameters[at] * parameters[at]);
    }

    double loss(double[] parameters, double[] gradient) {
        double loss = 0;
        for (int at = 0; at < parameters.length; at += 3) {
            double logStiffness = logCap - parameters[at] * parameters[at];
            loss += logStiffness * logStiffness / 2;
            gradient[at] -= 2 * parameters[at] * logStiffness;
            for (int axis = 1; axis <= 2; axis++) {
                loss += priorPrecision * parameters[at + axis] * parameters[at + axis] / 2;
                gradient[at + axis] += priorPrecision * parameters[at + axis];
            }
        }
        for (SceneTable.Batch batch : batches) {
            Gaussian gaussian = new Gaussian(parameters, batch.present);
            for (int i = 0; i < batch.size; i++) {
                loss -= gaussian.logDensity(table.positions[batch.scenes[i]]);
            }
            gaussian.addGradient(batch, gradient);
        }
        return loss;
    }

    double[] logDensities(double[] parameters, SceneTable items) {
        return IntStream.range(0, items.size())
                .mapToDouble(i -> new Gaussian(parameters, items.present[i]).logDensity(items.positions[i]))
                .toArray();
    }

    /** The field over one set of shapes: along each axis, precision Q = Laplacian(τ) + I / s₀² and mean Q⁻¹h. */
    private final class Gaussian {
        private final double[] parameters;
        private final int[] members;
        private final double[][] precision;
        private final double[][] inverseFactor;
        private final double[][] means = new double[2][];
        private double logNormaliser;

        Gaussian(double[] parameters, long present) {
            this.parameters = parameters;
            members = SceneTable.members(present);
            int size = members.length;
            precision = new double[size][size];
            double[][] pulls = new double[2][size];
            for (int a = 0; a < size; a++) {
                for (int b = 0; b < a; b++) {
                    int at = index(members[a], members[b]);
                    double stiffness = stiffness(parameters, at);
                    precision[a][b] = -stiffness;
                    precision[a][a] += stiffness;
                    precision[b][b] += stiffness;
                    for (int axis = 0; axis < 2; axis++) {
                        pulls[axis][a] += stiffness * parameters[at + 1 + axis];
                        pulls[axis][b] -= stiffness * parameters[at + 1 + axis];
                    }
                }
            }
            Cholesky cholesky = Cholesky.of(precision, centring);
            inverseFactor = cholesky.inverseFactor();
            Arrays.setAll(means, axis -> cholesky.solve(pulls[axis]));
            for (int a = 0; a < size; a++) {
                logNormaliser -= Math.log(2 * Math.PI * inverseFactor[a][a] * inverseFactor[a][a]);
            }
        }

        double logDensity(double[] positions) {
            double squares = 0;
            for (int axis = 0; axis < 2; axis++) {
                for (int a = 0; a < members.length; a++) {
                    double error = positions[2 * members[a] + axis] - means[axis][a];
                    squares += (precision[a][a] + centring) * error * error;
                    for (int b = 0; b < a; b++) {
                        squares += 2 * precision[a][b] * error * (positions[2 * members[b] + axis] - means[axis][b]);
                    }
                }
            }
            return logNormaliser - squares / 2;
        }

        /** Each slope is a spring's strain in the scenes, less the strain that the field expects. */
        void addGradient(SceneTable.Batch batch, double[] gradient) {
            for (int a = 0; a < members.length; a++) {
                for (int b = 0; b < a; b++) {
                    int at = index(members[a], members[b]);
                    double stiffness = -precision[a][b];
                    double excess = -2 * batch.size * varianceOfDifference(a, b);
                    for (int axis = 0; axis < 2; axis++) {
                        double expected = means[axis][a] - means[axis][b] - parameters[at + 1 + axis];
                        for (int i = 0; i < batch.size; i++) {
                            double[] v = table.positions[batch.scenes[i]];
                            double strain =
                                    v[2 * members[a] + axis] - v[2 * members[b] + axis] - parameters[at + 1 + axis];
                            excess += strain * strain - expected * expected;
                            gradient[at + 1 + axis] -= stiffness * (strain - expected);
                        }
                    }
                    gradient[at] -= parameters[at] * stiffness * excess;
                }
            }
        }

        private double varianceOfDifference(int a, int b) {
            double variance = 0;
            for (int row = b; row < members.length; row++) {
                double difference = (row < a ? 0 : inverseFactor[row][a]) - inverseFactor[row][b];
                variance += difference * difference;
            }
            return variance;
        }
    }
}
