package org.cog4j.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.cog4j.core.data.Patterns;
import org.cog4j.metrics.rsa.RdmComparator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that compares RDMs. */
final class ComparatorOptions {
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

    Optional<Patterns> readCovariance() {
        return Optional.ofNullable(sigma).map(Patterns::read);
    }

    static final class Comparators extends Choices<RdmComparator> {
        Comparators() {
            super(RdmComparator.class);
        }
    }
}
