package org.cog4j.metrics.rsa;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/** How many copies of each subject and each condition a sample holds. */
@SuppressWarnings("ArrayRecordComponent")
record Draw(int[] subjects, int[] conditions) {
    /** Returns the data as they are. */
    static Draw whole(int subjects, int conditions) {
        return new Draw(once(subjects), once(conditions));
    }

    static int[] once(int items) {
        int[] copies = new int[items];
        Arrays.fill(copies, 1);
        return copies;
    }

    /** Counts how often each of n items comes up in n draws with replacement. */
    static int[] withReplacement(int items, UniformRandomProvider random) {
        int[] copies = new int[items];
        for (int i = 0; i < items; i++) {
            copies[random.nextInt(items)]++;
        }
        return copies;
    }

    /** Returns the items that were drawn at all. */
    static int[] present(int[] copies) {
        return IntStream.range(0, copies.length).filter(i -> copies[i] > 0).toArray();
    }

    /** Returns the mean of a value per item over the copies. */
    static double mean(double[] values, int[] copies) {
        double sum = 0;
        int count = 0;
        for (int i = 0; i < copies.length; i++) {
            sum += copies[i] * values[i];
            count += copies[i];
        }
        return sum / count;
    }
}
