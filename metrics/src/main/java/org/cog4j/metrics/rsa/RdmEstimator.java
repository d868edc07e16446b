package org.cog4j.metrics.rsa;

import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.io.InvalidInputException;

/**
 * Turns K patterns of P channels into an RDM, in double precision. The estimators here take K²·P time on all cores and
 * K² memory, and never copy the patterns. Identical patterns are exactly 0 apart, and distances that are equal between
 * patterns of small whole numbers stay exactly equal, which matters to the rank comparators.
 */
@FunctionalInterface
public interface RdmEstimator {
    /**
     * Returns an RDM with the patterns' labels.
     *
     * @throws InvalidInputException naming a pattern that holds NaN or infinity, or whose distances are undefined
     */
    Rdm estimate(Patterns patterns);

    /** One minus Pearson's correlation across channels, from 0 to 2. It is undefined for a constant pattern. */
    static RdmEstimator correlation() {
        return CorrelationDistance::estimate;
    }

    /** The <em>squared</em> Euclidean distance divided by the number of channels, δ·δ/P, as in rsatoolbox. */
    static RdmEstimator euclidean() {
        return EuclideanDistance::estimate;
    }
}
