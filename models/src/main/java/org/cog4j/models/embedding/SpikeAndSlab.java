package org.cog4j.models.embedding;

import org.cog4j.core.io.InvalidInputException;

/** VICE's prior on each weight: π · Normal(0, spike) + (1 − π) · Normal(0, slab), with standard deviations. */
record SpikeAndSlab(double spike, double slab, double pi) {
    static final SpikeAndSlab PUBLISHED = new SpikeAndSlab(0.25, 1, 0.5);

    SpikeAndSlab {
        if (!(spike > 0 && slab > spike && Double.isFinite(slab) && pi > 0 && pi < 1)) {
            throw new InvalidInputException("the prior needs 0 < spike < slab and a probability between 0 and 1, not "
                    + spike + ", " + slab + " and " + pi);
        }
    }

    double deviation() {
        return Math.sqrt(pi * spike * spike + (1 - pi) * slab * slab);
    }

    /**
     * Adds weight · d(−ln prior)/dx = weight · x · (r / spike² + (1 − r) / slab²), where r is the probability that x came
     * from the spike.
     */
    void addGradient(double weight, float[] x, float[] gradient, float[] scratch) {
        double slabPrecision = 1 / (slab * slab);
        double excess = 1 / (spike * spike) - slabPrecision;
        square((float) (excess / 2), x, scratch);
        Loops.exp(scratch, scratch);
        float slabOdds = (float) ((1 - pi) * spike / (pi * slab));
        addPull((float) (weight * slabPrecision), (float) (weight * excess), slabOdds, x, scratch, gradient);
    }

    private static void square(float factor, float[] x, float[] y) {
        for (int i = 0; i < x.length; i++) {
            y[i] = factor * x[i] * x[i];
        }
    }

    private static void addPull(float always, float ofSpike, float odds, float[] x, float[] ratio, float[] gradient) {
        for (int i = 0; i < x.length; i++) {
            gradient[i] += x[i] * (always + ofSpike / (1 + odds * ratio[i]));
        }
    }
}
