package org.cog4j.core.data;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.PrimitiveIterator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.matrix.Order;

/**
 * A change of each dissimilarity, for {@link Rdm#transform} and {@link Rdms#transform}. Missing pairs stay missing and
 * count for nothing. Descriptors are kept, and a {@linkplain Rdm#MEASURE measure} is renamed to say what was done.
 */
public final class RdmTransform {
    /** Ranks from 1 within each RDM. Ties share the mean of their ranks. */
    public static final RdmTransform RANK = new RdmTransform("rank", stack -> RdmTransform::ranks);

    /** max(d, 0). */
    public static final RdmTransform POSITIVE = of("positive part", d -> Math.max(d, 0));

    /** √max(d, 0). */
    public static final RdmTransform SQRT = of("root", d -> Math.sqrt(Math.max(d, 0)));

    /** (d − min) / (max − min) within each RDM. A constant RDM is refused. */
    public static final RdmTransform MIN_MAX = new RdmTransform("min-max", stack -> RdmTransform::minMax);

    /**
     * The length of the shortest path between two conditions, along the pairs whose {@link #MIN_MAX} value is below 1
     * (Lin and Kriegeskorte, 2024). Conditions without a path are refused. Costs K³ for each RDM.
     */
    public static final RdmTransform GEODESIC =
            new RdmTransform("geodesic", stack -> rdm -> Geodesics.of(rdm.withValues(minMax(rdm))));

    private final String name;
    private final Function<Rdms, Function<Rdm, double[]>> forStack;

    private RdmTransform(String name, Function<Rdms, Function<Rdm, double[]>> forStack) {
        this.name = name;
        this.forStack = forStack;
    }

    /** Applies any function, such as {@code of("log", Math::log1p)}. A result that is not finite is refused. */
    public static RdmTransform of(String name, DoubleUnaryOperator function) {
        return new RdmTransform(name, stack -> rdm -> map(rdm, function));
    }

    /**
     * Gives 0 up to the {@code lower} quantile and 1 from the {@code upper} on, and is linear between (Lin and
     * Kriegeskorte, 2024). As in rsatoolbox, the quantiles are interpolated linearly, and are those of the whole stack.
     */
    public static RdmTransform geotopological(double lower, double upper) {
        if (!(0 <= lower && lower < upper && upper <= 1)) {
            throw new InvalidInputException(
                    "the quantiles must rise within 0 to 1, but are " + lower + " and " + upper);
        }
        return new RdmTransform("geotopological", stack -> {
            double[] sorted = stack.asList().stream()
                    .flatMapToDouble(Rdm::present)
                    .sorted()
                    .toArray();
            if (sorted.length == 0 || quantile(sorted, lower) == quantile(sorted, upper)) {
                throw new InvalidInputException("the quantiles " + lower + " and " + upper + " of "
                        + LabelMatcher.quote(stack.names()) + " do not differ; move them apart");
            }
            double from = quantile(sorted, lower);
            double to = quantile(sorted, upper);
            return rdm -> map(rdm, d -> Math.max(0, Math.min(1, (d - from) / (to - from))));
        });
    }

    Rdms applyTo(Rdms stack) {
        Function<Rdm, double[]> values = forStack.apply(stack);
        return stack.map(rdm -> {
            Rdm changed = rdm.withValues(values.apply(rdm));
            String measure = rdm.descriptors().get(Rdm.MEASURE);
            return measure == null ? changed : changed.withDescriptor(Rdm.MEASURE, name + " of " + measure);
        });
    }

    private static double[] map(Rdm rdm, DoubleUnaryOperator function) {
        double[] values = rdm.upperTriangle();
        for (int pair = 0; pair < values.length; pair++) {
            if (!Double.isNaN(values[pair])) {
                values[pair] = function.applyAsDouble(values[pair]);
                if (!Double.isFinite(values[pair])) {
                    throw new InvalidInputException(
                            rdm.describePair(pair) + " would turn from " + rdm.pair(pair) + " into " + values[pair]);
                }
            }
        }
        return values;
    }

    private static double[] ranks(Rdm rdm) {
        PrimitiveIterator.OfDouble ranks =
                Arrays.stream(Order.ascending(rdm.present().toArray()).ranks()).iterator();
        return map(rdm, d -> ranks.nextDouble());
    }

    private static double[] minMax(Rdm rdm) {
        DoubleSummaryStatistics range = rdm.present().summaryStatistics();
        if (range.getMin() == range.getMax()) {
            throw new InvalidInputException("'" + rdm.name() + "' is constant, so it has no range to scale to 1");
        }
        return map(rdm, d -> (d - range.getMin()) / (range.getMax() - range.getMin()));
    }

    private static double quantile(double[] sorted, double share) {
        double place = share * (sorted.length - 1);
        int below = (int) place;
        return sorted[below] + (place - below) * (sorted[(int) Math.ceil(place)] - sorted[below]);
    }

    @Override
    public String toString() {
        return name;
    }
}
