package org.cog4j.metrics.rsa;

/** An RDM on a sample of pairs, ranked or normalised once for one comparator, however often it is then compared. */
sealed interface RdmVector permits LinearVector, KendallVector, BuresVector {
    /** Scores this model against data from the same {@link RdmSpace}. */
    double similarity(RdmVector data);

    /** Returns the values, centred or ranked where the comparator does that. They must not be changed. */
    double[] standard();

    /** Returns the factor by which {@link #standard} enters a pool, so that all subjects count alike. */
    double poolWeight();

    /** Returns this vector of all retained pairs on a sample of them. Nothing is sorted again. */
    RdmVector on(RdmSpace sample);
}
