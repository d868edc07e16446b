package org.cog4j.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.cog4j.metrics.rsa.Evaluation;
import org.cog4j.metrics.rsa.ModelScore;
import org.cog4j.metrics.rsa.NoiseCeiling;

/** Prints an evaluation. */
final class EvaluationOutput {
    private EvaluationOutput() {}

    static Output of(Evaluation evaluation) {
        Output output = new Output()
                .field("comparator", evaluation.comparator().id())
                .field(
                        "models",
                        evaluation.models().stream()
                                .map(EvaluationOutput::fields)
                                .toList())
                .field("ceiling", evaluation.ceiling().orElse(null))
                .field("subjects", evaluation.data().size())
                .field("conditions", evaluation.data().labels().size())
                .field("missingPairs", evaluation.missingPairs())
                .field("matchedBy", evaluation.matchedByPosition() ? "position" : "label")
                .line(table(evaluation))
                .line("")
                .line("Noise ceiling: "
                        + evaluation.ceiling().map(EvaluationOutput::range).orElse("none for one subject"))
                .line("Subjects: " + evaluation.data().size())
                .line("Conditions: " + evaluation.data().labels().size() + ", matched by "
                        + (evaluation.matchedByPosition() ? "position, because some RDMs have no labels" : "label"));
        if (evaluation.missingPairs() > 0) {
            output.line("Pairs left out because some subject lacks them: " + evaluation.missingPairs());
        }
        evaluation
                .bootstrap()
                .ifPresent(bootstrap -> output.field("resample", Choices.nameOf(bootstrap.resampling()))
                        .line("Bootstrap: " + bootstrap.samples() + " samples, resampling "
                                + Choices.nameOf(bootstrap.resampling())));
        return output;
    }

    /** Also says where the report is. */
    static Output of(Evaluation evaluation, Path report) {
        return of(evaluation).field("report", report.toString()).line("Report: " + report);
    }

    private static Map<String, Object> fields(ModelScore model) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("name", model.name());
        fields.put("score", model.score());
        model.standardError().ifPresent(error -> fields.put("standardError", error));
        model.pZero().ifPresent(p -> fields.put("pZero", p));
        return fields;
    }

    private static String table(Evaluation evaluation) {
        List<String> header =
                new ArrayList<>(List.of("Model", evaluation.comparator().id()));
        if (evaluation.best().standardError().isPresent()) {
            header.addAll(List.of("Std. error", "p (above 0)"));
        }
        TextTable table = new TextTable(header);
        for (ModelScore model : evaluation.models()) {
            List<String> row = new ArrayList<>(List.of(model.name(), decimal(model.score())));
            model.standardError().ifPresent(error -> row.add(decimal(error)));
            model.pZero().ifPresent(p -> row.add(p < 0.0001 ? "<0.0001" : decimal(p)));
            table.add(row);
        }
        return table.toString();
    }

    private static String range(NoiseCeiling ceiling) {
        return decimal(ceiling.lower()) + " to " + decimal(ceiling.upper());
    }

    private static String decimal(double value) {
        return String.format(Locale.ROOT, "%.4f", value);
    }
}
