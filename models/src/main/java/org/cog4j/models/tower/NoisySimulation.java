package org.cog4j.models.tower;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Parallel;
import org.cog4j.stimuli.tower.Disturbance;
import org.cog4j.stimuli.tower.Tower;
import org.cog4j.stimuli.tower.Towers;

/**
 * An observer who knows the physics but is unsure of the scene, after Battaglia, Hamrick and Tenenbaum (2013). Immutable.
 *
 * <p>It imagines 1,000 versions of a tower, each with Gaussian noise on every block's place and on the direction of
 * gravity, and applies the stability rule to each in place of a physics engine. If a share q of them fall, it answers
 * "falls" with probability (1 − lapse) q + lapse / 2. The same noise serves every tower, so the probability is a fixed
 * function of the tower, with a standard error of at most 0.016.
 */
public final class NoisySimulation {
    static final int SAMPLES = 1000;
    private static final double STEEPEST_TILT = 89;

    /** Standard normal numbers: a sample's two tilts, then the two shifts of each block. */
    private static final List<double[]> DRAWS = IntStream.range(0, SAMPLES / 2)
            .mapToObj(i -> ZigguratSampler.NormalizedGaussian.of(Seed.of(i).generator())
                    .samples(2 * Tower.MAX_SIZE + 2)
                    .toArray())
            .toList();

    private final double noise;
    private final double tilt;
    private final double lapse;
    private final boolean inDepth;
    private final Disturbance[] disturbances = new Disturbance[SAMPLES];

    private NoisySimulation(double noise, double tilt, double lapse, boolean inDepth) {
        require(noise >= 0 && noise <= 100, "the noise must be 0 to 100 sides", noise);
        require(tilt >= 0 && tilt <= 90, "the spread of the tilt must be 0 to 90 degrees", tilt);
        require(lapse >= 0 && lapse <= 1, "the lapse rate must be 0 to 1", lapse);
        this.noise = noise;
        this.tilt = tilt;
        this.lapse = lapse;
        this.inDepth = inDepth;
        // Each draw is used with both signs, so that a tower and its mirror image get the same answer.
        for (int i = 0; i < SAMPLES; i++) {
            disturbances[i] = disturbance(DRAWS.get(i / 2), i % 2 == 0 ? 1 : -1);
        }
    }

    /**
     * Returns an observer without tilt or lapses, who is unsure only from left to right.
     *
     * @param noise the standard deviation of each block's place, in sides; Battaglia and colleagues' is about 0.2
     */
    public static NoisySimulation of(double noise) {
        return new NoisySimulation(noise, 0, 0, false);
    }

    public NoisySimulation withNoise(double noise) {
        return new NoisySimulation(noise, tilt, lapse, inDepth);
    }

    /** Sets the standard deviation of gravity's tilt, which also stands for a push. It tells most on tall towers. */
    public NoisySimulation withTilt(double degrees) {
        return new NoisySimulation(noise, degrees, lapse, inDepth);
    }

    /** Sets the share of answers that are guesses. */
    public NoisySimulation withLapse(double rate) {
        return new NoisySimulation(noise, tilt, rate, inDepth);
    }

    /** Adds as much noise and tilt from front to back, for towers whose blocks vary in depth. */
    public NoisySimulation inDepth() {
        return new NoisySimulation(noise, tilt, lapse, true);
    }

    public double noise() {
        return noise;
    }

    public double tilt() {
        return tilt;
    }

    public double lapse() {
        return lapse;
    }

    /** Returns the probability of the answer "falls". */
    public double probability(Tower tower) {
        return SimulationFit.withGuesses((double) fallen(tower) / SAMPLES, lapse);
    }

    /** Returns each tower's {@link #probability}. */
    public Patterns predict(Towers towers) {
        return towers.measure(this::probability);
    }

    /**
     * Returns the observer whose noise, tilt and lapse rate make the judgements most likely. It is unsure in depth if this
     * one is. About a hundred settings are tried, at some 10 µs a tower each.
     */
    public NoisySimulation fit(List<Judgements> judgements) {
        return new SimulationFit(this, judgements).best();
    }

    /**
     * Returns Σ k ln p + (n − k) ln(1 − p) over towers judged to fall in k of n answers. Half a sample of each outcome is
     * added to q, so that an answer which no sample foresaw is unlikely, not impossible.
     */
    public double logLikelihood(List<Judgements> judgements) {
        return new SimulationFit(this, judgements).logLikelihood(smoothedShares(judgements), lapse);
    }

    double[] smoothedShares(List<Judgements> judgements) {
        double[] shares = new double[judgements.size()];
        Parallel.forEach(
                shares.length, i -> shares[i] = (fallen(judgements.get(i).tower()) + 0.5) / (SAMPLES + 1));
        return shares;
    }

    private int fallen(Tower tower) {
        int fallen = 0;
        for (Disturbance disturbance : disturbances) {
            fallen += tower.margin(disturbance) > 0 ? 1 : 0;
        }
        return fallen;
    }

    private Disturbance disturbance(double[] draws, int sign) {
        int backSign = inDepth ? sign : 0;
        double[] right = new double[Tower.MAX_SIZE];
        double[] back = new double[Tower.MAX_SIZE];
        for (int i = 0; i < Tower.MAX_SIZE; i++) {
            right[i] = sign * noise * draws[2 + 2 * i];
            back[i] = backSign * noise * draws[3 + 2 * i];
        }
        return Disturbance.shifting(right, back).tilting(angle(sign * draws[0]), angle(backSign * draws[1]));
    }

    private double angle(double draw) {
        return Math.max(-STEEPEST_TILT, Math.min(tilt * draw, STEEPEST_TILT));
    }

    private static void require(boolean holds, String rule, double value) {
        if (!holds) {
            throw new InvalidInputException(rule + ", not " + value);
        }
    }

    @Override
    public String toString() {
        return "Noisy simulation with noise " + noise + ", tilt " + tilt + "° and lapse rate " + lapse;
    }
}
