package org.cog4j.metrics.rsa;

/** How an {@linkplain RdmEstimator#withUnbalanced unbalanced} estimator weighs pairs of observations with gaps. */
public enum PairWeighting {
    /** By the number of channels that both observations have. */
    NUMBER,
    /** All pairs alike. */
    EQUAL
}
