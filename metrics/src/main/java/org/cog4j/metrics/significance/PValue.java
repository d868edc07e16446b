package org.cog4j.metrics.significance;

/** The result of one test in a family, before and after a {@link Correction}. */
public record PValue(double uncorrected, double corrected) {}
