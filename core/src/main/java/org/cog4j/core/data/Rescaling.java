package org.cog4j.core.data;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;

/**
 * Brings partial RDMs, such as the trials of a multiple arrangement, to one scale (Kriegeskorte and Mur, 2012). Each RDM
 * is scaled to the length that their consensus has on its pairs, and the consensus, of unit length, is their weighted
 * mean. As in rsatoolbox, this is repeated until the consensus moves by a squared distance of at most 1e-8. The constants
 * name the weights. RDMs that no shared pairs connect stay in the proportion in which they came.
 */
public enum Rescaling {
    /** The square of each dissimilarity as given, and at least 0.2². rsatoolbox's default. */
    EVIDENCE,
    /** One over the number of pairs that the RDM has. */
    SET_SIZE,
    EQUAL;

    private static final double LEAST_EVIDENCE = 0.2 * 0.2;
    private static final double SETTLED = 1e-8;
    private static final int MAX_STEPS = 100_000;

    /** The pairs that one RDM has. */
    @SuppressWarnings("ArrayRecordComponent") // Private, and never compared.
    private record Partial(int[] pairs, double[] values, double[] weights, double length) {
        double lengthIn(double[] consensus) {
            double squares = 0;
            for (int pair : pairs) {
                squares += consensus[pair] * consensus[pair];
            }
            return Math.sqrt(squares);
        }
    }

    @SuppressWarnings("ArrayRecordComponent")
    private record Fit(double[] factors, double[] mean) {}

    /** Returns each RDM multiplied by its factor. A step costs as much as there are pairs present. */
    public Rdms rescale(Rdms rdms) {
        double[] factors = fit(rdms).factors;
        return rdms.withMembers(IntStream.range(0, rdms.size())
                .mapToObj(i -> rdms.get(i)
                        .withValues(Arrays.stream(rdms.get(i).upperTriangle())
                                .map(d -> d * factors[i])
                                .toArray()))
                .toList());
    }

    /** Returns the weighted mean of the rescaled RDMs. A pair that all lack stays missing. */
    public Rdm combine(Rdms rdms) {
        return rdms.mean().withValues(fit(rdms).mean);
    }

    private Fit fit(Rdms rdms) {
        List<Partial> partials = rdms.asList().stream().map(this::partial).toList();
        double[] consensus = unit(rdms.mean().upperTriangle());
        for (int step = 0; step < MAX_STEPS; step++) {
            Fit fit = step(partials, consensus);
            double[] previous = consensus;
            consensus = unit(fit.mean);
            double moved = 0;
            for (int pair = 0; pair < consensus.length; pair++) {
                moved += Double.isNaN(previous[pair]) ? 0 : Math.pow(consensus[pair] - previous[pair], 2);
            }
            if (moved <= SETTLED) {
                return fit;
            }
        }
        throw new InvalidInputException("the scales of " + LabelMatcher.quote(rdms.names()) + " do not settle");
    }

    private static Fit step(List<Partial> partials, double[] consensus) {
        double[] factors = new double[partials.size()];
        double[] sums = new double[consensus.length];
        double[] weights = new double[consensus.length];
        for (int i = 0; i < factors.length; i++) {
            Partial partial = partials.get(i);
            factors[i] = partial.lengthIn(consensus) / partial.length;
            for (int k = 0; k < partial.pairs.length; k++) {
                sums[partial.pairs[k]] += partial.weights[k] * factors[i] * partial.values[k];
                weights[partial.pairs[k]] += partial.weights[k];
            }
        }
        Arrays.setAll(sums, pair -> sums[pair] / weights[pair]);
        return new Fit(factors, sums);
    }

    private Partial partial(Rdm rdm) {
        double[] values = rdm.present().toArray();
        if (length(values) == 0) {
            throw new InvalidInputException("'" + rdm.name() + "' has only zeros or missing pairs, so it has no scale");
        }
        return new Partial(
                IntStream.range(0, rdm.pairs())
                        .filter(pair -> !Double.isNaN(rdm.pair(pair)))
                        .toArray(),
                values,
                Arrays.stream(values).map(d -> weight(d, values.length)).toArray(),
                length(values));
    }

    private double weight(double dissimilarity, int pairs) {
        return switch (this) {
            case EVIDENCE -> Math.max(dissimilarity * dissimilarity, LEAST_EVIDENCE);
            case SET_SIZE -> 1.0 / pairs;
            case EQUAL -> 1;
        };
    }

    private static double length(double[] values) {
        return Math.sqrt(Arrays.stream(values)
                .filter(d -> !Double.isNaN(d))
                .map(d -> d * d)
                .sum());
    }

    private static double[] unit(double[] values) {
        double length = length(values);
        if (length == 0) {
            throw new InvalidInputException("the RDMs cancel each other out, so they have no common scale");
        }
        return Arrays.stream(values).map(d -> d / length).toArray();
    }
}
