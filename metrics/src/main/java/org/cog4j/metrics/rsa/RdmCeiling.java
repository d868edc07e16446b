package org.cog4j.metrics.rsa;

/**
 * The range in which the true model's score is expected, given how much the subjects differ. RDMs are pooled by
 * averaging them at unit length (the cosines and Bures), as z-scores (the correlations) or as ranks. Under
 * cross-validation both bounds are scored on the test conditions, and the others are the training subjects.
 *
 * @param lower the mean score of each subject against the pool of the others
 * @param upper the mean score of each subject against the pool of all
 */
public record RdmCeiling(double lower, double upper) {}
