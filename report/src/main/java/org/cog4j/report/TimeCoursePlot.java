package org.cog4j.report;

import java.util.List;
import org.cog4j.metrics.rsa.Evaluation;
import org.cog4j.metrics.rsa.ModelScore;
import org.cog4j.metrics.rsa.RdmCeiling;
import org.cog4j.metrics.rsa.TimeCourse;

/** Charts models' scores over time. */
public final class TimeCoursePlot {
    private TimeCoursePlot() {}

    /**
     * Draws a line for each model, in a band of one standard error, and marks the times at which it is above chance with a
     * corrected p below 0.05. The noise ceiling is a band above a line at its lower bound.
     */
    public static Chart of(TimeCourse course, String timeTitle) {
        List<Evaluation> evaluations = course.evaluations();
        Evaluation first = evaluations.get(0);
        double[] times = course.times().stream().mapToDouble(time -> time).toArray();
        Chart chart = Chart.of(Axis.of(timeTitle), ModelComparison.axisOf(first));
        for (int model = 0; model < first.models().size(); model++) {
            chart = chart.with(line(course, times, model));
        }
        List<RdmCeiling> ceilings =
                evaluations.stream().flatMap(at -> at.ceiling().stream()).toList();
        double[] lower = ceilings.stream().mapToDouble(RdmCeiling::lower).toArray();
        double[] upper = ceilings.stream()
                .mapToDouble(at -> Math.max(at.lower(), at.upper()))
                .toArray();
        return ceilings.isEmpty()
                ? chart
                : chart.with(Series.line("Noise ceiling", times, lower)
                        .withBand(lower, upper)
                        .asHollow());
    }

    private static Series line(TimeCourse course, double[] times, int model) {
        double[] scores = new double[times.length];
        double[] low = new double[times.length];
        double[] high = new double[times.length];
        boolean[] significant = new boolean[times.length];
        for (int t = 0; t < times.length; t++) {
            ModelScore at = course.evaluations().get(t).models().get(model);
            scores[t] = at.score();
            low[t] = at.score() - at.standardError().orElse(0);
            high[t] = at.score() + at.standardError().orElse(0);
            significant[t] = Prose.passes(course.aboveChance(t, model));
        }
        String name = course.evaluations().get(0).models().get(model).name();
        return Series.line(name, times, scores).withBand(low, high).withSignificant(significant);
    }
}
