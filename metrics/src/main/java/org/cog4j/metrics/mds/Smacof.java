package org.cog4j.metrics.mds;

import java.util.Arrays;

/** De Leeuw's majorisation of stress, sped up by Nesterov's momentum, which is dropped whenever it overshoots. */
final class Smacof {
    private static final int MOST_STEPS = 1000;
    /** The share of the misfit that a step must remove. */
    private static final double TOLERANCE = 1e-7;

    private Smacof() {}

    /** Σ(d − δ)² of some points, and points for which it is no greater. */
    record Step(double misfit, Plane next) {}

    static Plane improve(Pairs pairs, Plane start) {
        Step best = step(pairs, start);
        Plane previous = start;
        for (int count = 0, run = 0; count < MOST_STEPS; count++) {
            double momentum = run / (run + 3.0);
            Step trial = step(pairs, best.next.mix(1 + momentum, previous, -momentum));
            double gain = best.misfit - trial.misfit;
            if (gain > 0) {
                previous = best.next;
                best = trial;
            }
            boolean stalled = gain <= TOLERANCE * (best.misfit + TOLERANCE * pairs.sumOfSquares());
            if (stalled && run == 0) {
                break;
            }
            run = stalled ? 0 : run + 1;
        }
        return best.next;
    }

    /** The Guttman transform, written as a step down the gradient so that a missing pair simply exerts no force. */
    static Step step(Pairs pairs, Plane points) {
        double[] x = points.x();
        double[] y = points.y();
        double[] misfits = new double[x.length];
        Plane forces = pairs.sum((sums, i, offset) -> {
            double[] forceX = sums.x();
            double[] forceY = sums.y();
            double rowX = 0;
            double rowY = 0;
            double misfit = 0;
            for (int j = i + 1; j < x.length; j++) {
                double dx = x[i] - x[j];
                double dy = y[i] - y[j];
                double distance = Math.sqrt(dx * dx + dy * dy);
                double shortfall = pairs.values[offset + j] - distance;
                if (!Double.isNaN(shortfall)) {
                    double push = distance > 0 ? shortfall / distance : 0;
                    misfit += shortfall * shortfall;
                    rowX += push * dx;
                    rowY += push * dy;
                    forceX[j] -= push * dx;
                    forceY[j] -= push * dy;
                }
            }
            forceX[i] += rowX;
            forceY[i] += rowY;
            misfits[i] = misfit;
        });
        return new Step(Arrays.stream(misfits).sum(), points.mix(1, forces, 1.0 / x.length));
    }
}
