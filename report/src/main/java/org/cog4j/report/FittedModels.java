package org.cog4j.report;

import java.util.List;
import java.util.stream.Collectors;
import org.cog4j.core.data.Rdm;
import org.cog4j.metrics.rsa.Evaluation;
import org.cog4j.metrics.rsa.ModelScore;
import org.cog4j.metrics.rsa.RdmModel;

/** The parts of an evaluation's report that concern fitted models. */
final class FittedModels {
    private FittedModels() {}

    static Report addWeights(Report report, Evaluation evaluation) {
        List<ModelScore> fitted = evaluation.models().stream()
                .filter(model -> model.model().kind() != RdmModel.Kind.FIXED)
                .toList();
        if (fitted.isEmpty()) {
            return report;
        }
        Table table = Table.of("Component", "Weight");
        for (ModelScore model : fitted) {
            table = table.withGroup(model.name());
            for (int c = 0; c < model.weights().size(); c++) {
                table = table.withRow(
                        model.model().components().get(c).name(),
                        model.weights().get(c));
            }
        }
        return report.withSection("Fitted models")
                .withParagraph("These weights, in the components' own units, were fitted to all the data. The scores"
                        + " above come from fits that had not seen the data that score them.")
                .withTable(table);
    }

    static Report addSelection(Report report, Evaluation selection) {
        return report.withSection("Each network's best layer, without bias")
                .withParagraph("The highest score above is optimistic, because the same data pick the layer and score"
                        + " it. Here each fold's layer is picked on the rest of the data. "
                        + selection.crossValidation().map(Prose::describe).orElse("")
                        + (selection.bootstrap().isEmpty() ? " Error bars and tests need a bootstrap." : ""))
                .withFigure("best-layers", ModelComparison.of(selection), "")
                .withTable(ScoreTable.of(selection))
                .withParagraph(picks(selection))
                .withFile("best-layers.csv", file -> SubjectScores.write(selection, file));
    }

    private static String picks(Evaluation selection) {
        return selection.models().stream()
                .flatMap(model -> model.selected().stream())
                .map(Rdm::name)
                .collect(Collectors.joining(", ", "Picked on all the data: ", ". A fold may pick another layer."));
    }
}
