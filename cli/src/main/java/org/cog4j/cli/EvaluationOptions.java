package org.cog4j.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Progress;
import org.cog4j.metrics.rsa.CrossValidation;
import org.cog4j.metrics.rsa.Evaluator;
import org.cog4j.metrics.rsa.Resampling;
import org.cog4j.metrics.significance.Correction;
import org.cog4j.report.Report;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of every command that scores models against people's RDMs. */
final class EvaluationOptions {
    private static final int USUAL_SAMPLES = 1000;

    @Option(
            names = "--data",
            required = true,
            arity = "1..*",
            paramLabel = "FILE",
            description = "The measured RDMs. Each counts as one subject.")
    List<Path> data;

    @Option(
            names = "--subject",
            paramLabel = "DESCRIPTOR",
            description = "First average the RDMs that share this descriptor's value, such as a person's scans.")
    @Nullable
    String subject;

    @Mixin
    ComparatorOptions comparison;

    @Option(names = "--bootstrap", paramLabel = "N", description = "Take standard errors from N bootstrap samples.")
    @Nullable
    Integer samples;

    @Option(
            names = "--resample",
            paramLabel = "WHAT",
            converter = Resamplings.class,
            description = "What the bootstrap draws: subjects, conditions, both (the default) or dual. Without"
                    + " --bootstrap, it takes " + USUAL_SAMPLES + " samples.")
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
        Rdms rdms = Rdms.read(data, label.readOptions());
        String descriptor = subject;
        return descriptor == null ? rdms : InputFiles.blaming(list(data), () -> rdms.averageBy(descriptor));
    }

    Evaluator evaluator(Progress progress) {
        Evaluator plain =
                Evaluator.of(comparison.comparator).withCorrection(correction).withProgress(progress);
        Evaluator evaluator =
                comparison.readCovariance().map(plain::withConditionCovariance).orElse(plain);
        if (permutations != null) {
            evaluator = evaluator.withPermutations(permutations, Seed.of(seed));
        }
        return samples == null && resampling == null
                ? evaluator
                : evaluator.withBootstrap(
                        Objects.requireNonNullElse(samples, USUAL_SAMPLES),
                        Objects.requireNonNullElse(resampling, Resampling.BOTH),
                        Seed.of(seed));
    }

    CrossValidation folds() {
        return CrossValidation.of(Seed.of(seed)).withSubjectFolds(subjectFolds).withConditionFolds(conditionFolds);
    }

    boolean choseFolds() {
        return subjectFolds != 0 || conditionFolds != 0;
    }

    /** Names the data's files in a report. */
    Report withData(Report report) {
        Report named = report.withFact("Data", list(data) + (subject == null ? "" : ", averaged by " + subject));
        Path sigma = comparison.sigma;
        return sigma == null ? named : named.withFact("Covariance of the conditions", sigma.toString());
    }

    static String list(List<Path> files) {
        return files.stream().map(Path::toString).collect(Collectors.joining(", "));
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
