package org.cog4j.metrics.behaviour;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.cog4j.core.choice.Answer;
import org.cog4j.core.choice.Trials;

/**
 * The change in accuracy per unit of a numeric condition, by least squares, with a t interval and a two-sided t-test.
 *
 * @param design what the test takes to be independent
 */
public record Slope(String condition, Design design, Estimate estimate) {
    /** How the levels were spread over the participants. */
    public enum Design {
        /** One participant or model: being right is regressed on the level, over trials. */
        TRIALS,
        /** Most participants saw several levels: the mean of their own slopes is tested. */
        WITHIN_PARTICIPANTS,
        /** Most saw one level, as in Conwell, Doshi and Alvarez: their accuracies are regressed on their levels. */
        BETWEEN_PARTICIPANTS
    }

    /**
     * Takes the answered trials that have a true answer and a level.
     *
     * @throws org.cog4j.core.io.InvalidInputException if there is no such condition, or it is not numeric
     */
    public static Slope of(Trials trials, String condition) {
        double[] levels = trials.levels(condition);
        List<Pairs> all =
                Stream.generate(Pairs::new).limit(trials.participants().size()).toList();
        for (int trial = 0; trial < trials.size(); trial++) {
            Answer response = trials.response(trial);
            Answer truth = trials.truth(trials.stimulusOf(trial));
            if (response != Answer.NONE && truth != Answer.NONE) {
                all.get(trials.participantOf(trial)).add(levels[trial], response == truth ? 1 : 0);
            }
        }
        List<Pairs> each = all.stream().filter(pairs -> pairs.count() > 0).toList();
        if (each.size() <= 1) {
            return new Slope(
                    condition,
                    Design.TRIALS,
                    each.isEmpty() ? Estimate.undefined(Tally.NO_TRUTH) : regress(each.get(0), condition));
        }
        double[] slopes = each.stream().mapToDouble(Pairs::slope).toArray();
        if (2 * Arrays.stream(slopes).filter(Double::isFinite).count() > slopes.length) {
            return new Slope(condition, Design.WITHIN_PARTICIPANTS, Inference.testedMean(slopes, oneLevel(condition)));
        }
        Pairs means = new Pairs();
        each.forEach(pairs -> means.add(pairs.meanX(), pairs.meanY()));
        return new Slope(condition, Design.BETWEEN_PARTICIPANTS, regress(means, condition));
    }

    private static Estimate regress(Pairs pairs, String condition) {
        return Double.isNaN(pairs.slope())
                ? Estimate.undefined(oneLevel(condition))
                : Inference.student(pairs.slope(), pairs.slopeError(), pairs.count() - 2);
    }

    private static String oneLevel(String condition) {
        return "'" + condition + "' has only one level";
    }
}
