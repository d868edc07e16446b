package org.cog4j.metrics.behaviour;

import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.interval.BinomialConfidenceInterval;
import org.cog4j.core.choice.Answer;
import org.cog4j.core.choice.Trials;

/** Counts the four outcomes of answered trials whose true answer is known. */
final class Tally {
    static final String NO_TRUTH = "no answered trial has a true answer";

    private static final NormalDistribution NORMAL = NormalDistribution.of(0, 1);

    private int hits;
    private int misses;
    private int falseAlarms;
    private int rejections;

    static Tally[] perParticipant(Trials trials) {
        Tally[] tallies =
                Stream.generate(Tally::new).limit(trials.participants().size()).toArray(Tally[]::new);
        for (int trial = 0; trial < trials.size(); trial++) {
            Answer response = trials.response(trial);
            Answer truth = trials.truth(trials.stimulusOf(trial));
            if (response != Answer.NONE && truth != Answer.NONE) {
                tallies[trials.participantOf(trial)].add(response == Answer.YES ? 1 : 0, truth == Answer.YES ? 1 : 0);
            }
        }
        return tallies;
    }

    private void add(int yes, int signal) {
        hits += yes & signal;
        misses += (1 - yes) & signal;
        falseAlarms += yes & (1 - signal);
        rejections += (1 - yes) & (1 - signal);
    }

    private int correct() {
        return hits + rejections;
    }

    private int total() {
        return hits + misses + falseAlarms + rejections;
    }

    static Estimate wilson(int correct, int total) {
        if (total == 0) {
            return Estimate.undefined(NO_TRUTH);
        }
        var interval = BinomialConfidenceInterval.WILSON_SCORE.fromErrorRate(total, correct, Interval.ALPHA);
        return Estimate.of((double) correct / total)
                .within(interval.getLowerBound(), interval.getUpperBound())
                .limitedTo(0, 1);
    }

    Performance performance() {
        Estimate accuracy = wilson(correct(), total());
        if (hits + misses == 0 || falseAlarms + rejections == 0) {
            Estimate none = Estimate.undefined(total() == 0 ? NO_TRUTH : "the true answer is the same on all trials");
            return new Performance(total(), accuracy, accuracy, none, none);
        }
        double zHit = z(hits, hits + misses);
        double zFalseAlarm = z(falseAlarms, falseAlarms + rejections);
        return new Performance(
                total(),
                accuracy,
                accuracy,
                Estimate.of(zHit - zFalseAlarm),
                Estimate.of(0 - (zHit + zFalseAlarm) / 2));
    }

    private static double z(int count, int total) {
        return NORMAL.inverseCumulativeProbability(Math.max(0.5, Math.min(total - 0.5, count)) / total);
    }
}
