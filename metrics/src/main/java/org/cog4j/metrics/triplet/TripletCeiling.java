package org.cog4j.metrics.triplet;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.triplet.Triplets;

/**
 * The best accuracy that any model could reach, estimated from the triples that were shown more than once. With few
 * answers to each it is too high.
 *
 * @param ceiling the mean over those triples of the share of their commonest answer
 * @param standardError of that mean; empty for a single triple
 * @param triples how many there are. A triple shown once is left out, since it always agrees with itself.
 */
public record TripletCeiling(double ceiling, OptionalDouble standardError, int triples) {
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
        double[] shares = answers.values().stream()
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
                mean, n > 1 ? OptionalDouble.of(Math.sqrt(squares / (n - 1) / n)) : OptionalDouble.empty(), n);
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
