package org.cog4j.metrics.triplet;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.PoissonDistribution;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.triplet.Triplets;

/**
 * The best accuracy that any model could reach, estimated from the triples that were shown more than once. With few
 * answers to each it is too high.
 *
 * @param ceiling the mean over those triples of the share of their commonest answer
 * @param standardError of that mean; empty for a single triple
 * @param triples how many there are. A triple shown once is left out, since it always agrees with itself. So are those that
 *     met a few times by chance, where others were plainly repeated on purpose.
 * @param answers the mean number of answers to each
 */
public record TripletCeiling(double ceiling, OptionalDouble standardError, int triples, double answers) {
    /** Repeats are deliberate where at least so many triples have them, and so many times as many as chance gives. */
    private static final int PLAINLY = 10;

    private static final int MOST_BY_CHANCE = 10;

    /**
     * Estimates the ceiling.
     *
     * @throws InvalidInputException if no triple was shown twice
     */
    public static TripletCeiling of(Triplets trials) {
        Map<Long, int[]> answers = repeatedTriples(trials);
        if (answers.isEmpty()) {
            throw new InvalidInputException("no three objects are shown together twice, so there is no noise ceiling");
        }
        for (int trial = 0; trial < trials.size(); trial++) {
            int[] counts = answers.get(trials.triple(trial));
            if (counts != null) {
                int odd = trials.odd(trial);
                counts[(odd > trials.first(trial) ? 1 : 0) + (odd > trials.second(trial) ? 1 : 0)]++;
            }
        }
        int[] showings = answers.values().stream()
                .mapToInt(counts -> IntStream.of(counts).sum())
                .toArray();
        int fewest = fewestOnPurpose(showings, trials);
        double[] shares = answers.values().stream()
                .filter(counts -> IntStream.of(counts).sum() >= fewest)
                .mapToDouble(counts -> (double) IntStream.of(counts).max().orElseThrow()
                        / IntStream.of(counts).sum())
                .sorted()
                .toArray();
        int n = shares.length;
        double mean = Arrays.stream(shares).sum() / n;
        double squares = Arrays.stream(shares)
                .map(share -> (share - mean) * (share - mean))
                .sum();
        return new TripletCeiling(
                mean,
                n > 1 ? OptionalDouble.of(Math.sqrt(squares / (n - 1) / n)) : OptionalDouble.empty(),
                n,
                IntStream.of(showings)
                        .filter(count -> count >= fewest)
                        .average()
                        .orElseThrow());
    }

    /** Among random trials, a triple's showings have a Poisson distribution. */
    private static int fewestOnPurpose(int[] showings, Triplets trials) {
        BitSet shown = new BitSet();
        for (int trial = 0; trial < trials.size(); trial++) {
            shown.set(trials.first(trial));
            shown.set(trials.second(trial));
            shown.set(trials.odd(trial));
        }
        double objects = shown.cardinality();
        double triples = objects * (objects - 1) * (objects - 2) / 6;
        PoissonDistribution chance = PoissonDistribution.of(trials.size() / triples);
        int fewest = 2;
        for (int least = 2; least <= MOST_BY_CHANCE; least++) {
            long often = countFrom(least, showings);
            if (often >= PLAINLY * Math.max(1, triples * chance.survivalProbability(least - 1))) {
                fewest = least;
                if (often - countFrom(least + 1, showings) > 3 * triples * chance.probability(least)) {
                    break;
                }
            }
        }
        return fewest;
    }

    private static long countFrom(int least, int[] showings) {
        return IntStream.of(showings).filter(count -> count >= least).count();
    }

    /** Finds them by sorting, since a map of every triple would take ten times the memory. */
    private static Map<Long, int[]> repeatedTriples(Triplets trials) {
        long[] triples = new long[trials.size()];
        Arrays.setAll(triples, trials::triple);
        Arrays.sort(triples);
        Map<Long, int[]> repeated = new HashMap<>();
        for (int i = 1; i < triples.length; i++) {
            if (triples[i] == triples[i - 1]) {
                repeated.computeIfAbsent(triples[i], triple -> new int[3]);
            }
        }
        return repeated;
    }
}
