package org.cog4j.examples.study.chunks;

import java.util.ArrayList;
import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.cog4j.examples.study.Scale;
import org.cog4j.examples.study.StudyRun;
import org.cog4j.models.chunk.ChoiceRule;
import org.cog4j.models.chunk.ChunkLearner;
import org.cog4j.models.chunk.ChunkPosterior;
import org.cog4j.models.chunk.Cohort;
import org.cog4j.models.chunk.Participant;
import org.cog4j.report.Axis;
import org.cog4j.report.Chart;
import org.cog4j.report.Numbers;
import org.cog4j.report.Panels;
import org.cog4j.report.Report;
import org.cog4j.report.Series;
import org.cog4j.report.Table;
import org.cog4j.stimuli.chunk.ChunkExperiment;
import org.cog4j.stimuli.chunk.PublishedDesign;

/** Tells what the learners did, beside what people do. */
record ChunkReport(Findings findings, Effort effort, StudyRun run) {
    String finding() {
        long others = findings.learners().subList(0, 4).stream()
                .mapToLong(Results::testsLikePeople)
                .max()
                .orElseThrow();
        return "The chunk learner shows the human pattern on "
                + findings.chunk().testsLikePeople() + " of "
                + Published.TESTS.size() + " tests, and the best of its rivals on " + others
                + ". Where pairwise statistics are matched, it prefers true to false triplets by "
                + Numbers.fixed(findings.chunk().logRatio(Published.TRUE_VS_FALSE), 1)
                + " nats, and the associative learner by "
                + Numbers.fixed(findings.rival().logRatio(Published.TRUE_VS_FALSE), 1) + ".";
    }

    Report report() {
        Report report = Report.titled("Do people learn chunks, or pairwise statistics?")
                .withTopic("Visual statistical learning · after Orbán, Fiser, Aslin and Lengyel")
                .withNotice(
                        "This is a reconstruction, and all participants are simulated. The chunk learner's settings were"
                                + " fitted to the pattern below, the matched test included, so its agreement is no prediction.");
        if (run.scale() == Scale.QUICK) {
            report = report.withNotice("This is a preview, with few participants.");
        }
        return withMethod(withBalance(withMisses(withSettings(withCurves(withDesigns(withTests(report)))))));
    }

    private Report withTests(Report report) {
        List<String> header = new ArrayList<>(List.of("Target", "People"));
        findings.learners().forEach(results -> header.add(results.learner().title()));
        Table table = Table.of(header);
        for (PublishedDesign design : PublishedDesign.values()) {
            table = table.withGroup(Published.title(design));
            for (Published.Test test : Published.testsOf(design)) {
                List<String> row = new ArrayList<>(List.of(test.name(), test.people()));
                findings.learners()
                        .forEach(results -> row.add(Numbers.fixed(results.logRatio(test), 1)
                                + (test.agreesWith(results.logRatio(test)) ? " ✓" : " ✗")));
                table = table.withRow(row);
            }
        }
        List<String> total = new ArrayList<>(List.of("Tests like people", ""));
        findings.learners().forEach(results -> total.add(String.valueOf(results.testsLikePeople())));
        return report.withSection("Every test, by every learner")
                .withParagraph(
                        "Participants watch scenes made of hidden chunks, and then choose the more familiar of a target"
                                + " and a foil. The table gives the mean of " + Exhibits.LOG_RATIO + " over "
                                + effort.participants()
                                + " participants. ✓ marks agreement with people, where a log ratio within ±"
                                + Published.INDIFFERENCE + " counts as chance.")
                .withTable(table.withRow(total).withLastRowEmphasised())
                .withFigure(
                        "accuracy",
                        Panels.of(accuracy(false), accuracy(true)).withColumns(1),
                        "Expected choices. Each learner's β is fitted to one figure, the "
                                + Numbers.percent(Published.LENGYEL_ACCURACY)
                                + " that Lengyel and others' 20 people scored on"
                                + " “Pair”, and then frozen. The frequency learner has no preference there, so its β is 0."
                                + " For the other tests we have the human pattern, but no percentages.");
    }

