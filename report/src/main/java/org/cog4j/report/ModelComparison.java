package org.cog4j.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.metrics.rsa.Evaluation;
import org.cog4j.metrics.rsa.ModelDifference;
import org.cog4j.metrics.rsa.ModelScore;
import org.cog4j.metrics.rsa.RdmCeiling;
import org.cog4j.report.internal.Drawing;
import org.jspecify.annotations.Nullable;

/**
 * A bar for each model, with its error bar, in front of the noise ceiling, and marks for the results of tests. A test
 * names models by their index, in the order in which they were given, and has a label for the legend.
 */
public final class ModelComparison extends Figure {
    /** Beyond this, the lines between an evaluation's models would crowd out the bars. */
    private static final int MOST_MODELS_PAIRED = 24;

    /** {@code error} is NaN where there is none. */
    record Bar(String group, String name, double score, double error) {}

    record Test(String label, Set<Integer> passed) {
        static final Test NONE = new Test("", Set.of());
    }

    /** {@code beaten} has, for each model, those that it is better than. */
    record Tests(Test aboveZero, Test belowCeiling, String pairLabel, List<Set<Integer>> beaten) {}

    final Axis axis;
    final List<Bar> bars;
    final @Nullable RdmCeiling ceiling;
    final Tests tests;

    private ModelComparison(String title, Axis axis, List<Bar> bars, @Nullable RdmCeiling ceiling, Tests tests) {
        super(title);
        this.axis = axis;
        this.bars = bars;
        this.ceiling = ceiling;
        this.tests = tests;
    }

    /** Starts a comparison without models, for scores of any kind. */
    public static ModelComparison of(Axis axis) {
        if (axis.isCategorical() || axis.logarithmic) {
            throw new InvalidInputException("bars start at zero, so the axis '" + axis.title + "' must be linear");
        }
        return new ModelComparison("", axis, List.of(), null, new Tests(Test.NONE, Test.NONE, "", List.of()));
    }

    /** Groups models named {@code network:layer} by network, and marks the tests whose corrected p is below 0.05. */
    public static ModelComparison of(Evaluation evaluation) {
        List<ModelScore> models = evaluation.models();
        List<ModelGroup> groups = ModelGroup.of(models);
        List<Bar> bars = new ArrayList<>();
        for (ModelScore model : models) {
            ModelGroup group = ModelGroup.of(List.of(model)).get(0);
            bars.add(new Bar(
                    group.heading(groups),
                    group.shortName(model),
                    model.score(),
                    model.standardError().orElse(Double.NaN)));
        }
        ModelComparison empty = of(axisOf(evaluation));
        RdmCeiling ceiling = evaluation.ceiling().orElse(null);
        String level = " (" + new Prose(evaluation).level() + ")";
        ModelComparison marked = new ModelComparison("", empty.axis, List.copyOf(bars), ceiling, empty.tests)
                .withAboveZero(
                        "Above zero" + level, i -> Prose.passes(models.get(i).aboveZero()))
                .withBelowCeiling(
                        "Below the ceiling" + level,
                        i -> ceiling != null
                                && models.get(i).score() < ceiling.lower()
                                && Prose.passes(models.get(i).againstCeiling()));
        return models.size() > MOST_MODELS_PAIRED
                ? marked
                : marked.withDifferences(
                        "Better than those ticked" + level,
                        (i, j) -> Prose.passes(evaluation.difference(i, j).map(ModelDifference::p)));
    }

    static Axis axisOf(Evaluation evaluation) {
        return Axis.of("Similarity to the data (" + evaluation.comparator().id() + ")");
    }

    /** Adds a model. Its standard error may be NaN. */
    public ModelComparison withModel(String name, double score, double standardError) {
        if (!Double.isFinite(score) || standardError < 0 || Double.isInfinite(standardError)) {
            throw new InvalidInputException("the model '" + name + "' cannot score " + score + " ± " + standardError);
        }
        return new ModelComparison(
                title, axis, Lists.plus(bars, new Bar("", name, score, standardError)), ceiling, tests);
    }

    public ModelComparison withCeiling(double lower, double upper) {
        if (!Double.isFinite(upper - lower)) {
            throw new InvalidInputException("a noise ceiling cannot run from " + lower + " to " + upper);
        }
        return new ModelComparison(title, axis, bars, new RdmCeiling(lower, upper), tests);
    }

    public ModelComparison withTitle(String newTitle) {
        return new ModelComparison(newTitle, axis, bars, ceiling, tests);
    }

    /** Marks the models, of those added so far, that score significantly above zero. */
    public ModelComparison withAboveZero(String label, IntPredicate significant) {
        return with(
                new Tests(new Test(label, passing(significant)), tests.belowCeiling, tests.pairLabel, tests.beaten));
    }

    /** Marks the models that score significantly below the noise ceiling. */
    public ModelComparison withBelowCeiling(String label, IntPredicate significant) {
        return with(new Tests(tests.aboveZero, new Test(label, passing(significant)), tests.pairLabel, tests.beaten));
    }

    /**
     * Draws a line from each model, with a tick at every model that it significantly outscores.
     *
     * @param differ is asked once for each pair of unequal scores, with the better model first
     */
    public ModelComparison withDifferences(String label, BiPredicate<Integer, Integer> differ) {
        List<Set<Integer>> beaten = IntStream.range(0, bars.size())
                .mapToObj(i -> passing(j -> bars.get(i).score > bars.get(j).score && differ.test(i, j)))
                .toList();
        return with(new Tests(tests.aboveZero, tests.belowCeiling, label, beaten));
    }

    private ModelComparison with(Tests newTests) {
        return new ModelComparison(title, axis, bars, ceiling, newTests);
    }

    private Set<Integer> passing(IntPredicate test) {
        return IntStream.range(0, bars.size()).filter(test).boxed().collect(Collectors.toUnmodifiableSet());
    }

    @Override
    Drawing draw() {
        return new ComparisonPainter(this).paint();
    }

    @Override
    String describe() {
        String band = ceiling == null
                ? ""
                : " Noise ceiling: " + axis.describe(ceiling.lower()) + " to " + axis.describe(ceiling.upper()) + ".";
        return bars.stream()
                .map(bar -> (bar.group + " " + bar.name).strip() + " " + axis.describe(bar.score))
                .collect(Collectors.joining(", ", axis.title + ": ", "." + band));
    }
}
