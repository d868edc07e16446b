package org.cog4j.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Stack;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.io.ResultFolder;
import org.cog4j.core.work.Progress;
import org.cog4j.metrics.rsa.Evaluation;
import org.cog4j.metrics.rsa.Evaluator;
import org.cog4j.metrics.rsa.RdmModel;
import org.cog4j.report.Report;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

@Command(
        name = "rsa",
        description = "Score model RDMs against people's, beside the noise ceiling.",
        footer = "  cog4j rsa --data people.mat --models shape.csv category.csv --out rsa")
final class RsaCommand extends Subcommand {
    @Option(names = "--models", arity = "1..*", paramLabel = "FILE", description = "Fixed models: one for each RDM.")
    List<Path> fixed = new ArrayList<>();

    @Option(
            names = "--select",
            arity = "1..*",
            paramLabel = "FILE",
            parameterConsumer = Group.class,
            description = "A model that picks the best of these RDMs. Repeat the option for another.")
    List<List<Path>> selected = new ArrayList<>();

    @Option(
            names = "--interpolate",
            arity = "1..*",
            paramLabel = "FILE",
            parameterConsumer = Group.class,
            description = "A model that lies between two neighbours among these RDMs.")
    List<List<Path>> interpolated = new ArrayList<>();

    @Option(
            names = "--weight",
            arity = "1..*",
            paramLabel = "FILE",
            parameterConsumer = Group.class,
            description = "A model that sums these RDMs with weights of at least zero.")
    List<List<Path>> weighted = new ArrayList<>();

    @Mixin
    EvaluationOptions options;

    @Option(names = "--out", paramLabel = "DIR", description = "Write report.html, its tables and figures/ here.")
    @Nullable
    Path out;

    @Override
    Output run(Progress progress) {
        ResultFolder results = out == null ? null : reportFolder(out);
        if (Stream.of(fixed, selected, interpolated, weighted).allMatch(List::isEmpty)) {
            throw new InvalidInputException("give at least one of --models, --select, --interpolate and --weight");
        }
        Evaluator evaluator = options.evaluator(progress);
        Rdms data = options.readData();
        List<RdmModel> models = new ArrayList<>();
        read(fixed, data).forEach(rdm -> models.add(RdmModel.fixed(rdm)));
        int fixedCount = models.size();
        models.addAll(fitted("selected", selected, RdmModel::selected, data));
        models.addAll(fitted("interpolated", interpolated, RdmModel::interpolated, data));
        models.addAll(fitted("weighted", weighted, RdmModel::weighted, data));
        if (models.size() > fixedCount || options.choseFolds()) {
            evaluator = evaluator.withCrossValidation(options.folds());
        }
        Evaluation evaluation = evaluator.evaluateModels(models, data);
        Output output = EvaluationOutput.of(evaluation);
        if (results == null) {
            return output;
        }
        List<Path> files = Stream.of(List.of(fixed), selected, interpolated, weighted)
                .flatMap(List::stream)
                .flatMap(List::stream)
                .distinct()
                .toList();
        return EvaluationOutput.withReport(
                output,
                options.withData(Report.of(evaluation))
                        .withFact("Models", EvaluationOptions.list(files))
                        .writeFolder(results));
    }

    /** Names the models after their kind, and numbers them if there are several. */
    private List<RdmModel> fitted(
            String kind, List<List<Path>> groups, BiFunction<String, List<Rdm>, RdmModel> model, Rdms data) {
        return IntStream.range(0, groups.size())
                .mapToObj(i -> model.apply(groups.size() == 1 ? kind : kind + " " + (i + 1), read(groups.get(i), data)))
                .toList();
    }

    /** Reads file by file, so that an unlabelled model takes the order of the data and not that of another model. */
    private List<Rdm> read(List<Path> files, Rdms data) {
        List<Rdm> models = new ArrayList<>();
        List<Rdms> stacks = files.isEmpty() ? List.of() : Rdms.readEach(files, options.label.readOptions());
        for (int i = 0; i < stacks.size(); i++) {
            Rdms rdms = stacks.get(i);
            // Matched here as well, where a mismatch can name the files.
            rdms.labels()
                    .match(
                            data.labels(),
                            files.get(i).toString(),
                            options.data.get(0).toString());
            models.addAll(rdms.asList());
        }
        return models;
    }

    /** Keeps the files of each use of an option together. */
    static final class Group implements IParameterConsumer {
        @Override
        @SuppressWarnings("JdkObsolete") // picocli's signature
        public void consumeParameters(Stack<String> arguments, ArgSpec option, CommandSpec command) {
            List<Path> files = new ArrayList<>();
            while (!arguments.isEmpty() && !arguments.peek().startsWith("-")) {
                files.add(Path.of(arguments.pop()));
            }
            if (files.isEmpty()) {
                throw new ParameterException(
                        command.commandLine(), ((OptionSpec) option).longestName() + " needs at least one file");
            }
            option.<List<List<Path>>>getValue().add(files);
        }
    }
}
