package org.cog4j.metrics.behaviour;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.cog4j.core.choice.Answer;
import org.cog4j.core.choice.Trials;

/** Each participant's share of yes for each stimulus that they answered. Its size is that of the trials, however sparse. */
final class Panel {
    /** For each participant, the stimuli answered, in ascending order. */
    final int[][] stimuli;

    /** For each of those, the share of yes among its showings. */
    final double[][] answers;

    /** For each of those, whether the first answer was yes. */
    final boolean[][] firstAnswers;

    /** For each stimulus, the number of participants who answered it. */
    final int[] raters;

    /** For each stimulus, the sum of their answers. */
    final double[] sums;

    /** Whether anyone answered a stimulus twice. */
    final boolean hasRepeats;

    Panel(Trials trials) {
        int people = trials.participants().size();
        stimuli = new int[people][];
        answers = new double[people][];
        firstAnswers = new boolean[people][];
        raters = new int[trials.stimuli().size()];
        sums = new double[raters.length];
        int[] showings = new int[raters.length];
        int[] yeses = new int[raters.length];
        boolean[] first = new boolean[raters.length];
        int[][] responses = responsesOfEach(trials);
        for (int p = 0; p < people; p++) {
            int[] seen = new int[responses[p].length];
            int count = 0;
            for (int response : responses[p]) {
                int stimulus = response >> 1;
                if (showings[stimulus]++ == 0) {
                    seen[count++] = stimulus;
                    first[stimulus] = (response & 1) == 1;
                }
                yeses[stimulus] += response & 1;
            }
            stimuli[p] = ascending(Arrays.copyOf(seen, count), showings);
            answers[p] = new double[count];
            firstAnswers[p] = new boolean[count];
            for (int i = 0; i < count; i++) {
                int stimulus = stimuli[p][i];
                answers[p][i] = (double) yeses[stimulus] / showings[stimulus];
                firstAnswers[p][i] = first[stimulus];
                raters[stimulus]++;
                sums[stimulus] += answers[p][i];
                showings[stimulus] = 0;
                yeses[stimulus] = 0;
            }
        }
        hasRepeats = IntStream.range(0, people).anyMatch(p -> stimuli[p].length < responses[p].length);
    }

    /** Returns each participant's answered trials in order, as twice the stimulus plus 1 for yes. */
    private static int[][] responsesOfEach(Trials trials) {
        int[] counts = new int[trials.participants().size()];
        for (int trial = 0; trial < trials.size(); trial++) {
            counts[trials.participantOf(trial)] += trials.response(trial) == Answer.NONE ? 0 : 1;
        }
        int[][] responses = Arrays.stream(counts).mapToObj(int[]::new).toArray(int[][]::new);
        for (int trial = trials.size() - 1; trial >= 0; trial--) {
            Answer response = trials.response(trial);
            if (response != Answer.NONE) {
                int p = trials.participantOf(trial);
                responses[p][--counts[p]] = 2 * trials.stimulusOf(trial) + (response == Answer.YES ? 1 : 0);
            }
        }
        return responses;
    }

    /** Where a participant saw a good part of the stimuli, a scan of all is quicker than a sort. */
    private static int[] ascending(int[] seen, int[] showings) {
        if (16L * seen.length < showings.length) {
            Arrays.sort(seen);
            return seen;
        }
        for (int stimulus = 0, count = 0; count < seen.length; stimulus++) {
            if (showings[stimulus] > 0) {
                seen[count++] = stimulus;
            }
        }
        return seen;
    }

    int people() {
        return stimuli.length;
    }

    /** Returns the mean answer to each stimulus, in which each person counts once; NaN if nobody answered. */
    double[] shares() {
        double[] shares = new double[sums.length];
        Arrays.setAll(shares, stimulus -> sums[stimulus] / raters[stimulus]);
        return shares;
    }

    /** Returns the others' mean answer to each of a participant's stimuli; NaN if nobody else answered it. */
    double[] others(int participant) {
        double[] means = new double[stimuli[participant].length];
        for (int i = 0; i < means.length; i++) {
            int stimulus = stimuli[participant][i];
            means[i] = raters[stimulus] == 1
                    ? Double.NaN
                    : (sums[stimulus] - answers[participant][i]) / (raters[stimulus] - 1);
        }
        return means;
    }

    /** Picks the values of a participant's stimuli from those of all stimuli. */
    double[] seenBy(int participant, double[] values) {
        double[] seen = new double[stimuli[participant].length];
        for (int i = 0; i < seen.length; i++) {
            seen[i] = values[stimuli[participant][i]];
        }
        return seen;
    }
}
