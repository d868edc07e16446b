package org.cog4j.metrics.rsa;

import java.util.Arrays;
import java.util.BitSet;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.io.InvalidInputException;

/** The pairs of conditions that every subject has. All scores of one evaluation rest on just these. */
final class RetainedPairs {
    static final int FEWEST = 3;

    private final Labels labels;
    private final BitSet missing = new BitSet();
    private final int count;

    RetainedPairs(Rdms data) {
        labels = data.labels();
        int all = data.get(0).pairs();
        for (Rdm subject : data) {
            for (int pair = 0; pair < all; pair++) {
                if (Double.isNaN(subject.pair(pair))) {
                    missing.set(pair);
                }
            }
        }
        count = all - missing.cardinality();
        if (count < FEWEST) {
            throw new InvalidInputException("comparing RDMs needs at least " + FEWEST + " pairs of conditions, but "
                    + (missing.isEmpty()
                            ? "the data have only " + all
                            : "only " + count + " of " + all + " are present (not NaN) in every RDM of the data"));
        }
    }

    int count() {
        return count;
    }

    int conditions() {
        return labels.size();
    }

    /** Returns a new array of an RDM's values at these pairs. */
    double[] of(Rdm rdm) {
        double[] values = new double[count];
        for (int i = 0, pair = 0, kept = 0; i < conditions(); i++) {
            for (int j = i + 1; j < conditions(); j++, pair++) {
                if (missing.get(pair)) {
                    continue;
                }
                if (Double.isNaN(rdm.pair(pair))) {
                    throw new InvalidInputException("the model '" + rdm.name() + "' has no dissimilarity (NaN) for '"
                            + labels.get(i) + "' and '" + labels.get(j) + "', which the data have; to leave a pair out"
                            + " of all scores, make it NaN in the data");
                }
                values[kept++] = rdm.pair(pair);
            }
        }
        return values;
    }

    /**
     * Returns the indices, among the retained pairs, of the pairs in a sample that holds each condition some number of
     * times. A condition and its own copy make no pair.
     */
    int[] inSample(int[] copies) {
        int[] indices = new int[count + missing.cardinality()];
        int size = 0;
        for (int i = 0, pair = 0, kept = 0; i < conditions(); i++) {
            for (int j = i + 1; j < conditions(); j++, pair++) {
                if (!missing.get(pair)) {
                    int times = copies[i] * copies[j];
                    Arrays.fill(indices, size, size + times, kept++);
                    size += times;
                }
            }
        }
        return Arrays.copyOf(indices, size);
    }
}
