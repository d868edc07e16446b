package org.cog4j.core.regression;

import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.core.work.Interruption;

/** Finds a local minimum of a smooth function by L-BFGS, halving each step until it descends. */
public final class Minimizer {
    private static final int MOST_STEPS = 2000;
    private static final double SUFFICIENT_DESCENT = 1e-4;
    private static final double SHORTEST_STEP = 1e-12;

    /** A function with its gradient. */
    @FunctionalInterface
    public interface Smooth {
        /** Returns the value at a point, and adds the gradient to an array of zeros. */
        double at(double[] point, double[] gradient);
    }

    private Minimizer() {}

    /**
     * Stops when a step of Newton's method would gain less than about {@code tolerance}, or after 2,000 steps.
     *
     * @param curvatures a positive guess at each second derivative, which bears only on the speed
     * @throws CancellationException if the thread is interrupted
     */
    public static double[] minimize(Smooth function, double[] start, double[] curvatures, double tolerance) {
        InverseHessian hessian = new InverseHessian(slopes -> IntStream.range(0, slopes.length)
                .mapToDouble(i -> slopes[i] / curvatures[i])
                .toArray());
        double[] point = start.clone();
        double[] gradient = new double[point.length];
        double value = function.at(point, gradient);
        for (int step = 0; step < MOST_STEPS; step++) {
            Interruption.check("the fit");
            double[] direction = hessian.times(gradient);
            double gain = Vectors.dot(gradient, direction);
            if (!(gain > tolerance)) {
                break;
            }
            for (double length = 1; ; length /= 2) {
                if (length < SHORTEST_STEP) {
                    return point;
                }
                double[] next = point.clone();
                Vectors.addScaled(direction, -length, next);
                double[] nextGradient = new double[point.length];
                double nextValue = function.at(next, nextGradient);
                if (nextValue <= value - SUFFICIENT_DESCENT * length * gain) {
                    Vectors.addScaled(next, -1, point);
                    Vectors.addScaled(nextGradient, -1, gradient);
                    hessian.learn(point, gradient);
                    point = next;
                    gradient = nextGradient;
                    value = nextValue;
                    break;
                }
            }
        }
        return point;
    }
}
