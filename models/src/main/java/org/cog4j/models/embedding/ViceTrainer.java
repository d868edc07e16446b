package org.cog4j.models.embedding;

import java.util.List;
import java.util.Optional;
import org.cog4j.core.io.Require;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.core.triplet.Triplets;
import org.cog4j.models.embedding.Tuning.Candidate;

/**
 * Variational interpretable concept embedding (Muttenthaler et al. 2022). Each weight has a mean μ and a deviation σ under
 * a spike-and-slab prior. The result holds max(0, μ), with σ as its uncertainty.
 *
 * <p>A dimension is kept if more than 5 objects are above zero on it, at a false discovery rate of 0.05. Among fewer than
 * 100 objects, the short schedule asks only for more than a twentieth of them.
 *
 * <p>With under 90 trials an object, the published prior leaves most weights at zero. If neither the prior, β nor the
 * schedule is set, a narrower prior is then used, and β and a factor on the weights are chosen by cross-validation.
 */
public final class ViceTrainer extends EmbeddingTrainer<ViceTrainer> {
    private static final SpikeAndSlab NARROW = new SpikeAndSlab(0.2, 0.3, 0.5);

    /** Each penalty is β. */
    private static final List<Candidate> FOR_FEW_TRIALS = List.of(
            new Candidate(0.08),
            new Candidate(0.2, 16),
            new Candidate(0.28, 16),
            new Candidate(0.38, 16),
            new Candidate(0.5));

    private final SpikeAndSlab prior;
    private final double beta;
    private final boolean defaultLoss;

    ViceTrainer(Options options, SpikeAndSlab prior, double beta, boolean defaultLoss) {
        super(options);
        this.prior = prior;
        this.beta = beta;
        this.defaultLoss = defaultLoss;
    }

    /** Sets the prior's two standard deviations and the spike's probability. The published ones are 0.25, 1 and 0.5. */
    public ViceTrainer withPrior(double spike, double slab, double spikeProbability) {
        return new ViceTrainer(options, new SpikeAndSlab(spike, slab, spikeProbability), beta, false);
    }

    /** Multiplies the complexity term by Mahner et al.'s β. With the published prior, less than 1 overfits people's choices. */
    public ViceTrainer withComplexityWeight(double beta) {
        Require.positive("the complexity weight", beta);
        return new ViceTrainer(options, prior, beta, false);
    }

    /**
     * Uses 100 dimensions, batches of 128 and a rate of 0.001, for at most 2,000 epochs. After 500, it stops once the
     * number of kept dimensions has held for 500 more.
     */
    public ViceTrainer withPublishedSchedule() {
        return with(copy -> copy.published = true);
    }

    @Override
    ViceTrainer tunedTo(Triplets trials) {
        Choices choices = new Choices(trials);
        if (options.tuning != null || !defaultLoss || !options.leavesTheSchedule() || !choices.areFew()) {
            return this;
        }
        return with(copy -> copy.tuning = Tuning.choose(choices, FOR_FEW_TRIALS, "VICE", options, this::train));
    }

    @Override
    public EmbeddingFit train(Triplets trials) {
        Choices choices = new Choices(trials);
        Tuning tuning = tunedTo(trials).options.tuning;
        if (tuning != null) {
            return report(train(choices, tuning.candidate(), "VICE").scaledBy(tuning.scale()), NARROW);
        }
        Plan plan = options.applyTo(options.published ? Plan.published(100, 128, 2000) : Plan.adaptedTo(trials.size()));
        return report(train(choices, plan, prior, Penalty.constant(beta), "VICE"), prior);
    }

    private Outcome train(Choices choices, Candidate candidate, String task) {
        Plan plan = candidate.plan(choices);
        return train(choices, plan, NARROW, Penalty.easedIn(candidate.penalty(), plan, choices), task);
    }

    private Outcome train(Choices choices, Plan plan, SpikeAndSlab used, Penalty complexity, String task) {
        Noise noise = new RingNoise(options.seed.derive("noise"));
        Vice model = new Vice(choices, plan.dimensions(), used, complexity, plan.published(), options.seed, noise);
        Convergence rule = plan.published() ? Convergence.steadyCount(model, 500, 500) : plan.settling(model);
        return new Training(choices, model, plan, rule, options.seed).run(task, options);
    }

    private static EmbeddingFit report(Outcome outcome, SpikeAndSlab used) {
        int[] kept = outcome.kept();
        Embedding embedding = outcome.embedding(kept, (id, d) -> 0)
                .withUncertainty(outcome.table(kept, ((Vice) outcome.model())::sigma, (id, d) -> used.deviation()));
        return outcome.report(embedding, Optional.empty());
    }

    @Override
    ViceTrainer copy(Options changed) {
        return new ViceTrainer(changed, prior, beta, defaultLoss);
    }
}
