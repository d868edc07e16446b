package org.cog4j.metrics.rsa.internal.distance;

import java.util.Locale;

/** The six dissimilarities. */
public enum Measure {
    EUCLIDEAN,
    CORRELATION,
    MAHALANOBIS,
    CROSSNOBIS,
    POISSON,
    POISSON_CV;

    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public boolean isCrossValidated() {
        return this == CROSSNOBIS || this == POISSON_CV;
    }

    public boolean takesNoise() {
        return this == MAHALANOBIS || this == CROSSNOBIS;
    }

    public boolean isPoisson() {
        return this == POISSON || this == POISSON_CV;
    }
}
