package org.cog4j.core.regression;

import java.util.Arrays;
import java.util.List;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.io.Require;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.random.Seed;

/**
 * Fits a linear model that minimises <i>mean loss + λ·|w|² / 2</i> on {@linkplain Standardized standardised} channels,
 * with a free intercept. By default λ is the one, in half powers of ten, with the least loss on held-out items. Those are
 * five folds in turn, or as many as it takes to hold out 800 items. The model is then fitted to all items. Immutable.
 *
 * <pre>{@code
 * Patterns predicted = Regression.ridge().fit(features, voxels).model().predict(newFeatures);
 * }</pre>
 *
 * With m the lesser of the numbers of items and channels, a fit costs items × channels × m / 2 multiplications, and
 * m³ / 6 for each penalty and fold. All but ridge also hold items × m doubles, and read them some hundred times.
 */
public final class Regression {
    private static final int FOLDS = 5;
    private static final int ENOUGH_HELD_OUT = 800;

    /** So few items are cheap to leave out one by one, however few the channels. */
    private static final int FEW = 300;

    private enum Kind {
        RIDGE,
        LOGISTIC,
        ABSOLUTE
    }

    private final Kind kind;
    private final double penalty;
    private final Seed seed;
    private final boolean commonScale;

    /**
     * A fitted model.
     *
     * @param penalties λ for each output, or the one that all classes share
     */
    public record Fit(LinearModel model, List<Double> penalties) {
        public Fit {
            penalties = List.copyOf(penalties);
        }
    }

    private Regression(Kind kind, double penalty, Seed seed, boolean commonScale) {
        this.commonScale = commonScale;
        this.kind = kind;
        this.penalty = penalty;
        this.seed = seed;
    }

    /**
     * Half the squared error, with a penalty for each output. With at most 300 items, or no more items than channels, it
     * is chosen by leaving out each item in turn. scikit-learn's {@code alpha} is items × λ.
     */
    public static Regression ridge() {
        return new Regression(Kind.RIDGE, Double.NaN, Seed.of(0), false);
    }

    /**
     * Cross-entropy. One column of targets holds the probability of one of two classes, and the model gives its logit.
     * Several hold each class's probability, and the model's outputs go through a softmax. scikit-learn's {@code C} is
     * 1 / (items × λ).
     */
    public static Regression logistic() {
        return new Regression(Kind.LOGISTIC, Double.NaN, Seed.of(0), false);
    }

    /**
     * The absolute error, which predicts the median and resists outliers, with a penalty for each output. Targets are
     * measured in their {@linkplain Spread#robust spread}, so their unit does not matter.
     */
    public static Regression leastAbsoluteDeviations() {
        return new Regression(Kind.ABSOLUTE, Double.NaN, Seed.of(0), false);
    }

    /** Turns the outputs of a {@link #logistic} model into probabilities. */
    public static Patterns probabilities(Patterns outputs) {
        double[][] scores = Matrices.transpose(Matrices.toArray(outputs));
        return Patterns.of(outputs.labels(), Matrices.transpose(CrossEntropy.probabilities(scores)));
    }

    /** Fixes λ instead of choosing it. */
    public Regression withPenalty(double penalty) {
        Require.positive("the penalty", penalty);
        return new Regression(kind, penalty, seed, commonScale);
    }

    /**
     * Centres the channels and divides all by one number, the root of their mean variance. Channels that vary little then
     * count little, which suits those that share a unit, such as a layer's.
     */
    public Regression withCommonScale() {
        return new Regression(kind, penalty, seed, true);
    }

    /** Seeds the folds. */
    public Regression withSeed(Seed seed) {
        return new Regression(kind, penalty, seed, commonScale);
    }

    /**
     * Fits the targets, a column for each output, which are matched to the features by the rules of {@link Labels#match}.
     *
     * @throws InvalidInputException if the labels differ, there is only one item, or a value is not finite
     * @throws java.util.concurrent.CancellationException if the thread is interrupted
     */
    public Fit fit(Patterns features, Patterns targets) {
        targets.labels().match(features.labels(), "the targets", "the features");
        Patterns y = targets.alignTo(features.labels()).requireFinite();
        if (features.rows() < 2) {
            throw new InvalidInputException("a model cannot be fitted to a single item");
        }
        Standardized x = commonScale ? Standardized.onCommonScale(features) : Standardized.of(features);
        int outputs = kind == Kind.LOGISTIC ? 1 : y.columns();
        try {
            Solver solver = solver(x, y);
            double[] penalties = new double[outputs];
            Arrays.fill(penalties, penalty);
            if (Double.isNaN(penalty)) {
                penalties = PenaltySearch.choose(x, outputs, solver::heldOutLosses);
            }
            double[][] rows = solver.solve(penalties);
            double[] intercepts =
                    Arrays.stream(rows).mapToDouble(row -> row[x.columns()]).toArray();
            return new Fit(
                    x.inOriginalUnits(rows, intercepts),
                    Arrays.stream(penalties).boxed().toList());
        } catch (ArithmeticException e) {
            throw new InvalidInputException("the penalty is too weak for channels that depend on each other", e);
        }
    }

    private Solver solver(Standardized x, Patterns targets) {
        double[][] y = Matrices.transpose(Matrices.toArray(targets));
        return switch (kind) {
            case RIDGE ->
                x.rows() <= Math.max(FEW, x.columns())
                        ? new DualRidge(x, new Targets(y))
                        : new PrimalRidge(x, new Targets(y), splits(targets));
            case LOGISTIC -> new Logistic(new Design(x, splits(requireProbabilities(targets))), y);
            case ABSOLUTE -> new LeastAbsoluteDeviations(new Design(x, splits(targets)), y);
        };
    }

    private List<Holdout> splits(Patterns targets) {
        return Double.isNaN(penalty)
                ? Holdout.folds(targets, FOLDS, seed).stream()
                        .limit((FOLDS * ENOUGH_HELD_OUT - 1L) / targets.rows() + 1)
                        .toList()
                : List.of();
    }

    private static Patterns requireProbabilities(Patterns targets) {
        for (int item = 0; item < targets.rows(); item++) {
            double[] row = targets.row(item);
            if (Arrays.stream(row).anyMatch(p -> p < 0 || p > 1)
                    || (row.length > 1 && Math.abs(Arrays.stream(row).sum() - 1) > 1e-6)) {
                throw new InvalidInputException(
                        "the target of '" + targets.labels().get(item) + "', " + Arrays.toString(row)
                                + ", must be one probability, or several that sum to 1");
            }
        }
        return targets;
    }
}
