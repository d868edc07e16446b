package org.cog4j.report;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.cog4j.core.format.CsvTable;
import org.cog4j.metrics.rsa.Evaluation;
import org.cog4j.metrics.rsa.ModelDifference;

/** The tests between an evaluation's models as a table. Without tests it has only its header. */
final class Differences {
    private Differences() {}

    static void write(Evaluation evaluation, Path file) {
        List<String> header =
                new ArrayList<>(List.of("first", "second", "difference", "standard_error", "p", "p_corrected"));
        if (evaluation.differences().stream()
                .anyMatch(pair -> pair.permutation().isPresent())) {
            header.addAll(List.of("p_permutation", "p_permutation_corrected"));
        }
        List<List<Object>> rows = new ArrayList<>();
        for (ModelDifference pair : evaluation.differences()) {
            List<Object> row = new ArrayList<>(List.of(
                    evaluation.models().get(pair.first()).name(),
                    evaluation.models().get(pair.second()).name(),
                    pair.difference(),
                    pair.standardError(),
                    pair.p().uncorrected(),
                    pair.p().corrected()));
            pair.permutation().ifPresent(p -> row.addAll(List.of(p.uncorrected(), p.corrected())));
            rows.add(row);
        }
        CsvTable.write(file, header, rows);
    }
}
