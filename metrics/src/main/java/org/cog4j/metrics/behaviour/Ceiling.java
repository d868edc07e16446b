package org.cog4j.metrics.behaviour;

import java.util.stream.IntStream;
import org.apache.commons.rng.sampling.ArraySampler;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Parallel;

/**
 * How reliable the share of people who say yes is, on the stimuli that two or more answered.
 *
 * @param splitHalf r, the correlation between the shares in two halves of the people: the mean over 200 random splits.
 *     Where people saw different stimuli, each stimulus's own raters are halved. A good model can exceed it.
 * @param oddEven the same for the one split of the first, third, … participant against the second, fourth, …
 * @param reliability 2r/(1 + r), by Spearman and Brown: the correlation expected with a second group of the same size
 * @param upperBound the square root of the reliability: the correlation with the shares of all raters that a model is
 *     expected to reach if it knows the population's shares exactly. This is the bound on {@link ModelAgreement#r}.
 */
public record Ceiling(Estimate splitHalf, Estimate oddEven, Estimate reliability, Estimate upperBound) {
    private static final int SPLITS = 200;
    private static final String TOO_FEW = "fewer than three stimuli were answered by two or more people";
    private static final String CONSTANT = "in one half of the people, all stimuli have the same share of yes";

    static Ceiling of(Panel panel, Seed seed) {
        double[] splits = new double[SPLITS];
        Parallel.forEach(
                SPLITS, i -> splits[i] = randomHalves(panel, seed.derive(i)).correlation());
        boolean tooFew = IntStream.of(panel.raters).filter(count -> count > 1).count() < Pairs.FEWEST;
        Estimate splitHalf = Estimate.orElse(Inference.average(splits), tooFew ? TOO_FEW : CONSTANT);
        Estimate oddEven = oddAgainstEven(panel)
                .correlation("odd and even participants share fewer than three stimuli", CONSTANT, CONSTANT);
        if (!splitHalf.isDefined() || splitHalf.value() <= 0) {
            Estimate none =
                    splitHalf.isDefined() ? Estimate.undefined("the halves do not correlate positively") : splitHalf;
            return new Ceiling(splitHalf, oddEven, none, none);
        }
        double reliability = 2 * splitHalf.value() / (1 + splitHalf.value());
        return new Ceiling(splitHalf, oddEven, Estimate.of(reliability), Estimate.of(Math.sqrt(reliability)));
    }

    /** Takes people in a random order, and each one's answers into the first half while that has room for them. */
    private static Pairs randomHalves(Panel panel, Seed seed) {
        int[] room = IntStream.of(panel.raters).map(count -> count / 2).toArray();
        int[] counts = room.clone();
        double[] sums = new double[room.length];
        long left = IntStream.of(room).asLongStream().sum();
        int[] order = ArraySampler.shuffle(
                seed.generator(), IntStream.range(0, panel.people()).toArray());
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
        return againstTheRest(panel, sums, counts);
    }

    private static Pairs oddAgainstEven(Panel panel) {
        int[] counts = new int[panel.raters.length];
        double[] sums = new double[counts.length];
        for (int p = 0; p < panel.people(); p += 2) {
            for (int i = 0; i < panel.stimuli[p].length; i++) {
                counts[panel.stimuli[p][i]]++;
                sums[panel.stimuli[p][i]] += panel.answers[p][i];
            }
        }
        return againstTheRest(panel, sums, counts);
    }

    private static Pairs againstTheRest(Panel panel, double[] sums, int[] counts) {
        Pairs halves = new Pairs();
        for (int s = 0; s < sums.length; s++) {
            if (counts[s] > 0 && counts[s] < panel.raters[s]) {
                halves.add(sums[s] / counts[s], (panel.sums[s] - sums[s]) / (panel.raters[s] - counts[s]));
            }
        }
        return halves;
    }
}
