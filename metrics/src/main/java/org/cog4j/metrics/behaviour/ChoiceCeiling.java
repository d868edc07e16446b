package org.cog4j.metrics.behaviour;

import java.util.stream.IntStream;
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
public record ChoiceCeiling(Estimate splitHalf, Estimate oddEven, Estimate reliability, Estimate upperBound) {
    private static final int SPLITS = 200;
    private static final String TOO_FEW = "fewer than three stimuli were answered by two or more people";
    private static final String CONSTANT = "in one half of the people, all stimuli have the same share of yes";

    static ChoiceCeiling of(Panel panel, Seed seed) {
        double[] splits = new double[SPLITS];
        Halves halves = new Halves(panel);
        Parallel.forEach(SPLITS, i -> splits[i] = halves.random(seed.derive(i)).correlation());
        boolean tooFew = IntStream.of(panel.raters).filter(count -> count > 1).count() < Pairs.FEWEST;
        Estimate splitHalf = Estimate.orElse(Inference.average(splits), tooFew ? TOO_FEW : CONSTANT);
        Estimate oddEven = halves.oddAgainstEven()
                .correlation("odd and even participants share fewer than three stimuli", CONSTANT, CONSTANT);
        if (!splitHalf.isDefined() || splitHalf.value() <= 0) {
            Estimate none =
                    splitHalf.isDefined() ? Estimate.undefined("the halves do not correlate positively") : splitHalf;
            return new ChoiceCeiling(splitHalf, oddEven, none, none);
        }
        double reliability = 2 * splitHalf.value() / (1 + splitHalf.value());
        return new ChoiceCeiling(splitHalf, oddEven, Estimate.of(reliability), Estimate.of(Math.sqrt(reliability)));
    }
}
