package org.cog4j.models.embedding;

import java.util.Arrays;
import java.util.BitSet;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.triplet.Triplets;

/** Trials as a model sees them: only an object that some trial shows has a row. */
final class Choices {
    final Triplets trials;

    /** The id of each row's object. */
    final int[] shown;

    /** The row of each id, or −1. */
    final int[] rowOf;

    /** Tells these trials from others, for checkpoints. */
    final long digest;

    Choices(Triplets trials) {
        if (trials.size() == 0) {
            throw new InvalidInputException("there are no trials to fit");
        }
        this.trials = trials;
        BitSet ids = new BitSet();
        long hash = 0;
        for (int trial = 0; trial < trials.size(); trial++) {
            ids.set(trials.first(trial));
            ids.set(trials.second(trial));
            ids.set(trials.odd(trial));
            hash = (hash * 31 + trials.triple(trial)) * 31 + trials.odd(trial);
        }
        digest = hash;
        shown = ids.stream().toArray();
        rowOf = new int[trials.objects().size()];
        Arrays.fill(rowOf, -1);
        for (int row = 0; row < shown.length; row++) {
            rowOf[shown[row]] = row;
        }
    }

    int size() {
        return trials.size();
    }

    /** Whether there are under 90 trials for each object. */
    boolean areFew() {
        return size() < 90L * rows();
    }

    InvalidInputException tooFew(String symptom, String otherCause) {
        return new InvalidInputException(symptom + ": " + size() + " trials among " + rows()
                + " objects are too few or too inconsistent" + otherCause + "; a guided embedding needs fewer trials");
    }

    int rows() {
        return shown.length;
    }
}
