package org.cog4j.metrics.behaviour;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.rng.sampling.ArraySampler;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Parallel;

/** Splits a panel in two, and pairs the halves' shares of yes for each stimulus. */
final class Halves {
    private final Panel panel;

    /** For every 64 people, a bit each by stimulus. Empty if the table is sparse, or has shares of repeated answers. */
    private final long[][] answered;

    private final long[][] saidYes;

    Halves(Panel panel) {
        this.panel = panel;
        int stimuli = panel.raters.length;
        boolean dense = 4 * IntStream.of(panel.raters).asLongStream().sum() > (long) stimuli * panel.people();
        answered = new long[dense && !panel.hasRepeats ? (panel.people() + 63) / 64 : 0][stimuli];
        saidYes = new long[answered.length][stimuli];
        Parallel.forEach(answered.length, word -> {
            for (int p = 64 * word; p < Math.min(panel.people(), 64 * word + 64); p++) {
                for (int i = 0; i < panel.stimuli[p].length; i++) {
                    answered[word][panel.stimuli[p][i]] |= 1L << p;
                    saidYes[word][panel.stimuli[p][i]] |= (panel.firstAnswers[p][i] ? 1L : 0L) << p;
                }
            }
        });
    }

    /** Puts people in a random order. A stimulus's first half is the first half of its own raters in that order. */
    Pairs random(Seed seed) {
        int[] order = ArraySampler.shuffle(
                seed.generator(), IntStream.range(0, panel.people()).toArray());
        int[] counts = new int[panel.raters.length];
        Arrays.setAll(counts, stimulus -> panel.raters[stimulus] / 2);
        return againstTheRest(answered.length > 0 ? sumsByBits(order, counts) : sumsByTrials(order, counts), counts);
    }

    double[] sumsByTrials(int[] order, int[] counts) {
        int[] room = counts.clone();
        double[] sums = new double[room.length];
        long left = IntStream.of(room).asLongStream().sum();
        for (int next = 0; left > 0; next++) {
            int[] stimuli = panel.stimuli[order[next]];
            double[] answers = panel.answers[order[next]];
            for (int i = 0; i < stimuli.length; i++) {
                if (room[stimuli[i]] > 0) {
                    room[stimuli[i]]--;
                    sums[stimuli[i]] += answers[i];
                    left--;
                }
            }
        }
        return sums;
    }

    /** The same sums: takes the first half of all people at once, then moves the cut for each stimulus that has gaps. */
    double[] sumsByBits(int[] order, int[] counts) {
        long[] half = new long[answered.length];
        for (int i = 0; i < order.length / 2; i++) {
            half[order[i] / 64] |= 1L << order[i];
        }
        int[] taken = new int[counts.length];
        int[] yeses = new int[counts.length];
        for (int word = 0; word < half.length; word++) {
            count(answered[word], half[word], taken);
            count(saidYes[word], half[word], yeses);
        }
        double[] sums = new double[counts.length];
        for (int s = 0; s < sums.length; s++) {
            int step = taken[s] < counts[s] ? 1 : -1;
            for (int at = order.length / 2 + Math.min(step, 0); taken[s] != counts[s]; at += step) {
                int p = order[at];
                taken[s] += step * (int) ((answered[p / 64][s] >>> p) & 1);
                yeses[s] += step * (int) ((saidYes[p / 64][s] >>> p) & 1);
            }
            sums[s] = yeses[s];
        }
        return sums;
    }

    private static void count(long[] people, long chosen, int[] counts) {
        for (int s = 0; s < counts.length; s++) {
            counts[s] += Long.bitCount(people[s] & chosen);
        }
    }

    Pairs oddAgainstEven() {
        int[] counts = new int[panel.raters.length];
        double[] sums = new double[counts.length];
        for (int p = 0; p < panel.people(); p += 2) {
            for (int i = 0; i < panel.stimuli[p].length; i++) {
                counts[panel.stimuli[p][i]]++;
                sums[panel.stimuli[p][i]] += panel.answers[p][i];
            }
        }
        return againstTheRest(sums, counts);
    }

    private Pairs againstTheRest(double[] sums, int[] counts) {
        Pairs halves = new Pairs();
        for (int s = 0; s < sums.length; s++) {
            if (counts[s] > 0 && counts[s] < panel.raters[s]) {
                halves.add(sums[s] / counts[s], (panel.sums[s] - sums[s]) / (panel.raters[s] - counts[s]));
            }
        }
        return halves;
    }
}
