package org.cog4j.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.ReadOptions;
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
        footer = "  cog4j rdm --patterns trials.csv --estimator correlation --condition image --out rdm.csv")
final class RdmCommand extends Subcommand {
    enum Estimator {
        EUCLIDEAN,
        CORRELATION;

        static final class Names extends Choices<Estimator> {
            Names() {
                super(Estimator.class);
            }
        }
    }

    @Option(names = "--patterns", required = true, paramLabel = "FILE", description = "A row of channels per item.")
    Path file;

    @Option(
            names = "--estimator",
            required = true,
            paramLabel = "E",
            converter = Estimator.Names.class,
            description = "euclidean (squared, divided by the number of channels) or correlation (1 - r).")
    Estimator estimator;

    @Option(
            names = "--condition",
            paramLabel = "COLUMN",
            description = "Average the rows that have the same value here.")
    @Nullable
    String condition;

    @Option(
            names = "--fold",
            paramLabel = "COLUMN",
            description = "Each row's run, which is no channel. Runs are averaged over.")
    @Nullable
    String fold;

    @Mixin
    LabelOption label;

    @Option(names = "--out", paramLabel = "FILE", description = "Save the matrix instead of printing it.")
    @Nullable
    Path out;

    @Override
    Output run(Progress progress) {
        Patterns patterns = Patterns.read(file, readOptions());
        if (out != null) {
            refuseToOverwritePatterns(out);
        }
        Rdm rdm = estimate(patterns);
        Output output = new Output().field("labels", rdm.labels().asList());
        if (out == null) {
            return output.field("dissimilarities", rdm.upperTriangle()).lines(() -> square(rdm));
        }
        rdm.write(out);
        return output.line("Wrote the dissimilarities of " + rdm.size() + " conditions to " + out);
    }

    private ReadOptions readOptions() {
        ReadOptions options = label.readOptions();
        options = condition == null ? options : options.withCondition(condition);
        return fold == null ? options : options.withDescriptors(fold);
    }

    private void refuseToOverwritePatterns(Path target) {
        try {
            if (Files.exists(target) && Files.isSameFile(target, file)) {
                throw InvalidInputException.in(target, "holds the patterns, which --out would overwrite");
            }
        } catch (IOException e) {
            throw InvalidInputException.in(target, e);
        }
    }

    private Rdm estimate(Patterns patterns) {
        RdmEstimator chosen = switch (estimator) {
            case EUCLIDEAN -> RdmEstimator.euclidean();
            case CORRELATION -> RdmEstimator.correlation();
        };
        try {
            return chosen.estimate(patterns);
        } catch (InvalidInputException e) {
            throw new InvalidInputException(file + ": " + e.getMessage(), e);
        }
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
