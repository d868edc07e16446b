package org.cog4j.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.work.Progress;
import org.cog4j.metrics.rsa.RdmEstimator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "rdm",
        description = "Compute a dissimilarity matrix from patterns.",
        footer = "  cog4j rdm --patterns trials.csv --estimator crossnobis --condition image --fold run --out rdm.csv")
final class RdmCommand extends Subcommand {
    private static final int MOST_NAMED = 300;

    @Option(names = "--patterns", required = true, paramLabel = "FILE", description = "A row of channels per item.")
    Path file;

    @Option(
            names = "--estimator",
            required = true,
            paramLabel = "E",
            converter = EstimatorOptions.Estimators.class,
            description = EstimatorOptions.ESTIMATORS)
    EstimatorOptions.Estimator estimator;

    @Mixin
    EstimatorOptions options;

    @Option(
            names = {"--per", "--time"},
            paramLabel = "COLUMN",
            description = "Compute an RDM for each value here, such as each time point or subject.")
    @Nullable
    String per;

    @Option(
            names = "--bins",
            arity = "2..*",
            paramLabel = "EDGE",
            description = "With --time: first average each trial from each edge to just below the next.")
    List<Double> edges = new ArrayList<>();

    @Mixin
    LabelOption label;

    @Option(names = "--out", paramLabel = "FILE", description = "Save the matrix instead of printing it.")
    @Nullable
    Path out;

    @Override
    Output run(Progress progress) {
        if (out != null) {
            InputFiles.refuseToOverwrite(Stream.concat(Stream.of(file), options.files()), out);
        }
        if (per == null && !edges.isEmpty()) {
            throw new InvalidInputException("--bins needs --time COLUMN");
        }
        Patterns patterns = options.read(file, Patterns::read, label.readOptions(), per);
        return options.withCaveat(withChannels(deliver(estimate(patterns)), patterns), estimator);
    }

    /** Names the channels where a stray column of numbers, such as a reaction time, could hide among them. */
    private static Output withChannels(Output output, Patterns patterns) {
        List<String> names = patterns.channelNames();
        boolean isSeries = names.stream()
                        .map(name -> name.replaceAll("\\d", ""))
                        .distinct()
                        .count()
                <= 1;

        return isSeries
                ? output
                : output.field("channels", names)
                        .line("Channels: " + String.join(", ", names.subList(0, Math.min(names.size(), MOST_NAMED)))
                                + (names.size() > MOST_NAMED ? " and " + (names.size() - MOST_NAMED) + " more" : ""));
    }

    private Output deliver(Rdms rdms) {
        Output output = new Output().field("labels", rdms.labels().asList());
        if (per != null) {
            output.field("names", rdms.names());
        }
        if (out != null) {
            rdms.write(out);
            return output.line("Wrote " + (per == null ? "the dissimilarities" : rdms.size() + " RDMs") + " of "
                    + rdms.labels().size() + " conditions to " + out);
        }
        if (per == null) {
            return output.field("dissimilarities", rdms.get(0).upperTriangle()).lines(() -> square(rdms.get(0)));
        }
        return output.field(
                        "dissimilarities",
                        rdms.asList().stream().map(Rdm::upperTriangle).toList())
                .lines(() -> rdms.asList().stream()
                        .map(rdm -> per + " " + rdm.name() + "\n" + square(rdm))
                        .collect(Collectors.joining("\n\n")));
    }

    private Rdms estimate(Patterns patterns) {
        RdmEstimator chosen = options.estimator(estimator, patterns, Patterns::read);
        String time = per;
        double[] bins = edges.stream().mapToDouble(edge -> edge).toArray();
        return InputFiles.blaming(
                options.source(file),
                () -> time == null
                        ? Rdms.of(chosen.estimate(patterns))
                        : chosen.estimateEach(bins.length == 0 ? patterns : patterns.binTime(time, bins), time));
    }

    private static String square(Rdm rdm) {
        List<String> header = new ArrayList<>(List.of(""));
        header.addAll(rdm.labels().asList());
        TextTable table = new TextTable(header);
        for (int i = 0; i < rdm.size(); i++) {
            List<String> row = new ArrayList<>(List.of(rdm.labels().get(i)));
            for (int j = 0; j < rdm.size(); j++) {
                row.add(i == j ? "0" : String.format(Locale.ROOT, "%.6g", rdm.get(i, j)));
            }
            table.add(row);
        }
        return table.toString();
    }
}
