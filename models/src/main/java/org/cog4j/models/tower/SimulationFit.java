package org.cog4j.models.tower;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cog4j.core.io.InvalidInputException;

/**
 * Maximises the likelihood of a noisy simulation. That is a step function of the noise and the tilt, so they are searched
 * on a grid that grows finer around the best point. For each point the best lapse rate is solved for.
 */
final class SimulationFit {
    private static final double NOISE_UNIT = 0.002;
    private static final double TILT_UNIT = 0.1;
    private static final int COARSEST_STEP = 32;
    private static final int MOST_UNITS = 800;
    private static final int[] STARTS = {0, 32, 96, 224};

    private record Point(int noise, int tilt) {}

    private record Score(Point point, double lapse, double logLikelihood) {}

    private final NoisySimulation observer;
    private final List<Judgements> judgements;
    private final Map<Point, Score> tried = new HashMap<>();

    SimulationFit(NoisySimulation observer, List<Judgements> judgements) {
        if (judgements.isEmpty()) {
            throw new InvalidInputException("there are no judgements of towers");
        }
        this.observer = observer;
        this.judgements = List.copyOf(judgements);
    }

    NoisySimulation best() {
        Score best = score(0, 0);
        for (int noise : STARTS) {
            for (int tilt : STARTS) {
                best = better(best, score(noise, tilt));
            }
        }
        for (int step = COARSEST_STEP; step >= 1; ) {
            Point centre = best.point;
            for (int noise = -step; noise <= step; noise += step) {
                for (int tilt = -step; tilt <= step; tilt += step) {
                    best = better(best, score(centre.noise + noise, centre.tilt + tilt));
                }
            }
            step = best.point.equals(centre) ? step / 2 : step;
        }
        return at(best.point).withLapse(best.lapse);
    }

    private static Score better(Score holder, Score challenger) {
        return challenger.logLikelihood > holder.logLikelihood ? challenger : holder;
    }

    private NoisySimulation at(Point point) {
        return observer.withNoise(point.noise * NOISE_UNIT).withTilt(point.tilt * TILT_UNIT);
    }

    private Score score(int noise, int tilt) {
        Point bounded = new Point(Math.max(0, Math.min(noise, MOST_UNITS)), Math.max(0, Math.min(tilt, MOST_UNITS)));
        return tried.computeIfAbsent(bounded, point -> {
            double[] shares = at(point).smoothedShares(judgements);
            double lapse = bestLapse(shares);
            return new Score(point, lapse, logLikelihood(shares, lapse));
        });
    }

    /** The log-likelihood is concave in the lapse rate, so bisection finds where its slope turns. */
    private double bestLapse(double[] shares) {
        double low = 0;
        for (double step = 0.5; step > 1e-5; step /= 2) {
            double slope = 0;
            for (int i = 0; i < shares.length; i++) {
                double p = withGuesses(shares[i], low + step);
                Judgements judged = judgements.get(i);
                slope += (0.5 - shares[i]) * (judged.falls() - judged.answers() * p) / (p * (1 - p));
            }
            low += slope > 0 ? step : 0;
        }
        return low;
    }

    double logLikelihood(double[] shares, double lapse) {
        double sum = 0;
        for (int i = 0; i < shares.length; i++) {
            double p = withGuesses(shares[i], lapse);
            Judgements judged = judgements.get(i);
            sum += judged.falls() * Math.log(p) + (judged.answers() - judged.falls()) * Math.log1p(-p);
        }
        return sum;
    }

    static double withGuesses(double share, double lapse) {
        return (1 - lapse) * share + lapse / 2;
    }
}
