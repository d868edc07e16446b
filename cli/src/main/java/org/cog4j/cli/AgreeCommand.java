package org.cog4j.cli;

import java.nio.file.Path;
import java.util.List;
import org.cog4j.core.choice.Predictions;
import org.cog4j.core.choice.TrialReadOptions;
import org.cog4j.core.choice.Trials;
import org.cog4j.core.io.ResultFolder;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Progress;
import org.cog4j.metrics.behaviour.Agreement;
import org.cog4j.metrics.behaviour.AgreementAnalysis;
import org.cog4j.report.Report;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "agree",
        description = "Compare people's answers in a two-choice experiment with one another and with models'.",
        footer = "  cog4j agree --trials data --predictions resnet.csv --slope size --out agreement")
final class AgreeCommand extends Subcommand {
    @Option(
            names = "--trials",
            required = true,
            arity = "1..*",
            paramLabel = "FILE",
            description = "Long or wide tables, files of PsychoPy or jsPsych, or folders of them.")
    List<Path> trialFiles;

    @Option(
            names = "--predictions",
            arity = "1..*",
            paramLabel = "FILE",
            description = "Tables with a label, and a probability, score or 0/1 answer, for each stimulus.")
    List<Path> predictionFiles = List.of();

    @Option(names = "--out", paramLabel = "DIR", description = "Write report.html, its figures and tables here.")
    @Nullable
    Path out;

    @Option(names = "--slope", paramLabel = "COLUMN", description = "Fit the slope of accuracy over this condition.")
    @Nullable
    String slope;

    @Option(
            names = "--threshold",
            paramLabel = "X",
            description = "A model says yes above X. Default: 0.5 for values from 0 to 1.")
    @Nullable
    Double threshold;

    @Mixin
    TrialColumnOptions columns;

    @Option(names = "--bootstrap", paramLabel = "N", description = "Bootstrap samples and simulations. Default: 1000.")
    int samples = AgreementAnalysis.DEFAULT.samples();

    @Option(names = "--seed", paramLabel = "N", description = "Their seed. Default: 0.")
    long seed;

    @Override
    Output run(Progress progress) {
        ResultFolder results = out == null ? null : reportFolder(out);
        AgreementAnalysis analysis = AgreementAnalysis.DEFAULT.withBootstrap(samples, Seed.of(seed));
        TrialReadOptions options = columns.readOptions();
        Trials trials = Trials.read(trialFiles, options);
        List<Predictions> models = Predictions.read(predictionFiles, options).stream()
                .map(model -> threshold == null ? model : model.withThreshold(threshold))
                .toList();
        Agreement result = (slope == null ? analysis : analysis.withSlopeOver(slope)).evaluate(trials, models);
        Output output = AgreementOutput.of(result);
        if (results == null) {
            return output;
        }
        Report report = Report.of(result).withFact("Trials", EvaluationOptions.list(trialFiles));
        Path page = (models.isEmpty()
                        ? report
                        : report.withFact("Predictions", EvaluationOptions.list(predictionFiles)))
                .writeFolder(results);
        return output.field("report", page.toString()).line("Report: " + page);
    }
}
