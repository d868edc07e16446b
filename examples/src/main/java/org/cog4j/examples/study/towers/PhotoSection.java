package org.cog4j.examples.study.towers;

import static org.cog4j.examples.study.towers.PhotoObservers.FROZEN;
import static org.cog4j.examples.study.towers.PhotoObservers.TUNED;

import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.image.Images;
import org.cog4j.core.matrix.Order;
import org.cog4j.examples.study.StudyRun;
import org.cog4j.metrics.behaviour.Agreement;
import org.cog4j.metrics.behaviour.ModelAgreement;
import org.cog4j.report.AgreementFigures;
import org.cog4j.report.ImageGrid;
import org.cog4j.report.Numbers;
import org.cog4j.report.Panels;
import org.cog4j.report.Report;
import org.cog4j.report.Table;

/** The part of the report that compares models with real raters. */
record PhotoSection(Findings.Rated rated, Effort effort, StudyRun run) {
    private static final int SHOWN = 6;

    static String finding(Findings.Rated rated) {
        return " On real photographs, a network fine-tuned on our renders correlates at "
                + Exhibits.cell(rated.agreement().model(TUNED).r()) + " with the share of people who say “falls”.";
    }

    Report addTo(Report report) {
        Agreement agreement = rated.agreement();
        Images snapshots =
                PhotoObservers.snapshots(SHOWN, run).withImageSize(224).images();
        Table correlations = Table.of("Predictor", "r with the share who say “falls”", "95% interval");
        for (ModelAgreement model : agreement.models()) {
            correlations = correlations.withRow(
                    model.name(),
                    Exhibits.cell(model.r()),
                    model.r()
                            .interval()
                            .map(ends -> Numbers.score(ends.lower()) + " to " + Numbers.score(ends.upper()))
                            .orElse(""));
        }
        return report.withSection("Real people, real towers")
                .withParagraph(Numbers.count(agreement.participants().size(), "participant")
                        + " judged "
                        + Numbers.count(agreement.trials().stimuli().size(), "photograph")
                        + " (photographs: Lerer, Gross and Fergus, 2016; answers: Schulze Buschoff and colleagues, 2025)."
                        + " Both models learned from renders alone, and no setting was chosen by these answers or outcomes."
                        + " The fine-tuned one ends at layer3. It learned, from "
                        + Numbers.count(effort.snapshots(), "render")
                        + ", how often a tower falls when its blocks are misplaced by " + PhotoObservers.NOISE
                        + " sides, as Battaglia and colleagues assume. The frozen one is the paper's method: a readout of"
                        + " pooled features that learns the outcome. Both see " + PhotoObservers.SIDE + " × "
                        + PhotoObservers.SIDE + " pixels, and average over each photograph and its mirror image.")
                .withFigure(
                        "snapshots",
                        ImageGrid.row(IntStream.range(0, SHOWN)
                                .mapToObj(snapshots::get)
                                .toList()),
                        "What the models learned from. These blocks also vary in depth, and are turned.")
                .withFigure(
                        "photographs",
                        photographs(),
                        "Photographs evenly spaced in the fine-tuned model's ranking, with its probability of falling and"
                                + " the share of people who say so.")
                .withFigure(
                        "raters",
                        Panels.of(
                                AgreementFigures.againstModel(agreement, TUNED),
                                AgreementFigures.againstModel(agreement, FROZEN)),
                        "Each point is a photograph, and “yes” is “it falls”.")
                .withTable(correlations.withRow(
                        "One half of the people with the other",
                        Exhibits.cell(agreement.ceiling().splitHalf())))
                .withFigure(
                        "raters-agreement",
                        AgreementFigures.againstAccuracy(agreement),
                        "Figure 1B for the real raters. The fine-tuned model answers “falls” above the median of its training targets.")
                .withTable(Exhibits.withObservers(Exhibits.agreementTable(), "People", agreement));
    }

    private ImageGrid photographs() {
        double[] model = rated.agreement().model(TUNED).predictions().values();
        double[] people = rated.agreement().shares();
        Order ranked = Order.ascending(model);
        List<Integer> shown = IntStream.range(0, SHOWN)
                .mapToObj(i -> ranked.indexAt(i * (model.length - 1) / (SHOWN - 1)))
                .toList();
        return ImageGrid.row(
                        shown.stream().map(rated.photographs().images()::get).toList())
                .withColumnCaptions(shown.stream()
                        .map(i -> "Model " + Numbers.fixed(model[i], 2))
                        .toList())
                .withCaptions(shown.stream()
                        .map(i -> "People " + Numbers.fixed(people[i], 2))
                        .toList());
    }
}
