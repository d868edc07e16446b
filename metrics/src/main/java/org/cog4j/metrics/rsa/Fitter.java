package org.cog4j.metrics.rsa;

import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.cog4j.core.matrix.NonNegativeLeastSquares;
import org.cog4j.core.matrix.Vectors;

/**
 * Fits one model on one set of training conditions. It compares the components with each subject once, and then finds
 * the weights for any choice of training subjects, which is given as a number of copies of each.
 */
final class Fitter {
    private final PreparedModel model;
    private final Subjects data;

    private Fitter(PreparedModel model, Subjects data) {
        this.model = model;
        this.data = data;
    }

    static Function<int[], double[]> of(PreparedModel model, Subjects data) {
        Fitter fitter = new Fitter(model, data);
        return switch (model.model.kind()) {
            case FIXED -> subjects -> new double[] {1};
            case SELECTED -> fitter.selection();
            case INTERPOLATED -> fitter.interpolation();
            case WEIGHTED -> fitter.weighting();
        };
    }

    private Function<int[], double[]> selection() {
        double[][] scores = IntStream.range(0, model.size())
                .mapToObj(c -> data.scores(model.component(c, data.space)))
                .toArray(double[][]::new);
        return subjects -> {
            double[] means = means(scores, subjects);
            int best = 0;
            for (int c = 1; c < means.length; c++) {
                best = means[c] > means[best] ? c : best;
            }
            double[] weights = new double[means.length];
            weights[best] = 1;
            return weights;
        };
    }

    /** The best point on a line is the least-squares mixture of its ends, or else one of them. */
    private Function<int[], double[]> interpolation() {
        Function<int[], double[]> selection = selection();
        LeastSquares squares = new LeastSquares();
        return subjects -> {
            double[] best = selection.apply(subjects);
            double bestScore = score(best, subjects);
            for (int c = 0; c + 1 < model.size(); c++) {
                double[] weights = squares.weights(subjects, c, c + 2);
                if (weights[c] > 0 && weights[c + 1] > 0) {
                    divide(weights, weights[c] + weights[c + 1]);
                    double score = score(weights, subjects);
                    best = score > bestScore ? weights : best;
                    bestScore = Math.max(score, bestScore);
                }
            }
            return best;
        };
    }

    private Function<int[], double[]> weighting() {
        LeastSquares squares = new LeastSquares();
        return subjects -> {
            double[] weights = squares.weights(subjects, 0, model.size());
            double largest = Arrays.stream(weights).max().orElseThrow();
            if (largest > 0) {
                divide(weights, largest);
                divide(weights, Math.sqrt(Vectors.dot(weights, weights)));
            }
            return weights;
        };
    }

    private double score(double[] weights, int[] subjects) {
        return Draw.mean(data.scores(model.predict(weights, data.space), subjects), subjects);
    }

    private static double[] means(double[][] scores, int[] subjects) {
        return Arrays.stream(scores)
                .mapToDouble(row -> Draw.mean(row, subjects))
                .toArray();
    }

    private static void divide(double[] weights, double divisor) {
        Arrays.setAll(weights, c -> weights[c] / divisor);
    }

    /** The normal equations, with all vectors at unit length, so that the components' units do not matter. */
    private final class LeastSquares {
        private final double[] lengths = new double[model.size()];
        private final double[][] cosines = new double[model.size()][model.size()];
        private final double[][] scores = new double[model.size()][];

        LeastSquares() {
            Subjects targets = data.linear();
            LinearVector[] components = new LinearVector[model.size()];
            for (int c = 0; c < components.length; c++) {
                components[c] = LinearVector.of(targets.space, model.values(c, targets.space));
                lengths[c] = components[c].givenLength();
                scores[c] = targets.scores(components[c]);
                cosines[c][c] = lengths[c] == 0 ? 1 : 1 + model.model.ridge() / lengths[c] / lengths[c];
                for (int d = 0; d < c; d++) {
                    cosines[c][d] = components[c].similarity(components[d]);
                    cosines[d][c] = cosines[c][d];
                }
            }
        }

        /** Uses only the components in a range. */
        double[] weights(int[] subjects, int from, int to) {
            double[] solution = NonNegativeLeastSquares.solve(
                    IntStream.range(from, to)
                            .mapToObj(c -> Arrays.copyOfRange(cosines[c], from, to))
                            .toArray(double[][]::new),
                    Arrays.copyOfRange(means(scores, subjects), from, to));
            double[] weights = new double[lengths.length];
            for (int c = from; c < to; c++) {
                weights[c] = lengths[c] == 0 ? 0 : solution[c - from] / lengths[c];
            }
            return weights;
        }
    }
}
