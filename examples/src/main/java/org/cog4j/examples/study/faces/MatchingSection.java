package org.cog4j.examples.study.faces;

import static org.cog4j.report.Numbers.fixed;

import java.util.ArrayList;
import java.util.List;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.metrics.behaviour.Agreement;
import org.cog4j.report.Axis;
import org.cog4j.report.Chart;
import org.cog4j.report.Figure;
import org.cog4j.report.Panels;
import org.cog4j.report.Report;
import org.cog4j.report.Series;
import org.cog4j.report.Table;

/** The report on the matching experiments. */
final class MatchingSection {
    private MatchingSection() {}

    static Report add(Report start, Findings findings, Exhibits exhibits) {
        Report report = start.withSection("Same person or not?")
                .withParagraph(
                        "A model's similarity is the correlation of two pictures' codes. EIG's blends shape and texture,"
                                + " with a weight that is chosen on other pairs than those it scores. We first take away each set's average"
                                + " code at each pose. The paper did not, and \"Uncentred\" is the result without that step."
                                + (findings.hasPeople()
                                        ? " The answer key alone correlates well with people, so the last columns ask whether a model"
                                                + " also knows which pairs of one kind people find hard."
                                        : ""));
        for (MatchingTest test : findings.matching()) {
            Pairs pairs = test.pairs();
            report = report.withSubheading("Experiment " + pairs.experiment() + ": " + pairs.look() + " test faces")
                    .withFigure("pairs-" + pairs.experiment(), exhibits.pairs(pairs), "")
                    .withTable(test.people()
                            .map(people -> againstPeople(test, people))
                            .orElseGet(() -> againstKey(test)));
        }
        if (!findings.hasPeople()) {
            return report;
        }
        List<Figure> charts =
                findings.matching().stream().map(MatchingSection::scatter).toList();
        return report.withFigure("matching", Panels.of(charts), "Each point is one pair.");
    }

    private static Table againstKey(MatchingTest test) {
        Table table = Table.of("Model", "r with the answer key", "Uncentred", "Weight of shape");
        for (MatchingTest.Result result : test.results()) {
            table = table.withRow(cells(result, fixed(test.r(result), 2)));
        }
        return table;
    }

    private static Table againstPeople(MatchingTest test, Agreement people) {
        Table table = Table.of(
                "Model", "r with people (95%)", "Uncentred", "Weight of shape", "Within same", "Within different");
        for (MatchingTest.Result result : test.results()) {
            String interval = people.model(result.name())
                    .r()
                    .interval()
                    .map(range -> " (" + fixed(range.lower(), 2) + " to " + fixed(range.upper(), 2) + ")")
                    .orElse("");
            List<String> cells = cells(result, fixed(test.r(result), 2) + interval);
            cells.addAll(List.of(fixed(test.rWithin(result, true), 2), fixed(test.rWithin(result, false), 2)));
            table = table.withRow(cells);
        }
        return table.withGroup("For comparison")
                .withRow(
                        "EIG, published",
                        "",
                        fixed(Published.MATCHING_R.get(test.pairs().experiment() - 1), 2))
                .withRow(
                        "The answer key", fixed(Vectors.correlation(test.pairs().same(), test.target()), 2))
                .withRow(
                        "One half of the people",
                        fixed(people.ceiling().splitHalf().value(), 2));
    }

    private static List<String> cells(MatchingTest.Result result, String r) {
        return new ArrayList<>(List.of(result.name(), r, fixed(result.uncentredR(), 2), fixed(result.weight(), 2)));
    }

    private static Figure scatter(MatchingTest test) {
        Chart chart = Chart.of(
                        Axis.of("EIG's similarity (z)"),
                        Axis.of("People who say \"same\"").asPercent().withRange(0, 1))
                .withTitle("Experiment " + test.pairs().experiment());
        for (boolean same : new boolean[] {true, false}) {
            chart = chart.with(Series.points(
                    same ? "One person" : "Two people",
                    test.within(test.eig().similarities(), same),
                    test.within(test.target(), same)));
        }
        return chart;
    }
}
