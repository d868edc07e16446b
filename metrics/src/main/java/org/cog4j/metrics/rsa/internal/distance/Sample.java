package org.cog4j.metrics.rsa.internal.distance;

import org.cog4j.core.matrix.Rows;
import org.cog4j.core.matrix.Vectors;

/** Observations with their design. */
record Sample(Rows values, Design design) {
    /** Returns the mean pattern of each condition. */
    Rows means() {
        return Views.means(values, design.members);
    }

    /** Names the first observation that holds NaN or infinity. */
    void requireFinite() {
        forEachMissing((row, channel) -> {
            throw design.observationFault(
                    row,
                    "is missing (NaN) in channel " + (channel + 1)
                            + "; the unbalanced estimator (--unbalanced) leaves out missing values");
        });
    }

    /** Refuses a condition's product that is not finite. Looking for the cause only then saves a pass over sound data. */
    void requireFinite(int condition, double product) {
        if (!Double.isFinite(product * values.columns())) {
            throw design.conditionFault(condition, "has values too large to be squared");
        }
    }

    /** Counts the NaNs in each channel, and refuses infinity. */
    int[] missingPerChannel() {
        int[] missing = new int[values.columns()];
        forEachMissing((row, channel) -> missing[channel]++);
        return missing;
    }

    private interface Place {
        void at(int row, int channel);
    }

    private void forEachMissing(Place missing) {
        double[] row = new double[values.columns()];
        for (int i = 0; i < values.rows(); i++) {
            values.copyRow(i, 0, row.length, row);
            if (Double.isFinite(Vectors.dot(row, row))) {
                continue;
            }
            for (int k = 0; k < row.length; k++) {
                if (Double.isNaN(row[k])) {
                    missing.at(i, k);
                } else if (Double.isInfinite(row[k])) {
                    throw design.observationFault(i, "is infinite in channel " + (k + 1));
                }
            }
        }
    }
}
