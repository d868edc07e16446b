package org.cog4j.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.work.Progress;
import org.cog4j.metrics.rsa.Evaluation;
import org.cog4j.metrics.rsa.Evaluator;
import org.cog4j.report.Report;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "rsa",
        description = "Score model RDMs against people's, beside the noise ceiling.",
        footer = "  cog4j rsa --data people.mat --models shape.csv category.csv --out results")
final class RsaCommand extends Subcommand {
    @Option(names = "--models", required = true, arity = "1..*", paramLabel = "FILE", description = "The model RDMs.")
    List<Path> modelFiles;

    @Mixin
    EvaluationOptions options;

    @Option(names = "--out", paramLabel = "DIR", description = "Write report.html, scores.csv and figures/ here.")
    @Nullable
    Path out;

    @Override
    Output run(Progress progress) {
        Evaluator evaluator = options.evaluator(progress);
        Rdms data = options.readData();
        Evaluation evaluation = evaluator.evaluate(readModels(data), data);
        if (out == null) {
            return EvaluationOutput.of(evaluation);
        }
        Path report = options.withData(Report.of(evaluation))
                .withFact("Models", EvaluationOptions.list(modelFiles))
                .writeFolder(out);
        return EvaluationOutput.of(evaluation, report);
    }

    /** Reads file by file, so that an unlabelled model takes the order of the data and not that of another model. */
    private List<Rdm> readModels(Rdms data) {
        List<Rdm> models = new ArrayList<>();
        List<Rdms> stacks = Rdms.readEach(modelFiles, options.label.readOptions());
        for (int i = 0; i < stacks.size(); i++) {
            Rdms rdms = stacks.get(i);
            // Matched here as well, where a mismatch can name the files.
            rdms.labels()
                    .match(
                            data.labels(),
                            modelFiles.get(i).toString(),
                            options.data.get(0).toString());
            models.addAll(rdms.asList());
        }
        return models;
    }
}
