package org.cog4j.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Progress;
import org.cog4j.metrics.rsa.Evaluator;
import org.cog4j.metrics.rsa.RdmComparator;
import org.cog4j.metrics.rsa.Resampling;
import org.cog4j.report.Report;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of every command that scores models against people's RDMs. */
final class EvaluationOptions {
    @Option(
            names = "--data",
            required = true,
            arity = "1..*",
            paramLabel = "FILE",
            description = "The measured RDMs. Each counts as one subject.")
    List<Path> data;

    @Option(
            names = "--comparator",
            paramLabel = "C",
            converter = Comparators.class,
            description = "cosine, corr, spearman, rho-a (the default) or tau-a.")
    RdmComparator comparator = RdmComparator.RHO_A;

    @Option(names = "--bootstrap", paramLabel = "N", description = "Take standard errors from N bootstrap samples.")
    @Nullable
    Integer samples;

    @Option(
            names = "--resample",
            paramLabel = "WHAT",
            converter = Resamplings.class,
            description = "What the bootstrap draws: subjects, conditions or both (the default).")
    @Nullable
    Resampling resampling;

    @Option(names = "--seed", paramLabel = "N", description = "The bootstrap's seed. Default: 0.")
    long seed;

    @Mixin
    LabelOption label;

    Rdms readData() {
        return Rdms.read(data, label.readOptions());
    }

    Evaluator evaluator(Progress progress) {
        Evaluator evaluator = Evaluator.of(comparator).withProgress(progress);
        if (samples != null) {
            return evaluator.withBootstrap(
                    samples, Objects.requireNonNullElse(resampling, Resampling.BOTH), Seed.of(seed));
        }
        if (resampling != null) {
            throw new InvalidInputException("--resample needs --bootstrap N, the number of samples");
        }
        return evaluator;
    }

    /** Names the data's files in a report. */
    Report withData(Report report) {
        return report.withFact("Data", list(data));
    }

    static String list(List<Path> files) {
        return files.stream().map(Path::toString).collect(Collectors.joining(", "));
    }

    static final class Comparators extends Choices<RdmComparator> {
        Comparators() {
            super(RdmComparator.class);
        }
    }

    static final class Resamplings extends Choices<Resampling> {
        Resamplings() {
            super(Resampling.class);
        }
    }
}
