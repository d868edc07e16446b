package org.cog4j.report;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.cog4j.core.io.AtomicFile;
import org.cog4j.metrics.rsa.Evaluation;
import org.cog4j.metrics.rsa.ModelScore;

/** Every score of an evaluation as a table, with a row per subject and a column per model. */
final class SubjectScores {
    private SubjectScores() {}

    static void write(Evaluation evaluation, Path file) {
        AtomicFile.write(file, temporary -> {
            try (CsvWriter csv = CsvWriter.builder().build(temporary)) {
                List<String> header = new ArrayList<>(List.of("subject"));
                evaluation.models().forEach(model -> header.add(model.name()));
                csv.writeRecord(header);
                for (int s = 0; s < evaluation.data().size(); s++) {
                    List<String> row =
                            new ArrayList<>(List.of(evaluation.data().get(s).name()));
                    for (ModelScore model : evaluation.models()) {
                        row.add(model.subjectScores().get(s).toString());
                    }
                    csv.writeRecord(row);
                }
            }
        });
    }
}
