package org.cog4j.metrics.rsa;

import java.util.BitSet;
import java.util.List;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.work.Parallel;

/** The pairs of conditions that all of some RDMs have. All scores of one evaluation rest on just these. */
final class RetainedPairs {
    static final int FEWEST = 3;

    private final Labels labels;
    private final BitSet missing = new BitSet();
    private final int count;

    RetainedPairs(List<Rdm> rdms, String owner) {
        labels = rdms.get(0).labels();
        int all = rdms.get(0).pairs();
        Parallel.map(rdms.size(), i -> gapsOf(rdms.get(i))).forEach(missing::or);
        count = all - missing.cardinality();
        if (count < FEWEST) {
            throw new InvalidInputException("comparing RDMs needs at least " + FEWEST + " pairs of conditions, but "
                    + (missing.isEmpty()
                            ? owner + " have only " + all
                            : "only " + count + " of " + all + " are present (not NaN) in every RDM of " + owner));
        }
    }

    private static BitSet gapsOf(Rdm rdm) {
        BitSet gaps = new BitSet();
        for (int pair = 0; pair < rdm.pairs(); pair++) {
            if (Double.isNaN(rdm.pair(pair))) {
                gaps.set(pair);
            }
        }
        return gaps;
    }

    int count() {
        return count;
    }

    int conditions() {
        return labels.size();
    }

    boolean isComplete() {
        return missing.isEmpty();
    }

    /** Takes an index into the whole upper triangle. */
    boolean lacks(int pair) {
        return missing.get(pair);
    }

    /** Refuses a model that lacks one of these pairs. */
    void requireIn(Rdm model) {
        BitSet gaps = gapsOf(model);
        gaps.andNot(missing);
        if (gaps.isEmpty()) {
            return;
        }
        int i = 0;
        int offset = gaps.nextSetBit(0);
        for (; offset >= conditions() - 1 - i; i++) {
            offset -= conditions() - 1 - i;
        }
        throw new InvalidInputException("the model '" + model.name() + "' has no dissimilarity (NaN) for '"
                + labels.get(i) + "' and '" + labels.get(i + 1 + offset) + "', which the data have; to leave a pair out"
                + " of all scores, make it NaN in the data");
    }

    /** Returns a new array of an RDM's values at these pairs. */
    double[] of(Rdm rdm) {
        return isComplete() ? rdm.upperTriangle() : of(rdm.upperTriangle());
    }

    /** Returns a new array of an upper triangle's values at these pairs. */
    double[] of(double[] upperTriangle) {
        if (isComplete()) {
            return upperTriangle.clone();
        }
        double[] values = new double[count];
        for (int kept = 0, pair = -1; kept < count; kept++) {
            pair = missing.nextClearBit(pair + 1);
            values[kept] = upperTriangle[pair];
        }
        return values;
    }
}
