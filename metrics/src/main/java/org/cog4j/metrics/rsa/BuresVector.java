package org.cog4j.metrics.rsa;

import java.util.stream.IntStream;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.metrics.internal.Spectra;
import org.jspecify.annotations.Nullable;

/** A vector for the Bures similarity: the inner products of the conditions about their centre. */
final class BuresVector implements RdmVector {
    /** For an RDM of unit length, less is zero but for rounding. */
    private static final double LEAST_TRACE = 1e-13;

    private final LinearVector values;
    private final double[][] moment;
    private final double[] centre;
    private final double trace;
    private double @Nullable [][] factor;

    BuresVector(RdmSpace space, double[] given) {
        PairSample pairs = space.pairs;
        values = LinearVector.of(space, given);
        moment = space.secondMoment(values.standard());
        int size = moment.length;
        // Copies of a condition coincide, so they act as one point of greater mass.
        double count = IntStream.range(0, size).map(pairs::copies).sum();
        double[] mass = IntStream.range(0, size)
                .mapToDouble(i -> pairs.copies(i) / count)
                .toArray();
        double[] means = IntStream.range(0, size)
                .mapToDouble(i -> Vectors.dot(mass, moment[i]))
                .toArray();
        double overall = Vectors.dot(mass, means);
        centre = IntStream.range(0, size).mapToDouble(i -> Math.sqrt(mass[i])).toArray();
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                moment[i][j] = (moment[i][j] - means[i] - means[j] + overall) * centre[i] * centre[j] * poolWeight();
            }
        }
        trace = Spectra.trace(moment);
    }

    @Override
    public double similarity(RdmVector data) {
        BuresVector other = (BuresVector) data;
        if (trace < LEAST_TRACE || other.trace < LEAST_TRACE) {
            return 0;
        }
        // With A = FᵀF, the matrices √A·B·√A and F·B·Fᵀ have the same eigenvalues.
        double[][] root = factor();
        double[][] product = Matrices.multiplyByTranspose(Matrices.multiply(root, other.moment), root);
        return Spectra.traceOfRoot(product) / Math.sqrt(trace * other.trace);
    }

    /** Only a model needs one. */
    private synchronized double[][] factor() {
        if (factor == null) {
            factor = Spectra.factor(moment, centre);
        }
        return factor;
    }

    @Override
    public double[] standard() {
        return values.standard();
    }

    @Override
    public double poolWeight() {
        return values.poolWeight();
    }

    @Override
    public RdmVector on(RdmSpace sample) {
        return new BuresVector(sample, sample.pairs.pick(standard()));
    }
}
