package org.cog4j.report;

import java.util.Arrays;
import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.metrics.behaviour.Agreement;
import org.cog4j.metrics.behaviour.Estimate;
import org.cog4j.metrics.behaviour.Interval;
import org.cog4j.metrics.behaviour.ModelAgreement;
import org.cog4j.metrics.behaviour.ParticipantAgreement;

/** The figures of a two-choice experiment. People are blue, the random responder green, and each model keeps a colour. */
public final class AgreementFigures {
    private static final int PEOPLE = 0;
    private static final int RANDOM = 2;
    private static final int[] MODELS = {1, 3, 4, 6, 7, 5};
    private static final int PALETTE = 8;
    /** The band is simulated at every 5% of accuracy. */
    private static final int STEPS = 20;

    private AgreementFigures() {}

    /**
     * Draws figure 1B of Conwell, Doshi and Alvarez: the leave-one-out agreement of each participant and model against
     * their accuracy, over the band of 95% of random responders. Whoever lacks either value is left out.
     *
     * @throws InvalidInputException if the trials have no true answers
     */
    public static Chart againstAccuracy(Agreement result) {
        if (!result.trials().hasTruth()) {
            throw new InvalidInputException("agreement cannot be drawn against accuracy without true answers");
        }
        List<ParticipantAgreement> people = result.participants();
        double[] accuracies = values(people, person -> person.performance().accuracy());
        double[] modelAccuracies =
                values(result.models(), model -> model.performance().accuracy());
        double lowest = DoubleStream.concat(Arrays.stream(accuracies), Arrays.stream(modelAccuracies))
                .filter(Double::isFinite)
                .reduce(0.5, Math::min);
        double[] steps = IntStream.rangeClosed((int) (lowest * STEPS), STEPS)
                .mapToDouble(step -> (double) step / STEPS)
                .toArray();
        List<Estimate> random = result.randomResponder(steps);
        Chart chart = Chart.of(
                        Axis.of("Accuracy").asPercent().withRange(steps[0], 1),
                        Axis.of("Agreement with other people (r)"))
                .withSize(380, 280)
                .with(Series.line("Random responder", steps, values(random, Function.identity()))
                        .withBand(ends(random, Interval::lower), ends(random, Interval::upper))
                        .withColour(RANDOM))
                .with(Series.points("People", accuracies, values(people, ParticipantAgreement::agreement))
                        .withColour(PEOPLE)
                        .asHollow());
        for (int m = 0; m < modelAccuracies.length; m++) {
            ModelAgreement model = result.models().get(m);
            if (model.agreement().isDefined() && !Double.isNaN(modelAccuracies[m])) {
                chart = chart.with(Series.points(model.name(), new double[] {modelAccuracies[m]}, new double[] {
                            model.agreement().value()
                        })
                        .withColour(colour(m)));
            }
        }
        return chart;
    }

    /** Draws the share of people who say yes to each stimulus against the prediction of the named model. */
    public static Chart againstModel(Agreement result, String name) {
        ModelAgreement model = result.model(name);
        return Chart.of(
                        Axis.of("Prediction"),
                        Axis.of("People who say yes").asPercent().withRange(0, 1))
                .withSize(220, 220)
                .withTitle(name
                        + (model.r().isDefined()
                                ? ", r = " + Numbers.fixed(model.r().value(), 2)
                                : ""))
                .with(Series.points("", sideBySide(model.predictions().values(), result.shares()), result.shares())
                        .withColour(colour(result.models().indexOf(model))));
    }

    /** A model that answers 0 or 1 would otherwise show a few points for all its stimuli. */
    private static double[] sideBySide(double[] x, double[] y) {
        DoubleSummaryStatistics range = Arrays.stream(x).summaryStatistics();
        Collection<List<Integer>> heaps = IntStream.range(0, x.length)
                .boxed()
                .collect(Collectors.groupingBy(i -> List.of(x[i], y[i])))
                .values();
        int largest = heaps.stream().mapToInt(List::size).max().orElse(1);
        double step = (range.getMax() - range.getMin()) * Math.min(0.03, 0.3 / largest);
        double[] spread = x.clone();
        for (List<Integer> heap : heaps) {
            for (int i = 0; i < heap.size(); i++) {
                spread[heap.get(i)] += step * (i - (heap.size() - 1) / 2.0);
            }
        }
        return spread;
    }

    private static int colour(int model) {
        return MODELS[model % MODELS.length] + PALETTE * (model / MODELS.length);
    }

    private static <T> double[] values(List<T> items, Function<T, Estimate> statistic) {
        return items.stream()
                .map(statistic)
                .mapToDouble(estimate -> estimate.isDefined() ? estimate.value() : Double.NaN)
                .toArray();
    }

    private static double[] ends(List<Estimate> estimates, ToDoubleFunction<Interval> end) {
        return estimates.stream()
                .mapToDouble(
                        estimate -> estimate.interval().map(end::applyAsDouble).orElse(Double.NaN))
                .toArray();
    }
}
