package org.cog4j.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.cog4j.metrics.behaviour.Agreement;
import org.cog4j.metrics.behaviour.Estimate;
import org.cog4j.metrics.behaviour.ModelAgreement;
import org.jspecify.annotations.Nullable;

/** Prints an agreement. */
final class AgreementOutput {
    private static final Map<String, String> TITLES = Map.ofEntries(
            Map.entry("r", "r with the share of yes"),
            Map.entry("agreement", "Agreement with the others"),
            Map.entry("gradedAgreement", "  of the values, not answers"),
            Map.entry("difference", "  of the answers, minus people's"),
            Map.entry("randomResponder", "  of a random responder"),
            Map.entry("errorConsistency", "Error consistency"),
            Map.entry("accuracy", "Accuracy"),
            Map.entry("meanAccuracy", "  over participants"),
            Map.entry("dPrime", "d'"),
            Map.entry("criterion", "Criterion"),
            Map.entry("slope", "Slope of accuracy"),
            Map.entry("splitHalf", "Split-half ceiling"),
            Map.entry("oddEven", "  odd against even"),
            Map.entry("reliability", "  Spearman-Brown reliability"),
            Map.entry("upperBound", "  upper bound of a model's r"));

    private AgreementOutput() {}

    static Output of(Agreement result) {
        Output output = new Output()
                .field("ceiling", value(result.ceiling().splitHalf()))
                .field(
                        "models",
                        result.models().stream().map(AgreementOutput::fields).toList())
                .field("people", fields(result.statistics()))
                .field("participants", result.participants().size())
                .field("stimuli", result.trials().stimuli().size())
                .field("trials", result.trials().size())
                .field("unanswered", result.trials().unanswered())
                .field("notes", result.notes())
                .line(block("People: " + result.trials(), result.statistics()));
        result.models().forEach(model -> output.line(block("Model: " + model.name(), model.statistics())));
        result.notes().forEach(output::line);
        return output;
    }

    private static Map<String, @Nullable Object> fields(ModelAgreement model) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("name", model.name());
        fields.putAll(fields(model.statistics()));
        return fields;
    }

    private static Map<String, @Nullable Object> fields(Map<String, Estimate> statistics) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        statistics.forEach((name, estimate) -> {
            fields.put(name, value(estimate));
            estimate.interval()
                    .ifPresent(range -> fields.put(name + "Interval", List.of(range.lower(), range.upper())));
            estimate.p().ifPresent(p -> fields.put(name + "P", p));
            estimate.whyUndefined().ifPresent(reason -> fields.put(name + "Undefined", reason));
        });
        return fields;
    }

    private static @Nullable Double value(Estimate estimate) {
        return estimate.isDefined() ? estimate.value() : null;
    }

    private static String block(String heading, Map<String, Estimate> statistics) {
        return statistics.entrySet().stream()
                .map(statistic -> {
                    String text = statistic.getValue().toString();
                    return "  %-33s%s%s"
                                    .formatted(TITLES.get(statistic.getKey()), text.startsWith("-") ? "" : " ", text)
                            + "\n";
                })
                .collect(Collectors.joining("", heading + "\n", ""));
    }
}
