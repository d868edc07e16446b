package org.cog4j.models.chunk;

import java.util.List;
import java.util.stream.Stream;

/**
 * Whether the sampler's chains have converged.
 *
 * @param agreement the share of chains whose commonest inventory is that of all together
 * @param rHat Gelman and Rubin's factor for the log likelihood, over the halves of all chains; near 1 if they have mixed
 * @param acceptance the share of moves that were accepted after the warm-up
 * @param traces each chain's log likelihood at its samples, over that of the empty inventory
 */
public record Diagnostics(double agreement, double rHat, double acceptance, List<List<Double>> traces) {
    private static final double MOST_R_HAT = 1.2;

    public Diagnostics {
        traces = traces.stream().map(List::copyOf).toList();
    }

    /** Tells whether there are several chains, all agree, and R-hat is below 1.2. */
    public boolean converged() {
        return traces.size() > 1 && agreement == 1 && rHat < MOST_R_HAT;
    }

    /** Is 1 if no value differs from another. */
    static double splitRHat(List<List<Double>> traces) {
        int length = traces.get(0).size() / 2;
        List<List<Double>> halves = traces.stream()
                .flatMap(trace -> Stream.of(trace.subList(0, length), trace.subList(length, 2 * length)))
                .toList();
        double within = mean(halves.stream().map(Diagnostics::variance).toList());
        double between = variance(halves.stream().map(Diagnostics::mean).toList());
        return between == 0 && within == 0 ? 1 : Math.sqrt((length - 1.0) / length + between / within);
    }

    private static double mean(List<Double> values) {
        return values.stream().mapToDouble(Double::doubleValue).average().orElseThrow();
    }

    private static double variance(List<Double> values) {
        double mean = mean(values);
        return values.stream()
                        .mapToDouble(value -> (value - mean) * (value - mean))
                        .sum()
                / (values.size() - 1);
    }
}
