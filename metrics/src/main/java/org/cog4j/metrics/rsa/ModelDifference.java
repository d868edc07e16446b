package org.cog4j.metrics.rsa;

import java.util.Optional;
import org.cog4j.metrics.significance.PValue;

/**
 * A test of whether two models score differently. Its p-values are corrected for the number of pairs of models.
 *
 * @param first the index of one model in {@link Evaluation#models}
 * @param second the index of a later one
 * @param difference the first's score less the second's
 * @param p from a paired, two-sided t-test
 * @param permutation from swapping the two models' scores within subjects, if permutations were asked for, there are
 *     several subjects and nothing is cross-validated
 */
public record ModelDifference(
        int first, int second, double difference, double standardError, PValue p, Optional<PValue> permutation) {}
