package org.cog4j.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cog4j.core.data.Rdms;
import org.cog4j.metrics.rsa.Evaluation;
import org.cog4j.metrics.rsa.ModelScore;
import org.cog4j.metrics.rsa.RdmModel;

/** Prints an evaluation. */
final class EvaluationOutput {
    private static final double LEVEL = 0.05;

    private EvaluationOutput() {}

    static Output of(Evaluation evaluation) {
        Output output = new Output().field("comparator", evaluation.comparator().id());
        EvaluationJson.of(evaluation).forEach(output::field);
        output.field("correction", Choices.nameOf(evaluation.correction()))
                .field("subjects", evaluation.data().size())
                .field("conditions", evaluation.data().labels().size())
                .field("missingPairs", evaluation.missingPairs())
                .field("matchedBy", evaluation.matchedByPosition() ? "position" : "label")
                .line(results(evaluation))
                .line("Subjects: " + evaluation.data().size() + repeatedScans(evaluation.data()))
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
        if (evaluation.best().aboveZero().isPresent()
                || evaluation.permutations().isPresent()) {
            output.line("Correction of p-values: " + Choices.nameOf(evaluation.correction()));
        }
        return output;
    }

    /** Each RDM counts as a subject, as in rsatoolbox, even where the file says that some are of one person. */
    private static String repeatedScans(Rdms data) {
        return data.descriptors().entrySet().stream()
                .filter(descriptor -> descriptor.getKey().matches("(?i)subj(ect)?|participant|person"))
                .filter(descriptor -> Set.copyOf(descriptor.getValue()).size() < data.size())
                .findFirst()
                .map(descriptor -> ", one for each RDM, but '" + descriptor.getKey() + "' names only "
                        + Set.copyOf(descriptor.getValue()).size() + "; --subject " + descriptor.getKey()
                        + " averages each one's RDMs first")
                .orElse("");
    }

    static void withBestLayers(Output output, Evaluation best) {
        output.field("bestLayers", EvaluationJson.of(best))
                .line("")
                .line("Each network's best layer, picked on other data than score it:")
                .line(results(best));
    }

    static Output withReport(Output output, Path report) {
        return output.field("report", report.toString()).line("Report: " + report);
    }

    private static String results(Evaluation evaluation) {
        List<String> lines = new ArrayList<>(List.of(table(evaluation), ""));
        lines.add("Noise ceiling: "
                + evaluation
                        .ceiling()
                        .map(ceiling -> decimal(ceiling.lower()) + " to " + decimal(ceiling.upper()))
                        .orElse("none for one subject"));
        evaluation
                .crossValidation()
                .ifPresent(folds -> lines.add("Cross-validation: " + folds.subjectFolds() + " × "
                        + folds.conditionFolds() + " folds of subjects × conditions, dealt " + folds.repeats()
                        + " times"
                        + (evaluation.bootstrap().isEmpty() ? "; standard errors need --bootstrap N" : "")));
        for (ModelScore model : evaluation.models()) {
            if (model.model().kind() != RdmModel.Kind.FIXED) {
                lines.add(model.selected()
                        .map(rdm -> "Picked on all the data: " + rdm.name())
                        .orElseGet(() -> "Fitted to all the data, " + model.name() + " is " + mixture(model)));
            }
        }
        return String.join("\n", lines);
    }

    private static String mixture(ModelScore model) {
        String sum = EvaluationJson.weights(model).stream()
                .filter(part -> part.weight() > 0)
                .map(part -> (part.weight() == 1 ? "" : String.format(Locale.ROOT, "%.3g × ", part.weight()))
                        + part.component())
                .collect(Collectors.joining(" + "));
        return sum.isEmpty() ? "zero, because no component is positively related to the data" : sum;
    }

    private static String table(Evaluation evaluation) {
        List<String> header =
                new ArrayList<>(List.of("Model", evaluation.comparator().id()));
        ModelScore any = evaluation.best();
        any.standardError().ifPresent(error -> header.addAll(List.of("Std. error", "p (above 0)")));
        any.againstCeiling().ifPresent(p -> header.add("p (ceiling)"));
        any.permutation().ifPresent(p -> header.add("p (permutation)"));
        boolean paired = !evaluation.differences().isEmpty();
        if (paired) {
            header.add("Beats");
        }
        TextTable table = new TextTable(header);
        for (int m = 0; m < evaluation.models().size(); m++) {
            ModelScore model = evaluation.models().get(m);
            List<String> row = new ArrayList<>(List.of(model.name(), decimal(model.score())));
            model.standardError().ifPresent(error -> row.add(decimal(error)));
            Stream.of(model.aboveZero(), model.againstCeiling(), model.permutation())
                    .flatMap(Optional::stream)
                    .forEach(p -> row.add(p.corrected() < 0.0001 ? "<0.0001" : decimal(p.corrected())));
            if (paired) {
                row.add(beaten(evaluation, m) + " of " + (evaluation.models().size() - 1));
            }
            table.add(row);
        }
        return table.toString();
    }

    /** Counts the models that score significantly lower than one. */
    private static long beaten(Evaluation evaluation, int model) {
        List<ModelScore> models = evaluation.models();
        return IntStream.range(0, models.size())
                .filter(other -> models.get(other).score() < models.get(model).score())
                .filter(other ->
                        evaluation.difference(model, other).orElseThrow().p().corrected() < LEVEL)
                .count();
    }

    private static String decimal(double value) {
        return String.format(Locale.ROOT, "%.4f", value);
    }
}
