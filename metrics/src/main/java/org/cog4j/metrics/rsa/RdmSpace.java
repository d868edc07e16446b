package org.cog4j.metrics.rsa;

import java.util.List;
import java.util.function.UnaryOperator;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.work.Parallel;
import org.jspecify.annotations.Nullable;

/** A comparator on a sample of pairs. It makes the vectors that can be compared with each other. */
final class RdmSpace {
    final RdmComparator comparator;
    final PairSample pairs;
    private final @Nullable ConditionCovariance covariance;
    /** Maps y to M·y, where xᵀ·M·y is the inner product. */
    private final UnaryOperator<double[]> metric;

    private final @Nullable IndependentNoise centring;

    private RdmSpace(RdmComparator comparator, PairSample pairs, @Nullable ConditionCovariance covariance) {
        this.comparator = comparator;
        this.pairs = pairs;
        this.covariance = covariance;
        this.centring = comparator == RdmComparator.BURES ? new IndependentNoise(pairs.once()) : null;
        if (!comparator.isWhitened()) {
            metric = pairs::weigh;
        } else if (covariance == null) {
            metric = new IndependentNoise(pairs)::whiten;
        } else {
            metric = new CorrelatedNoise(pairs, covariance)::whiten;
        }
    }

    /** Returns the space of all retained pairs. */
    static RdmSpace of(RdmComparator comparator, RetainedPairs pairs, @Nullable ConditionCovariance covariance) {
        return new RdmSpace(comparator, new PairSample(pairs, Draw.once(pairs.conditions())), covariance);
    }

    /** Returns the space of a sample from this one, which must be that of all retained pairs. */
    RdmSpace on(PairSample sample) {
        return sample.isWhole() ? this : new RdmSpace(comparator, sample, covariance);
    }

    /** Returns the space in which mixtures are fitted. */
    RdmSpace linear() {
        return comparator.linear() == comparator ? this : new RdmSpace(comparator.linear(), pairs, covariance);
    }

    /** Takes over an array with a value for each pair of the sample. */
    RdmVector vector(double[] values) {
        return switch (comparator) {
            case COSINE, CORR, COSINE_COV, CORR_COV -> LinearVector.of(this, values);
            case SPEARMAN, RHO_A -> LinearVector.of(this, Ranks.of(values, pairs));
            case TAU_A, TAU_B -> new KendallVector(this, Ranks.of(values, pairs));
            case BURES -> new BuresVector(this, values);
        };
    }

    /** Prepares RDMs on all cores, in the space of all retained pairs. */
    RdmVector[] vectors(List<Rdm> rdms) {
        RdmVector[] vectors = new RdmVector[rdms.size()];
        Parallel.forEach(
                vectors.length, i -> vectors[i] = vector(pairs.retained().of(rdms.get(i))));
        return vectors;
    }

    /** Restricts a vector of all retained pairs to this sample. */
    RdmVector restrict(RdmVector whole) {
        return pairs.isWhole() ? whole : whole.on(this);
    }

    double[] dual(double[] values) {
        return metric.apply(values);
    }

    /** Returns −D/2, doubly centred, with each of the sample's conditions once. */
    double[][] secondMoment(double[] values) {
        return (centring == null ? new IndependentNoise(pairs.once()) : centring).secondMoment(values);
    }
}
