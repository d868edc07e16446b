package org.cog4j.models.embedding;

import java.util.Arrays;
import java.util.Map;
import org.cog4j.core.backend.AdamStep;
import org.cog4j.core.random.Seed;

/**
 * Each step draws X = μ + σε, and loss = NLL(max(0, X)) + (β/N) Σ [ln Normal(X; μ, σ) − ln prior(X)] for N trials. Since
 * ln Normal(X; μ, σ) = −ln σ − ε²/2 + a constant, its only derivative is −1, by ln σ.
 */
final class Vice implements Model {
    private final Adam mu;
    private final Adam logSigma;
    private final Grid sample;
    private final Grid clipped;
    private final SpikeAndSlab prior;
    private final Penalty beta;
    private final int trials;
    private final int prunedCount;
    private final Noise noise;

    /** The published schedule has its own start and pruning; the short one must suit few objects too. */
    Vice(Choices choices, int dimensions, SpikeAndSlab prior, Penalty beta, boolean published, Seed seed, Noise noise) {
        this.prior = prior;
        this.beta = beta;
        trials = choices.size();
        prunedCount = published ? 5 : Math.min(5, choices.rows() / 20);
        this.noise = noise;
        double spread = Math.sqrt(2.0 / dimensions);
        mu = Adam.startingAt(Grid.normal(choices.rows(), dimensions, 0, spread, seed));
        logSigma = Adam.startingAt(mu.values().blank());
        for (float[] block : logSigma.values().blocks) {
            Arrays.fill(block, published ? (float) (-1 / spread) : -3);
        }
        sample = mu.values().blank();
        clipped = sample.blank();
    }

    @Override
    public Map<String, Adam> parameters() {
        return Map.of("mu", mu, "logSigma", logSigma);
    }

    @Override
    public Map<String, String> settings() {
        return Map.of(
                "model", "vice",
                "spike", Double.toString(prior.spike()),
                "slab", Double.toString(prior.slab()),
                "spikeProbability", Double.toString(prior.pi()),
                "complexityWeight", Double.toString(beta.weight()));
    }

    @Override
    public Grid embedding() {
        return clipped;
    }

    @Override
    public Grid weights() {
        return mu.values();
    }

    double sigma(int row, int dimension) {
        return Math.exp(logSigma.values().get(row, dimension));
    }

    @Override
    public int[] kept() {
        return Pruning.bySignificance(mu.values(), this::sigma, prunedCount);
    }

    @Override
    public void prepare(long step) {
        sample.forEachBlock(block -> draw(block, step));
    }

    @Override
    public void descend(Grid gradient, AdamStep adam, long nextStep) {
        float complexityWeight = (float) (beta.at(nextStep) / trials);
        gradient.forEachBlock(block -> {
            float[] bySample = gradient.blocks[block];
            Loops.unclip(clipped.blocks[block], bySample);
            float[] spare = clipped.blocks[block];
            prior.addGradient(complexityWeight, sample.blocks[block], bySample, spare);
            byLogSigma(bySample, sample.blocks[block], mu.block(block), complexityWeight, spare);
            mu.descend(block, bySample, adam);
            logSigma.descend(block, spare, adam);
            gradient.clear(block);
            draw(block, nextStep);
        });
    }

    /** ∂X/∂ln σ = σε = X − μ */
    private static void byLogSigma(float[] bySample, float[] sample, float[] mu, float weight, float[] gradient) {
        for (int i = 0; i < sample.length; i++) {
            gradient[i] = bySample[i] * (sample[i] - mu[i]) - weight;
        }
    }

    private void draw(int block, long step) {
        float[] x = sample.blocks[block];
        float[] sigma = clipped.blocks[block];
        noise.fill(x, step, block);
        Loops.exp(logSigma.block(block), sigma);
        shiftAndScale(mu.block(block), sigma, x);
        Loops.clip(x, clipped.blocks[block]);
    }

    private static void shiftAndScale(float[] mu, float[] sigma, float[] x) {
        for (int i = 0; i < x.length; i++) {
            x[i] = mu[i] + sigma[i] * x[i];
        }
    }
}
