package org.cog4j.report;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.metrics.mds.Mds;
import org.cog4j.metrics.rsa.Evaluation;
import org.cog4j.metrics.rsa.ModelScore;
import org.jspecify.annotations.Nullable;

/** Composes the report of an evaluation. */
final class RsaReport {
    /** Beyond this, scaling would take longer than the evaluation, and its points would be a cloud. */
    private static final int MOST_CONDITIONS_SCALED = 2000;

    private final Evaluation evaluation;
    private final Labels labels;
    private final Rdm data;
    private final @Nullable Images icons;
    private final boolean severalModels;

    RsaReport(Evaluation evaluation, @Nullable Images images) {
        this.evaluation = evaluation;
        this.labels = evaluation.data().labels().isPositional()
                ? evaluation.best().rdm().labels()
                : evaluation.data().labels();
        this.data = evaluation.data().mean().withLabels(labels);
        this.icons = images == null ? null : Icons.of(images, labels);
        this.severalModels = evaluation.models().size() > 1;
    }

    /** Takes the evaluation of models that select among this one's, if there is one. */
    Report compose(@Nullable Evaluation selection) {
        Prose prose = new Prose(evaluation);
        Report report = Report.of(
                        "rsa",
                        severalModels
                                ? "Which model explains the data best?"
                                : "How well does the model explain the data?")
                .withTopic("Representational similarity analysis · " + prose.size())
                .withFinding(prose.finding() + (selection == null ? "" : prose.heldOut(selection)));
        if (10L * evaluation.missingPairs() > evaluation.pairs()) {
            report = report.withNotice("Scores rest on " + Numbers.count(evaluation.pairs(), "pair") + ". Another "
                    + Numbers.fixed(evaluation.missingPairs(), 0)
                    + " are left out for everyone, because some subject lacks them.");
        }
        report = report.withSection("Scores")
                .withFigure("scores", ModelComparison.of(evaluation), "")
                .withTable(ScoreTable.of(evaluation))
                .withFile("scores.csv", file -> SubjectScores.write(evaluation, file))
                .withFile("differences.csv", file -> Differences.write(evaluation, file));
        report = FittedModels.addWeights(report, evaluation);
        report = selection == null ? report : FittedModels.addSelection(report, selection);
        report = withMap(withMatrices(report));
        for (Map.Entry<String, String> fact : prose.method()) {
            report = report.withFact(fact.getKey(), fact.getValue());
        }
        return report;
    }

    private Report withMatrices(Report start) {
        int subjects = evaluation.data().size();
        int block = RdmPixels.blockSize(labels.size());
        ModelScore best = evaluation.best();
        Report report = start.withSection("Dissimilarity matrices")
                .withFigure(
                        "rdms",
                        Panels.of(
                                heatmap(
                                        data,
                                        "Data: "
                                                + (subjects == 1
                                                        ? evaluation
                                                                .data()
                                                                .get(0)
                                                                .name()
                                                        : "mean of " + subjects + " subjects")),
                                heatmap(best.rdm(), (severalModels ? "Best model: " : "Model: ") + best.name())),
                        "Rows and columns are the " + Numbers.count(labels.size(), "condition")
                                + ", in the data's order. Each matrix is coloured by its own percentiles."
                                + (block > 1 ? " A cell is the mean of " + block + " × " + block + " pairs." : ""));
        List<ModelGroup> groups = severalModels ? ModelGroup.of(evaluation.models()) : List.of();
        for (ModelGroup group : groups) {
            List<Heatmap> thumbnails = group.members().stream()
                    .map(model -> Heatmap.of(model.rdm()).asThumbnail().withTitle(group.shortName(model)))
                    .toList();
            report = report.withSubheading(group.heading(groups).isEmpty() ? "All models" : group.heading(groups))
                    .withFigure(Panels.of(thumbnails).withoutLetters(), "");
        }
        return report.withDetails(
                "Order of the conditions",
                labels.isPositional() ? "Unlabelled, as in the files." : String.join(" · ", labels));
    }

    private Heatmap heatmap(Rdm rdm, String title) {
        Heatmap heatmap = Heatmap.of(rdm.withLabels(labels)).withTitle(title);
        return icons == null ? heatmap : heatmap.withIcons(icons);
    }

    private Report withMap(Report start) {
        if (labels.size() > MOST_CONDITIONS_SCALED) {
            return start;
        }
        Report report = start.withSection("Map of the conditions");
        Mds mds;
        try {
            mds = Mds.of(data);
        } catch (InvalidInputException e) {
            return report.withParagraph("There is no map: " + e.getMessage() + ".");
        }
        return report.withFigure(
                "mds",
                icons == null ? MdsPlot.of(mds) : MdsPlot.of(mds).withIcons(icons),
                "Metric multidimensional scaling of the data: conditions that are alike lie close together. The stress is "
                        + Numbers.fixed(mds.stress(), 2)
                        + ", where 0 would mean that a plane holds the dissimilarities exactly."
                        + (Arrays.stream(data.upperTriangle()).anyMatch(value -> value < 0)
                                ? " Negative dissimilarities count as 0 here, which crowds the map if they are many."
                                : ""));
    }
}
