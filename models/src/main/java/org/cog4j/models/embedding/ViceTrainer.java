package org.cog4j.models.embedding;

import java.util.Optional;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.core.triplet.Triplets;

/**
 * Variational interpretable concept embedding (Muttenthaler et al. 2022). Each weight has a mean μ and a deviation σ under
 * a spike-and-slab prior. The result holds max(0, μ), with σ as its uncertainty.
 *
 * <p>A dimension is kept if more than 5 objects are above zero on it, at a false discovery rate of 0.05. Among fewer than
 * 100 objects, the short schedule asks only for more than a twentieth of them.
 */
public final class ViceTrainer extends EmbeddingTrainer<ViceTrainer> {
    private final SpikeAndSlab prior;
    private final double beta;

    ViceTrainer(Options options, SpikeAndSlab prior, double beta) {
        super(options);
        this.prior = prior;
        this.beta = beta;
    }

    /** Sets the prior's two standard deviations and the spike's probability. The defaults are 0.25, 1 and 0.5. */
    public ViceTrainer withPrior(double spike, double slab, double spikeProbability) {
        return new ViceTrainer(options, new SpikeAndSlab(spike, slab, spikeProbability), beta);
    }

    /** Multiplies the complexity term by Mahner et al.'s β. The default is 1; less overfits people's choices. */
    public ViceTrainer withComplexityWeight(double beta) {
        requirePositive("the complexity weight", beta);
        return new ViceTrainer(options, prior, beta);
    }

    /**
     * Uses 100 dimensions, batches of 128 and a rate of 0.001, for at most 2,000 epochs. After 500, it stops once the
     * number of kept dimensions has held for 500 more.
     */
    public ViceTrainer withPublishedSchedule() {
        return with(copy -> copy.published = true);
    }

    @Override
    public EmbeddingFit fit(Triplets trials) {
        Choices choices = new Choices(trials);
        Plan plan = options.applyTo(options.published ? Plan.published(100, 128, 2000) : Plan.adaptedTo(trials.size()));
        Noise noise = new RingNoise(options.seed.derive("noise"));
        Vice model = new Vice(choices, plan.dimensions(), prior, beta, plan.published(), options.seed, noise);
        Convergence rule = plan.published() ? Convergence.steadyCount(model, 500, 500) : plan.settling(model);
        Outcome outcome = new Training(choices, model, plan, rule, options.seed).run("VICE", options);
        int[] kept = outcome.kept();
        Embedding embedding = outcome.embedding(kept, (id, d) -> 0)
                .withUncertainty(outcome.table(kept, model::sigma, (id, d) -> prior.deviation()));
        return outcome.report(embedding, Optional.empty());
    }

    @Override
    ViceTrainer copy(Options changed) {
        return new ViceTrainer(changed, prior, beta);
    }
}
