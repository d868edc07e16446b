package org.cog4j.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cog4j.metrics.rsa.Evaluation;
import org.cog4j.metrics.rsa.ModelScore;
import org.cog4j.metrics.rsa.RdmCeiling;

/** The scores in figures. A column that is undefined for these data is left out. */
final class ScoreTable {
    private ScoreTable() {}

    static Table of(Evaluation evaluation) {
        List<String> header = new ArrayList<>(List.of("Model", "Score"));
        if (evaluation.best().standardError().isPresent()) {
            header.addAll(List.of("Standard error", "p, above zero"));
        }
        evaluation.best().againstCeiling().ifPresent(p -> header.add("p, against ceiling"));
        evaluation.best().permutation().ifPresent(p -> header.add("p, permutation"));
        if (evaluation.data().size() > 1) {
            header.add("Range of subjects");
        }
        Table table = Table.of(header);
        List<ModelGroup> groups = ModelGroup.of(evaluation.models());
        for (ModelGroup group : groups) {
            table = group.heading(groups).isEmpty() ? table : table.withGroup(group.heading(groups));
            for (ModelScore model : group.members()) {
                table = table.withRow(row(group.shortName(model), model));
                table = model.equals(evaluation.best()) ? table.withLastRowEmphasised() : table;
            }
        }
        if (evaluation.ceiling().isEmpty()) {
            return table;
        }
        RdmCeiling ceiling = evaluation.ceiling().get();
        return table.withGroup("Noise ceiling")
                .withRow("Lower bound", ceiling.lower())
                .withRow("Upper bound", ceiling.upper());
    }

    private static List<Object> row(String label, ModelScore model) {
        List<Object> cells = new ArrayList<>(List.of(label, model.score()));
        model.standardError().ifPresent(cells::add);
        Stream.of(model.aboveZero(), model.againstCeiling(), model.permutation())
                .flatMap(Optional::stream)
                .forEach(p -> cells.add(Numbers.probability(p.corrected())));
        List<Double> scores = model.subjectScores();
        if (scores.size() > 1) {
            cells.add(Numbers.score(Collections.min(scores)) + " to " + Numbers.score(Collections.max(scores)));
        }
        return cells;
    }
}
