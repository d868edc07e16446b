package org.cog4j.examples.study.dimensions;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.examples.study.Scale;
import org.cog4j.metrics.dimension.DimensionPair;
import org.cog4j.metrics.dimension.TopObjects;
import org.cog4j.metrics.triplet.TripletCeiling;
import org.cog4j.metrics.triplet.TripletScore;
import org.cog4j.report.AlignmentReport;
import org.cog4j.report.Axis;
import org.cog4j.report.Chart;
import org.cog4j.report.Numbers;
import org.cog4j.report.Report;
import org.cog4j.report.Series;
import org.cog4j.report.Table;
import org.cog4j.report.TopImages;

/** Tells what the choices revealed, beside what was published. */
record DimensionReport(Findings findings, Effort effort, Scale scale) {
    private static final int SHOWN = 8;

    private Experiment experiment() {
        return findings.experiment();
    }

    String finding() {
        boolean simulated = experiment().simulated();
        return "Sparse dimensions predict "
                + Numbers.percent(findings.score(findings.vice()).accuracy()) + " of "
                + (simulated ? "a simulated observer's" : "people's") + " choices on new triples, or "
                + Numbers.percent(findings.score(findings.guided()).accuracy()) + " when guided by "
                + experiment().network() + "'s features. Matched with "
                + experiment().network() + "'s own dimensions, " + (simulated ? "the observer's" : "people's")
                + " correlate at "
                + Numbers.fixed(findings.alignment().best().r(), 2) + " at best, and at "
                + Numbers.fixed(findings.alignment().medianR(), 2) + " in the median.";
    }

    Report report() {
        Report report = Report.titled("Do people and networks sort objects by the same dimensions?")
                .withTopic("Odd-one-out · after Mahner, Muttenthaler, Güçlü and Hebart");
        if (scale == Scale.QUICK) {
            report = report.withNotice(
                    "This is a preview, with fewer choices and less training than at the standard scale.");
        }
        if (experiment().simulated()) {
            report = report.withNotice(
                    "The observer is simulated and the toys are generated. Nothing here is evidence about real people.");
        }
        AlignmentReport alignment = AlignmentReport.of(
                        experiment().observers(), experiment().network(), findings.alignment(), findings.rsa())
                .withTrials(experiment().test());
        return (experiment().simulated() ? alignment.withImages(experiment().pictures()) : alignment)
                .addTo(withAlignmentIntroduction(withRecovery(withDimensions(withAccuracy(report)))));
    }

    private Report withAccuracy(Report report) {
        Table table = Table.of("Model", "Dimensions", "Accuracy", "Negative log-likelihood")
                .withRow(row("VICE", findings.vice()))
                .withRow(row("Guided by " + experiment().network() + "'s features", findings.guided()))
                .withRow(row(
                        experiment().simulated() ? "The true traits" : "Published SPoSE, from 1.46 million trials",
                        experiment().known()))
                .withRow(row("The features alone", findings.features()).subList(0, 3));
        if (!experiment().simulated()) {
            table = table.withRow(
                    "Noise ceiling",
                    "",
                    Numbers.percent(TripletCeiling.of(experiment().test()).ceiling()));
        }
        return report.withSection("Predicting choices")
                .withParagraph("Of three objects, which is the odd one out? " + observers() + " We fit "
                        + Numbers.count(experiment().training().size(), "choice") + " among "
                        + Numbers.count(experiment().known().objects().size(), "object") + ", and score "
                        + Numbers.count(experiment().test().size(), "choice") + " on other triples. Chance is a third.")
                .withTable(table);
    }

    private String observers() {
        return experiment().simulated()
                ? Toy.TRAITS.stream()
                        .map(Toy.Trait::word)
                        .collect(Collectors.joining(
                                ", ",
                                "The simulated observer tends to keep the toys that share most of these traits: ",
                                "."))
                : "Hebart and colleagues asked people about the THINGS objects.";
    }

    private List<Object> row(String name, Embedding embedding) {
        TripletScore score = findings.score(embedding);
        return List.of(name, embedding.dimensions(), Numbers.percent(score.accuracy()), score.nll());
    }

    private Report withDimensions(Report report) {
        Embedding vice = findings.vice();
        int[] shown = IntStream.range(0, Math.min(SHOWN, vice.dimensions())).toArray();
        Report headed = report.withSubheading("VICE's most important dimensions");
        if (experiment().simulated()) {
            return headed.withFigure(
                    "dimensions",
                    TopImages.of(vice, experiment().pictures()).figure(shown),
                    "The toys that weigh most on each. VICE saw only the choices, never the images or the traits.");
        }
        Table table = Table.of("Dimension", "Objects that weigh most");
        for (int dimension : shown) {
            table = table.withRow(
                    dimension,
                    TopObjects.of(vice, dimension, 7).stream()
                            .map(vice.objects()::get)
                            .collect(Collectors.joining(", ")));
        }
        return headed.withTable(table);
    }

    private String choices(int wanted) {
        return Numbers.count(Fits.choices(wanted, experiment().known().objects()), "choice");
    }

    private Report withRecovery(Report report) {
        List<DimensionPair> pairs = findings.recovery().withReuse();
        Chart chart = Chart.of(
                        Axis.of("Planted dimension"),
                        Axis.of("r with its best match").withRange(0, 1))
                .with(Series.points(
                        "",
                        pairs.stream().mapToDouble(DimensionPair::reference).toArray(),
                        pairs.stream().mapToDouble(DimensionPair::r).toArray()));
        return report.withSection("Can the method find known dimensions?")
                .withFigure(
                        "recovery",
                        chart,
                        "We drew " + choices(effort.planted()) + " from the " + pairs.size()
                                + (experiment().simulated() ? " true" : " published") + " dimensions. VICE found "
                                + findings.recovery().candidate().dimensions() + ", and the median correlation is "
                                + Numbers.score(findings.recovery().medianR()) + ".");
    }

    private Report withAlignmentIntroduction(Report report) {
        return report.withSection("The dimensions of " + experiment().network())
                .withParagraph("We let " + experiment().network()
                        + " play the same game: of three objects it keeps the two whose features"
                        + " have the largest inner product. VICE fits "
                        + Numbers.count(findings.alignment().candidate().dimensions(), "dimension") + " to "
                        + choices(effort.network()) + " that it made. The next sections compare them with the "
                        + (experiment().simulated()
                                ? "observer's true traits."
                                : "49 that Hebart and colleagues published for people. For VGG-16, the paper's best pairs"
                                        + " correlate at about 0.80."));
    }
}
