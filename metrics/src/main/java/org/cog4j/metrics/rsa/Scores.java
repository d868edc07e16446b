package org.cog4j.metrics.rsa;

import java.util.Arrays;
import java.util.List;
import org.cog4j.core.matrix.Vectors;

/** Each subject's scores: a row for each model, and then for the ceiling's two bounds. Rows that nobody set are zero. */
final class Scores {
    /** How much of the ceiling is wanted. */
    enum Bounds {
        NONE,
        LOWER,
        BOTH
    }

    final double[][] rows;

    Scores(int models, int subjects) {
        rows = new double[models + 2][subjects];
    }

    static Scores mean(List<Scores> parts) {
        Scores mean = new Scores(parts.get(0).lower(), parts.get(0).rows[0].length);
        for (int row = 0; row < mean.rows.length; row++) {
            double[] sums = mean.rows[row];
            for (Scores part : parts) {
                Vectors.addScaled(part.rows[row], 1, sums);
            }
            Arrays.setAll(sums, s -> sums[s] / parts.size());
        }
        return mean;
    }

    /** Returns the index of the lower bound's row, which is also the number of models. */
    int lower() {
        return rows.length - 2;
    }

    int upper() {
        return rows.length - 1;
    }

    /** Adds the scores of some subjects to those of others. */
    void add(int row, double[] scores) {
        Vectors.addScaled(scores, 1, rows[row]);
    }

    /** Returns each row's mean over the copies of the subjects. */
    double[] means(int[] copies) {
        return Arrays.stream(rows).mapToDouble(row -> Draw.mean(row, copies)).toArray();
    }

    double[] means() {
        return means(Draw.once(rows[0].length));
    }
}
