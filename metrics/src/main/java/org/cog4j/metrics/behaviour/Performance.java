package org.cog4j.metrics.behaviour;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.cog4j.core.choice.Trials;

/**
 * How well one or more participants did, on the answered trials that have a true answer.
 *
 * <p>With the hit rate H and the false-alarm rate F, d′ = z(H) − z(F) and the criterion is −(z(H) + z(F))/2, positive
 * for a leaning to no. A rate of 0 or 1 among N trials becomes 1/(2N) or 1 − 1/(2N); no other rate is changed.
 *
 * @param trials the number of such trials
 * @param accuracy the share of them that are right, with Wilson's interval, which takes trials to be independent
 * @param meanAccuracy the mean of the participants' accuracies with its t interval; for one participant, {@code accuracy}
 * @param dPrime the mean over the participants who saw both true answers, with its t interval
 * @param criterion likewise
 */
public record Performance(int trials, Estimate accuracy, Estimate meanAccuracy, Estimate dPrime, Estimate criterion) {
    /** Scores people, or a model that {@link Trials#answeredBy} has made a participant, in one pass over the trials. */
    public static Performance of(Trials trials) {
        return pool(ofEach(trials));
    }

    /** Scores each participant, in the order of {@link Trials#participants}. */
    static List<Performance> ofEach(Trials trials) {
        return Arrays.stream(Tally.perParticipant(trials))
                .map(Tally::performance)
                .toList();
    }

    static Performance undefined(String reason) {
        Estimate none = Estimate.undefined(reason);
        return new Performance(0, none, none, none, none);
    }

    static Performance pool(List<Performance> each) {
        List<Performance> scored = each.stream().filter(one -> one.trials > 0).toList();
        if (scored.size() <= 1) {
            return scored.isEmpty() ? each.get(0) : scored.get(0);
        }
        int total = scored.stream().mapToInt(Performance::trials).sum();
        int correct = scored.stream()
                .mapToInt(one -> (int) Math.round(one.accuracy.value() * one.trials))
                .sum();
        return new Performance(
                total,
                Tally.wilson(correct, total),
                mean(scored, Performance::accuracy).limitedTo(0, 1),
                mean(scored, Performance::dPrime),
                mean(scored, Performance::criterion));
    }

    private static Estimate mean(List<Performance> each, Function<Performance, Estimate> statistic) {
        return Inference.mean(
                each.stream().map(statistic).mapToDouble(Estimate::orNaN).toArray(),
                "no participant saw both true answers");
    }
}
