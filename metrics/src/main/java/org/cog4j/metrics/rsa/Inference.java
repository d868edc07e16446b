package org.cog4j.metrics.rsa;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.cog4j.metrics.rsa.Uncertainty.Contrast;
import org.cog4j.metrics.significance.Correction;
import org.cog4j.metrics.significance.PValue;
import org.jspecify.annotations.Nullable;

/** An evaluation's tests. Each kind is a family that is corrected on its own, and is empty where it is undefined. */
final class Inference {
    final Scores scores;
    final double[] means;
    final Correction correction;
    private final @Nullable Uncertainty uncertainty;
    private final @Nullable PermutationTests signFlips;
    private final List<PValue> aboveZero;
    private final List<PValue> againstCeiling;
    private final List<PValue> shuffled;
    private @Nullable List<ModelDifference> differences;

    /** Takes the p-values from shuffling conditions, or none. */
    Inference(
            Scores scores,
            @Nullable Uncertainty uncertainty,
            double[] shuffled,
            @Nullable PermutationTests signFlips,
            Correction correction) {
        this.scores = scores;
        this.means = scores.means();
        this.correction = correction;
        this.uncertainty = uncertainty;
        this.signFlips = signFlips;
        this.shuffled = correction.apply(shuffled);
        int models = scores.lower();
        int lower = scores.lower();
        aboveZero = uncertainty == null
                ? List.of()
                : family(models, m -> uncertainty.pAbove(means[m], uncertainty.of(m, Contrast.ZERO)));
        // Two subjects have the same lower bound, whose error can then come only from making the pools anew.
        againstCeiling = uncertainty == null || scores.rows[0].length < (uncertainty.poolsVary() ? 2 : 3)
                ? List.of()
                : family(
                        models,
                        m -> uncertainty.pDifferent(means[m] - means[lower], uncertainty.againstCeiling(m, lower)));
    }

    OptionalDouble standardError(int model) {
        return uncertainty == null
                ? OptionalDouble.empty()
                : OptionalDouble.of(Math.sqrt(uncertainty.of(model, Contrast.ZERO)));
    }

    Optional<PValue> aboveZero(int model) {
        return member(aboveZero, model);
    }

    Optional<PValue> againstCeiling(int model) {
        return member(againstCeiling, model);
    }

    Optional<PValue> shuffled(int model) {
        return member(shuffled, model);
    }

    /** Made when first wanted, since their number is the square of the models'. */
    synchronized List<ModelDifference> differences() {
        if (differences == null) {
            differences = uncertainty == null ? List.of() : compare(uncertainty);
        }
        return differences;
    }

    private List<ModelDifference> compare(Uncertainty spread) {
        List<Contrast> pairs = new ArrayList<>();
        for (int first = 0; first < scores.lower(); first++) {
            for (int second = first + 1; second < scores.lower(); second++) {
                pairs.add(new Contrast(first, second));
            }
        }
        double[] gaps = pairs.stream()
                .mapToDouble(pair -> means[pair.row()] - means[pair.less()])
                .toArray();
        double[] variances = pairs.stream().mapToDouble(spread.variance()).toArray();
        List<PValue> tests = family(gaps.length, i -> spread.pDifferent(gaps[i], variances[i]));
        PermutationTests flips = signFlips;
        List<PValue> flipped = flips == null
                ? List.of()
                : family(gaps.length, i -> flips.flipSigns(pairs.get(i).of(scores.rows)));
        return IntStream.range(0, gaps.length)
                .mapToObj(i -> new ModelDifference(
                        pairs.get(i).row(),
                        pairs.get(i).less(),
                        gaps[i],
                        Math.sqrt(variances[i]),
                        tests.get(i),
                        member(flipped, i)))
                .toList();
    }

    private List<PValue> family(int size, IntToDoubleFunction p) {
        return correction.apply(IntStream.range(0, size).mapToDouble(p).toArray());
    }

    private static Optional<PValue> member(List<PValue> family, int index) {
        return family.isEmpty() ? Optional.empty() : Optional.of(family.get(index));
    }
}
