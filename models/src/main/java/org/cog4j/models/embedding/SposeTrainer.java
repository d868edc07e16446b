package org.cog4j.models.embedding;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cog4j.core.io.Require;
import org.cog4j.core.triplet.Triplets;
import org.cog4j.models.embedding.Tuning.Candidate;
import org.jspecify.annotations.Nullable;

/**
 * Sparse positive similarity embedding (Hebart et al. 2020). For m objects it minimises NLL + (λ/m) Σ|X| + 0.01 Σ max(0,
 * −X), and keeps the dimensions whose largest weight exceeds 0.1, or 0.3 at the short schedule's rate.
 */
public final class SposeTrainer extends EmbeddingTrainer<SposeTrainer> {
    private static final double STRONGEST_DEFAULT = 0.03;
    private static final int STARTS = 3;

    /** Each penalty is λ / √(objects / trials). */
    private static final List<Candidate> FOR_FEW_TRIALS = List.of(
            new Candidate(0.1),
            new Candidate(0.25, 16),
            new Candidate(0.4, 16),
            new Candidate(0.55, 16),
            new Candidate(0.75, 16),
            new Candidate(0.35, 8));

    private final @Nullable Double sparsity;

    SposeTrainer(Options options, @Nullable Double sparsity) {
        super(options);
        this.sparsity = sparsity;
    }

    /**
     * Sets λ. The default is 0.25 √(objects / trials), up to 0.03. For the published data that is near 0.008. With under
     * 90 trials an object, the short schedule chooses it by cross-validation.
     */
    public SposeTrainer withSparsity(double lambda) {
        Require.positive("the sparsity", lambda);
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
    SposeTrainer tunedTo(Triplets trials) {
        Choices choices = new Choices(trials);
        if (options.tuning != null || sparsity != null || options.published || !choices.areFew()) {
            return this;
        }
        return with(copy -> copy.tuning = Tuning.choose(choices, FOR_FEW_TRIALS, "SPoSE", options, this::train));
    }

    @Override
    public EmbeddingFit train(Triplets trials) {
        Choices choices = new Choices(trials);
        Tuning tuning = tunedTo(trials).options.tuning;
        Outcome outcome = tuning == null
                ? train(choices)
                : bestOfStarts(choices, tuning.candidate()).scaledBy(tuning.scale());
        return outcome.report(outcome.embedding(outcome.kept(), (id, d) -> 0), Optional.empty());
    }

    /** Under a strong λ, a start now and then loses a whole group of objects. Its loss shows that. */
    private Outcome bestOfStarts(Choices choices, Candidate candidate) {
        return IntStream.rangeClosed(1, STARTS)
                .mapToObj(start -> withSeed(
                                start == 1
                                        ? options.seed
                                        : options.seed.derive("starts").derive(start))
                        .train(choices, candidate, "SPoSE, start " + start))
                .min(Comparator.comparingDouble(outcome ->
                        outcome.losses().get(outcome.losses().size() - 1) + ((Spose) outcome.model()).penalty()))
                .orElseThrow();
    }

    private Outcome train(Choices choices) {
        Plan plan = options.applyTo(options.published ? Plan.published(90, 100, 500) : Plan.adaptedTo(choices.size()));
        double lambda = sparsity != null ? sparsity : Math.min(STRONGEST_DEFAULT, 0.25 * thinness(choices));
        return train(choices, plan, Penalty.constant(lambda), "SPoSE");
    }

    private Outcome train(Choices choices, Candidate candidate, String task) {
        Plan plan = options.applyTo(candidate.plan(choices));
        return train(choices, plan, Penalty.easedIn(candidate.penalty() * thinness(choices), plan, choices), task);
    }

    private Outcome train(Choices choices, Plan plan, Penalty lambda, String task) {
        // The penalty on negative weights throws an unused one upwards, and Adam's momentum carries it for ten steps.
        double smallestPeak = Pruning.SMALLEST_PEAK + (plan.published() ? 0 : 10 * plan.rate());
        Spose model = new Spose(choices.rows(), plan.dimensions(), lambda, smallestPeak, options.seed);
        Convergence rule = plan.published() ? Convergence.flatLoss(model::penalty, 50) : plan.settling(model);
        return new Training(choices, model, plan, rule, options.seed).run(task, options);
    }

    private static double thinness(Choices choices) {
        return Math.sqrt((double) choices.rows() / choices.size());
    }

    @Override
    SposeTrainer copy(Options changed) {
        return new SposeTrainer(changed, sparsity);
    }
}
