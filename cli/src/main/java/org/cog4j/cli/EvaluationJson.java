package org.cog4j.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cog4j.metrics.rsa.Evaluation;
import org.cog4j.metrics.rsa.ModelDifference;
import org.cog4j.metrics.rsa.ModelScore;
import org.cog4j.metrics.rsa.RdmModel;
import org.cog4j.metrics.significance.PValue;
import org.jspecify.annotations.Nullable;

/** An evaluation's results as JSON fields. What is undefined is left out. */
final class EvaluationJson {
    private EvaluationJson() {}

    static Map<String, @Nullable Object> of(Evaluation evaluation) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put(
                "models", evaluation.models().stream().map(EvaluationJson::of).toList());
        fields.put("ceiling", evaluation.ceiling().orElse(null));
        fields.put(
                "differences",
                evaluation.differences().stream()
                        .map(pair -> of(pair, evaluation.models()))
                        .toList());
        evaluation.crossValidation().ifPresent(folds -> {
            Map<String, Integer> counts = new LinkedHashMap<>();
            counts.put("subjectFolds", folds.subjectFolds());
            counts.put("conditionFolds", folds.conditionFolds());
            counts.put("repeats", folds.repeats());
            fields.put("crossValidation", counts);
        });
        return fields;
    }

    private static Map<String, Object> of(ModelScore model) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("name", model.name());
        fields.put("score", model.score());
        model.standardError().ifPresent(error -> fields.put("standardError", error));
        addTests(
                fields,
                List.of("pZero", "pCeiling", "pPermutation"),
                List.of(model.aboveZero(), model.againstCeiling(), model.permutation()));
        RdmModel.Kind kind = model.model().kind();
        if (kind != RdmModel.Kind.FIXED) {
            fields.put("kind", Choices.nameOf(kind));
            fields.put("weights", weights(model));
            model.selected().ifPresent(rdm -> fields.put("selected", rdm.name()));
        }
        return fields;
    }

    record Weight(String component, double weight) {}

    static List<Weight> weights(ModelScore model) {
        List<Weight> weights = new ArrayList<>();
        model.model()
                .components()
                .forEach(rdm ->
                        weights.add(new Weight(rdm.name(), model.weights().get(weights.size()))));
        return weights;
    }

    private static Map<String, Object> of(ModelDifference pair, List<ModelScore> models) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("first", models.get(pair.first()).name());
        fields.put("second", models.get(pair.second()).name());
        fields.put("difference", pair.difference());
        fields.put("standardError", pair.standardError());
        addTests(fields, List.of("p", "pPermutation"), List.of(Optional.of(pair.p()), pair.permutation()));
        return fields;
    }

    private static void addTests(Map<String, Object> fields, List<String> names, List<Optional<PValue>> tests) {
        Map<String, Double> corrected = new LinkedHashMap<>();
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            tests.get(i).ifPresent(p -> {
                fields.put(name, p.uncorrected());
                corrected.put(name, p.corrected());
            });
        }
        if (!corrected.isEmpty()) {
            fields.put("corrected", corrected);
        }
    }
}
