package org.cog4j.metrics.rsa;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Scores fixed models and the ceiling's lower bound on a bootstrap sample, from one table of {@link Cosines}. */
final class CosineSample {
    /** The table of subjects grows with their square, and beyond this number costs more than pooling them. */
    private static final int MOST_SUBJECTS = 100;

    /** A pool of unit vectors with a smaller squared length is mostly rounding. */
    private static final double LEAST_POOL = 1e-3;

    private CosineSample() {}

    /** Gives nothing where the sample must be scored vector by vector. */
    static Optional<Scores> score(List<RdmVector> models, Subjects data, PairSample pairs, int[] copies) {
        int[] present = Draw.present(copies);
        if (!Cosines.serve(data.space.comparator) || present.length > MOST_SUBJECTS) {
            return Optional.empty();
        }
        // With the root of a pair's weight on both sides, plain products are the weighted ones.
        double[] roots = new double[pairs.size()];
        for (int k = 0; k < roots.length; k++) {
            roots[k] = Math.sqrt(pairs.weight(k));
        }
        Cosines.Reader reader = (vector, from, length, target) -> {
            if (vector == Cosines.Reader.CONSTANT) {
                System.arraycopy(roots, from, target, 0, length);
                return;
            }
            double[] whole = (vector < models.size()
                            ? models.get(vector)
                            : data.vector(present[vector - models.size()]))
                    .standard();
            for (int k = 0; k < length; k++) {
                target[k] = roots[from + k] * whole[pairs.index(from + k)];
            }
        };
        Cosines cosines = new Cosines(data.space.comparator, reader, models.size(), present.length, pairs.size(), true);
        Scores scores = new Scores(models.size(), copies.length);
        for (int i = 0; i < present.length; i++) {
            double[] ofModels = cosines.ofModels(i);
            for (int m = 0; m < ofModels.length; m++) {
                scores.rows[m][present[i]] = ofModels[m];
            }
        }
        if (present.length > 1) {
            againstOthers(cosines, present, copies, scores.rows[scores.lower()]);
        }
        return Arrays.stream(scores.means(copies)).anyMatch(Double::isNaN) ? Optional.empty() : Optional.of(scores);
    }

    /** The pool p of unit vectors less c copies of u has the product p·u − c with u, and the square p·p − 2c·p·u + c². */
    private static void againstOthers(Cosines cosines, int[] present, int[] copies, double[] scores) {
        double[] withPool = new double[present.length];
        double square = 0;
        for (int i = 0; i < present.length; i++) {
            for (int j = 0; j < present.length; j++) {
                withPool[i] += copies[present[j]] * (i == j ? 1 : cosines.ofData(i, j));
            }
            square += copies[present[i]] * withPool[i];
        }
        for (int i = 0; i < present.length; i++) {
            double c = copies[present[i]];
            double others = square - 2 * c * withPool[i] + c * c;
            scores[present[i]] = others > LEAST_POOL ? (withPool[i] - c) / Math.sqrt(others) : Double.NaN;
        }
    }
}
