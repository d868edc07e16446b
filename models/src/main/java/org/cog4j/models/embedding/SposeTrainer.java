package org.cog4j.models.embedding;

import java.util.Optional;
import org.cog4j.core.triplet.Triplets;
import org.jspecify.annotations.Nullable;

/**
 * Sparse positive similarity embedding (Hebart et al. 2020). For m objects it minimises NLL + (λ/m) Σ|X| + 0.01 Σ max(0,
 * −X), and keeps the dimensions whose largest weight exceeds 0.1, or 0.3 at the short schedule's rate.
 */
public final class SposeTrainer extends EmbeddingTrainer<SposeTrainer> {
    private static final double STRONGEST_DEFAULT = 0.03;

    private static final double FOR_FEW_TRIALS = 0.02;

    private final @Nullable Double sparsity;

    SposeTrainer(Options options, @Nullable Double sparsity) {
        super(options);
        this.sparsity = sparsity;
    }

    /**
     * Sets λ. The default is 0.25 √(objects / trials), up to 0.03. For the published data that is near 0.008. With under
     * 90 trials an object, the short schedule raises it from 0 to 0.02 over the first quarter of the steps.
     */
    public SposeTrainer withSparsity(double lambda) {
        requirePositive("the sparsity", lambda);
        return new SposeTrainer(options, lambda);
    }

    /**
     * Uses 90 dimensions, batches of 100 and a rate of 0.001, for at most 500 epochs. It stops once a line through the
     * last 50 losses no longer falls significantly.
     */
    public SposeTrainer withPublishedSchedule() {
        return with(copy -> copy.published = true);
    }

    @Override
    public EmbeddingFit fit(Triplets trials) {
        Choices choices = new Choices(trials);
        Plan plan = options.applyTo(options.published ? Plan.published(90, 100, 500) : Plan.adaptedTo(trials.size()));
        double suited = Math.min(STRONGEST_DEFAULT, 0.25 * Math.sqrt((double) choices.rows() / trials.size()));
        // With few trials, that λ would pull the weights to zero before dimensions have formed.
        boolean eased = sparsity == null && !plan.published() && choices.areFew();
        double lambda = sparsity != null ? sparsity : eased ? FOR_FEW_TRIALS : suited;
        // The penalty on negative weights throws an unused one upwards, and Adam's momentum carries it for ten steps.
        double smallestPeak = Pruning.SMALLEST_PEAK + (plan.published() ? 0 : 10 * plan.rate());
        long warmUp = eased ? (long) plan.epochs() * plan.stepsPerEpoch(trials.size()) / 4 : 0;
        Spose model = new Spose(choices.rows(), plan.dimensions(), lambda, warmUp, smallestPeak, options.seed);
        Convergence rule = plan.published() ? Convergence.flatLoss(model::penalty, 50) : plan.settling(model);
        Outcome outcome = new Training(choices, model, plan, rule, options.seed).run("SPoSE", options);
        return outcome.report(outcome.embedding(outcome.kept(), (id, d) -> 0), Optional.empty());
    }

    @Override
    SposeTrainer copy(Options changed) {
        return new SposeTrainer(changed, sparsity);
    }
}
