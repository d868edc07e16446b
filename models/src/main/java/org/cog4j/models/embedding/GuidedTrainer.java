package org.cog4j.models.embedding;

import java.util.Optional;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.io.Require;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Backends;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.core.triplet.Triplets;
import org.cog4j.metrics.triplet.TripletScore;
import org.cog4j.models.embedding.Guided.Penalties;
import org.jspecify.annotations.Nullable;

/**
 * An embedding that borrows strength from a network's features: X = max(0, FW + b + Z), where Z is a free residual. F holds
 * coordinates whose inner products are exp(−distance / 2) of the features, so FW is any smooth function of them. For
 * N trials it minimises NLL + (α‖W‖² + γ‖Z‖² + 0.5 ΣX) / N, and keeps the dimensions whose largest weight exceeds 0.1.
 *
 * <p>By default α and γ are chosen by the likelihood of a held-out tenth of the triples, in five or more fits, and the
 * model is then fitted to all trials. The result has a row for each row of the features, and a {@link FeatureMap}. Each
 * step also costs time in proportion to objects × min(objects, 2,000) × dimensions.
 */
public final class GuidedTrainer extends EmbeddingTrainer<GuidedTrainer> {
    private static final double VALIDATION_SHARE = 0.1;

    private final Patterns features;
    private final boolean linear;
    private final @Nullable Penalties penalties;

    GuidedTrainer(Options options, Patterns features, boolean linear, @Nullable Penalties penalties) {
        super(options);
        this.linear = linear;
        this.features = features;
        this.penalties = penalties;
    }

    /** Fixes α and γ, so that no trials are held out. */
    public GuidedTrainer withPenalties(double onWeights, double onResidual) {
        Require.positive("the penalty on the weights", onWeights);
        Require.positive("the penalty on the residual", onResidual);
        return new GuidedTrainer(options, features, linear, new Penalties(onWeights, onResidual));
    }

    /** Takes the features themselves as F, without the kernel. That is faster where there are fewer features than objects. */
    public GuidedTrainer withLinearMap() {
        return new GuidedTrainer(options, features, true, penalties);
    }

    @Override
    GuidedTrainer tunedTo(Triplets trials) {
        return penalties != null
                ? this
                : new GuidedTrainer(options, features, linear, choosePenalties(trials.alignTo(features.labels())));
    }

    @Override
    public EmbeddingFit train(Triplets trials) {
        Choices choices = new Choices(trials.alignTo(features.labels()));
        Penalties chosen = penalties != null ? penalties : choosePenalties(choices.trials);
        Problem problem = new Problem(choices);
        return problem.report(problem.train("guided", chosen, options.seed));
    }

    private Penalties choosePenalties(Triplets trials) {
        Triplets.Split split = trials.split(VALIDATION_SHARE, options.seed.derive("validation"));
        Problem problem = new Problem(new Choices(split.training()));
        return PenaltySearch.minimise(candidate -> {
            String task = "guided, penalties " + candidate.weights() + " and " + candidate.residual();
            Outcome outcome = problem.train(task, candidate, options.seed);
            return outcome.model().kept().length == 0
                    ? Math.log(3)
                    : TripletScore.of(problem.report(outcome).embedding(), split.validation())
                            .nll();
        });
    }

    /** Some trials with their objects' features. */
    private final class Problem {
        private final Choices choices;
        private final Design design;
        private final float[] values;
        private final Plan plan;

        Problem(Choices choices) {
            this.choices = choices;
            Patterns judged = features.selectRows(choices.shown);
            design = linear ? Design.linear(judged) : Design.throughKernel(judged);
            values = design.values();
            // The products with F make a step dear, so there are fewer and larger ones than for the other models.
            int trials = choices.size();
            int batchSize = Plan.clamp(Math.ceil(trials / 16.0), 1024, 32_768);
            plan = options.applyTo(
                    Plan.adaptedTo(trials, batchSize, Math.max(600, 1.5 * Math.sqrt(trials)), linear ? 0.02 : 0.01));
        }

        Outcome train(String task, Penalties candidate, Seed seed) {
            try (Scope fit = Scope.on(Backends.cpu())) {
                Guided model = new Guided(choices, values, plan.dimensions(), candidate, seed);
                return new Training(choices, model, plan, plan.settling(model), seed).run(task, options);
            }
        }

        EmbeddingFit report(Outcome outcome) {
            int[] kept = outcome.kept();
            Grid weights = ((Guided) outcome.model()).map();
            FeatureMap map = FeatureMap.of(weights, kept, design, features.channelNames(), outcome.settings());
            Embedding predicted = map.embed(features);
            return outcome.report(outcome.embedding(kept, predicted::get), Optional.of(map));
        }
    }

    @Override
    GuidedTrainer copy(Options changed) {
        return new GuidedTrainer(changed, features, linear, penalties);
    }
}