    private Chart accuracy(boolean parts) {
        List<Published.Test> tests = Published.TESTS.stream()
                .filter(test -> (test.kind() == Published.Kind.PART) == parts)
                .toList();
        Chart chart = Exhibits.accuracyChart(
                        tests.stream().map(Published.Test::name).toList())
                .withTitle(parts ? "People are at chance" : "People prefer the target")
                .withSize(parts ? 400 : 700, 170);
        for (Results results : findings.learners()) {
            ChoiceRule rule = results.rule();
            String name = results.learner().title();
            double[] shares = tests.stream()
                    .mapToDouble(test -> results.in(test.design()).accuracy(test.name(), rule))
                    .toArray();
            chart = chart.with(Exhibits.coloured(Series.bars(name, shares), name));
        }
        return chart;
    }

    private Report withDesigns(Report start) {
        Report report = start.withSection("The scenes, and the chunks that were learned")
                .withParagraph(
                        "The learner starts empty, and sees only which shapes are where. Each design shows its first"
                                + " participant. Colours mark the chunks into which a scene is parsed, and black a shape in none.");
        for (PublishedDesign design : PublishedDesign.values()) {
            Cohort cohort = findings.chunk().in(design);
            Participant first = cohort.participants().get(0);
            ChunkPosterior posterior = (ChunkPosterior) first.memory();
            Pictures pictures = Pictures.of(first.experiment(), run.seed());
            String name = design.name().toLowerCase(Locale.ROOT).replace('_', '-');
            report = report.withSubheading(Published.title(design))
                    .withFigure(
                            name + "-scenes",
                            pictures.parses(posterior),
                            describe(design) + " There are "
                                    + first.experiment().scenes().size() + " scenes.");
            if (!posterior.inventory().chunks().isEmpty()) {
                report = report.withFigure(
                        name + "-chunks",
                        pictures.chunks(posterior.inventory()),
                        "The learned chunks, with the share of scenes in which each is expected. "
                                + Numbers.percent(cohort.recovery())
                                + " of the participants found the true inventory.");
            }
        }
        return report.withSubheading("Random inventories")
                .withParagraph(
                        "Of " + effort.randomInventories() + " inventories drawn for this run, with 12 to 24 shapes in"
                                + " chunks of 2 to 6, the learner recovered "
                                + Numbers.percent(findings.random().recovery()) + ".");
    }

    private static String describe(PublishedDesign design) {
        return switch (design) {
            case BASE -> "A horizontal, a vertical and a diagonal pair make each scene.";
            case FREQUENCY_BALANCED ->
                "A rare pair is tested against two shapes of frequent pairs that meet just as often.";
            case TRIPLETS -> "Two of four triplets make each scene.";
            case QUADRUPLES -> "A block of four and a pair make each scene.";
            case MATCHED ->
                "Four shapes come in true triplets. Four others come singly or all together, so that their false"
                        + " triplets have the same frequencies of shapes and of pairs.";
            case LENGYEL_2019 -> "Three of six pairs make each scene.";
        };
    }

    private Report withCurves(Report report) {
        double[] exposures =
                Findings.EXPOSURES.stream().mapToDouble(Integer::doubleValue).toArray();
        List<Chart> charts = new ArrayList<>();
        findings.curves().forEach((design, cohorts) -> {
            Chart chart = Exhibits.curveChart().withTitle(Published.title(design));
            for (String test : cohorts.get(0).tests()) {
                chart = chart.with(Series.line(test, exposures, values(cohorts, cohort -> cohort.meanLogRatio(test)))
                        .withErrors(values(cohorts, cohort -> cohort.standardError(test))));
            }
            charts.add(chart);
        });
        return report.withSection("Learning over exposure")
                .withFigure(
                        "curves",
                        Panels.of(charts),
                        "The chunk learner after the first scenes, with standard errors over " + effort.fewer()
                                + " participants.");
    }

    private Report withSettings(Report report) {
        String bias = "b: log odds of a shape without a chunk";
        String deviation = "s: a shape's scatter in its chunk, in cells";
        ChunkLearner fitted = ChunkLearner.DEFAULT;
        return report.withSection("How much depends on the settings?")
                .withFigure(
                        "settings",
                        Panels.of(
                                        ratios(bias, findings.byBias(), fitted.bias()),
                                        ratios(deviation, findings.byDeviation(), fitted.shapeDeviation()),
                                        recovery(bias, findings.byBias(), fitted.bias()),
                                        recovery(deviation, findings.byDeviation(), fitted.shapeDeviation()))
                                .withColumns(2),
                        "One setting varies while the other keeps its fitted value, with " + effort.fewer()
                                + " participants in each design but Lengyel's. The human pattern needs every whole well above 0,"
                                + " and every embedded part and false triplet near it.");
    }

