package org.cog4j.report;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.cog4j.core.format.CsvTable;
import org.cog4j.metrics.rsa.Evaluation;
import org.cog4j.metrics.rsa.ModelScore;

/** Every score of an evaluation as a table, with a row per subject and a column per model. */
final class SubjectScores {
    private SubjectScores() {}

    static void write(Evaluation evaluation, Path file) {
        List<String> header = new ArrayList<>(List.of("subject"));
        evaluation.models().forEach(model -> header.add(model.name()));
        List<List<Object>> rows = new ArrayList<>();
        for (int s = 0; s < evaluation.data().size(); s++) {
            List<Object> row = new ArrayList<>(List.of(evaluation.data().get(s).name()));
            for (ModelScore model : evaluation.models()) {
                row.add(model.subjectScores().get(s));
            }
            rows.add(row);
        }
        CsvTable.write(file, header, rows);
    }
}
