package org.cog4j.metrics.rsa;

import org.cog4j.core.work.Parallel;

/**
 * The range in which the true model's score is expected, given how much the subjects differ. RDMs are pooled by
 * averaging them at unit length (cosine), as z-scores (corr) or as ranks.
 *
 * @param lower the mean score of each subject against the pool of the others
 * @param upper the mean score of each subject against the pool of all
 */
public record NoiseCeiling(double lower, double upper) {
    static NoiseCeiling of(RdmComparator comparator, RdmVector[] subjects) {
        double[] pool = RdmVector.pool(subjects);
        RdmVector everyone = RdmVector.of(comparator, pool.clone());
        double[] lower = new double[subjects.length];
        double[] upper = new double[subjects.length];
        Parallel.forEach(subjects.length, s -> {
            lower[s] = subjects[s].othersIn(pool).similarity(subjects[s]);
            upper[s] = everyone.similarity(subjects[s]);
        });
        return new NoiseCeiling(Moments.mean(lower), Moments.mean(upper));
    }
}
