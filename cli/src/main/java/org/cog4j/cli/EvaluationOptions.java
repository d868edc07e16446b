package org.cog4j.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Progress;
import org.cog4j.metrics.rsa.CrossValidation;
import org.cog4j.metrics.rsa.Evaluator;
import org.cog4j.metrics.rsa.RdmComparator;
import org.cog4j.metrics.rsa.Resampling;
import org.cog4j.metrics.significance.Correction;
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
            description = "cosine, corr, cosine-cov, corr-cov, spearman, rho-a (the default), tau-a, tau-b or bures.")
    RdmComparator comparator = RdmComparator.RHO_A;

    @Option(
            names = "--sigma-k",
            paramLabel = "FILE",
            description = "For cosine-cov and corr-cov: the noise's covariance between conditions, or its variances.")
    @Nullable
    Path sigma;

    @Option(names = "--bootstrap", paramLabel = "N", description = "Take standard errors from N bootstrap samples.")
    @Nullable
    Integer samples;

    @Option(
            names = "--resample",
            paramLabel = "WHAT",
            converter = Resamplings.class,
            description = "What the bootstrap draws: subjects, conditions, both (the default) or dual.")
    @Nullable
    Resampling resampling;

    @Option(names = "--permutations", paramLabel = "N", description = "Add permutation tests with N permutations.")
    @Nullable
    Integer permutations;

    @Option(
            names = "--correction",
            paramLabel = "C",
            converter = Corrections.class,
            description = "For multiple comparisons: fdr (the default), holm, bonferroni or none.")
    Correction correction = Correction.FDR;

    @Option(
            names = "--subject-folds",
            paramLabel = "N",
            description = "Folds of subjects in cross-validation. Default: 2 to 5, by their number.")
    int subjectFolds;

    @Option(
            names = "--condition-folds",
            paramLabel = "N",
            description = "Folds of conditions in cross-validation. Default: 2 to 5, by their number.")
    int conditionFolds;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The seed of samples, folds and permutations. Default: 0.")
    long seed;

    @Mixin
    LabelOption label;

    Rdms readData() {
        return Rdms.read(data, label.readOptions());
    }

    Evaluator evaluator(Progress progress) {
        Evaluator evaluator =
                Evaluator.of(comparator).withCorrection(correction).withProgress(progress);
        if (sigma != null) {
            evaluator = evaluator.withConditionCovariance(Patterns.read(sigma));
        }
        if (permutations != null) {
            evaluator = evaluator.withPermutations(permutations, Seed.of(seed));
        }
        if (samples != null) {
            return evaluator.withBootstrap(
                    samples, Objects.requireNonNullElse(resampling, Resampling.BOTH), Seed.of(seed));
        }
        if (resampling != null) {
            throw new InvalidInputException("--resample needs --bootstrap N, the number of samples");
        }
        return evaluator;
    }

    CrossValidation folds() {
        return CrossValidation.of(Seed.of(seed)).withSubjectFolds(subjectFolds).withConditionFolds(conditionFolds);
    }

    boolean choseFolds() {
        return subjectFolds != 0 || conditionFolds != 0;
    }

    /** Names the data's files in a report. */
    Report withData(Report report) {
        Report named = report.withFact("Data", list(data));
        return sigma == null ? named : named.withFact("Covariance of the conditions", sigma.toString());
    }

    static String list(List<Path> files) {
        return files.stream().map(Path::toString).collect(Collectors.joining(", "));
    }

    static final class Comparators extends Choices<RdmComparator> {
        Comparators() {
            super(RdmComparator.class);
        }
    }

    static final class Corrections extends Choices<Correction> {
        Corrections() {
            super(Correction.class);
        }
    }

    static final class Resamplings extends Choices<Resampling> {
        Resamplings() {
            super(Resampling.class);
        }
    }
}