    private static Chart ratios(String setting, Map<Double, Results> results, double fitted) {
        double[] x = values(results.keySet(), Double::doubleValue);
        return Chart.of(setting, Exhibits.LOG_RATIO)
                .with(Series.line("Weakest whole", x, values(results.values(), Results::weakestWhole)))
                .with(Series.line("Strongest part", x, values(results.values(), Results::strongestPart)))
                .with(Series.line(
                        "True vs false", x, values(results.values(), one -> one.logRatio(Published.TRUE_VS_FALSE))))
                .withEvent("Fitted", fitted);
    }

    private static Chart recovery(String setting, Map<Double, Results> results, double fitted) {
        return Chart.of(Axis.of(setting), Axis.of("Worst recovery").asPercent().withRange(0, 1))
                .with(Series.line(
                                "",
                                values(results.keySet(), Double::doubleValue),
                                values(results.values(), Results::worstRecovery))
                        .withColour(6))
                .withEvent("Fitted", fitted)
                .withSize(320, 120);
    }

    private Report withMisses(Report report) {
        Collection<Results> varied = findings.associative().values();
        DoubleSummaryStatistics shares = varied.stream()
                .mapToDouble(one -> one.logRatio(Published.PAIR_IN_TRIPLET) / one.logRatio(Published.BASE_PAIR))
                .summaryStatistics();
        return report.withSection("One miss mended, and one that stays")
                .withParagraph(
                        "People prefer frequent shapes. With one bias for all shapes, the chunk learner's log ratio there is "
                                + Numbers.fixed(findings.withoutBaseRates().logRatio(Published.FREQUENT_SHAPE), 1)
                                + ". We let each shape's bias follow its own frequency, which gives "
                                + Numbers.fixed(findings.chunk().logRatio(Published.FREQUENT_SHAPE), 1)
                                + " and lowers the rare pair from "
                                + Numbers.fixed(findings.withoutBaseRates().logRatio(Published.RARE_PAIR), 1) + " to "
                                + Numbers.fixed(findings.chunk().logRatio(Published.RARE_PAIR), 1) + ".")
                .withParagraph(
                        "The authors' talk has only the three counting learners fail on triplets. Our associative learner"
                                + " fails too: it prefers a pair within a triplet, by "
                                + Numbers.fixed(findings.rival().logRatio(Published.PAIR_IN_TRIPLET), 1)
                                + " nats. Over " + varied.size()
                                + " settings of its prior and stiffness, that preference is "
                                + Numbers.fixed(shares.getMin(), 2) + " to "
                                + Numbers.fixed(shares.getMax(), 2)
                                + " times that for a base pair, so no setting removes the one and keeps"
                                + " the other. Our rival may be weaker than theirs.");
    }

    private Report withBalance(Report report) {
        Table table = Exhibits.balanceTable();
        for (PublishedDesign design : PublishedDesign.values()) {
            ChunkExperiment first =
                    findings.chunk().in(design).participants().get(0).experiment();
            table = Exhibits.withBalance(table.withGroup(Published.title(design)), first);
        }
        return Exhibits.withBalanceSection(report, table);
    }

    private Report withMethod(Report report) {
        return report.withSection("Where we depart from the papers")
                .withList(List.of(
                        "We had the authors' talk and the openings of their papers. The equations, priors, sampler and designs"
                                + " are our reconstruction, except for Lengyel's design.",
                        "The human pattern is from the talk and from summaries of the papers, which we could not check in full.",
                        "A shape's chunks share one precision between them. Otherwise copies of a chunk would beat the true inventory.",
                        "Each shape's base rate is our addition. It is counted from the scenes, not sampled.",
                        "The associative learner is fitted by maximum a posteriori, not averaged over its posterior."))
                .withFact(
                        "Participants",
                        effort.participants()
                                + " simulated for each design and learner, each with scenes and foils of their own")
                .withFact("Sampler", "One chain of 1,000 steps for each shape, from the empty inventory")
                .withFact(
                        "Files",
                        "results.json, every log ratio in predictions.csv, and every inventory in models/inventories.csv");
    }

    private static <T> double[] values(Collection<T> items, ToDoubleFunction<T> value) {
        return items.stream().mapToDouble(value).toArray();
    }
}
