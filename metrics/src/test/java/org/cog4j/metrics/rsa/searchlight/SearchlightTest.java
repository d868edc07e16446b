package org.cog4j.metrics.rsa.searchlight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.volume.Volume;
import org.cog4j.metrics.rsa.RdmComparator;
import org.cog4j.metrics.rsa.RdmEstimator;
import org.cog4j.metrics.rsa.noise.NoiseEstimator;
import org.cog4j.metrics.rsa.searchlight.Skipped.Reason;
import org.junit.jupiter.api.Test;

/** On a line of ten voxels, where a sphere is a voxel and its two neighbours. */
class SearchlightTest {
    private static final Labels ITEMS = Labels.of("a", "b", "c", "d");
    private static final List<Rdm> MODELS = List.of(Rdm.of("model", ITEMS, new double[] {1, 2, 3, 4, 5, 6}));
    private static final Mask ALL = mask(1, 1, 1, 1, 1, 1, 1, 1, 1, 1);

    private static Mask mask(double... values) {
        return Mask.of(Volume.of(List.of(1, 1, values.length), values));
    }

    private static double[][] noise(int rows) {
        Random random = new Random(1);
        return IntStream.range(0, rows)
                .mapToObj(i -> random.doubles(10).toArray())
                .toArray(double[][]::new);
    }

    private static SearchlightMap evaluate(RdmEstimator estimator, double[][] values, Mask mask) {
        return Searchlight.of(estimator).evaluate(Patterns.of(ITEMS, values), mask, MODELS, RdmComparator.CORR);
    }

    @Test
    void missingAndConstantVoxelsSpoilOnlyTheirOwnSpheres() {
        double[][] values = noise(4);
        Arrays.stream(values).forEach(row -> Arrays.fill(row, 0, 3, 0));
        values[2][8] = Double.NaN;
        for (RdmEstimator estimator : List.of(RdmEstimator.correlation(), RdmEstimator.euclidean())) {
            SearchlightMap map = evaluate(estimator, values, ALL);
            assertThat(map.centres()).isEqualTo(10);
            assertThat(IntStream.range(0, 10)
                            .filter(voxel -> Double.isFinite(map.scores().get(voxel, 0))))
                    .containsExactly(2, 3, 4, 5, 6);
            assertThat(map.skipped())
                    .extracting(Skipped::reason)
                    .containsExactly(Reason.MISSING_VALUES, Reason.CONSTANT_PATTERNS);
            assertThat(map.skipped()).extracting(Skipped::voxels).containsExactly(List.of(7, 8, 9), List.of(0, 1));
            assertThat(map.skipped().get(0).toString())
                    .contains("3 centres", "voxel [0, 0, 8] is NaN in observation 3");
        }
    }

    @Test
    void aSphereUsesItsOwnVoxelsInsideTheMaskAndTheirOwnResiduals() {
        double[][] values = noise(4);
        double[][] residuals = noise(12);
        Mask mask = mask(0, 1, 1, 1, 1, 0, 0, 0, 0, 0);
        List<Integer> centres = new ArrayList<>();
        List<Long> progress = new ArrayList<>();
        Searchlight.of(mahalanobis(residuals))
                .withThreshold(0.5)
                .withProgress((task, done, total) -> progress.add(total - done))
                .forEachRdm(Patterns.of(ITEMS, values), mask, (rdm, voxel) -> {
                    centres.add(voxel);
                    assertThat(rdm)
                            .isEqualTo(mahalanobis(around(voxel, residuals))
                                    .estimate(Patterns.of(ITEMS, around(voxel, values))));
                });
        assertThat(centres).containsExactly(1, 2, 3, 4);
        assertThat(progress).endsWith(0L);
    }

    private static RdmEstimator mahalanobis(double[][] residuals) {
        return RdmEstimator.mahalanobis()
                .withNoise(NoiseEstimator.SHRINKAGE_EYE.fromResiduals(
                        Patterns.of(Labels.positional(residuals.length), residuals)));
    }

    private static double[][] around(int voxel, double[][] rows) {
        return Arrays.stream(rows)
                .map(row -> Arrays.copyOfRange(row, Math.max(1, voxel - 1), Math.min(5, voxel + 2)))
                .toArray(double[][]::new);
    }

    @Test
    void aRunWithoutAnyResultIsRefused() {
        RdmEstimator estimator = RdmEstimator.correlation();
        assertThatThrownBy(() -> evaluate(estimator, new double[4][10], ALL)).hasMessageContaining("constant patterns");
        assertThatThrownBy(() -> evaluate(estimator, noise(4), mask(0, 1, 1, 0, 0, 0, 0, 0, 0, 0)))
                .hasMessageContaining("lower the radius");
        assertThatThrownBy(() -> evaluate(estimator, noise(4), mask(1, 1, 0)))
                .hasMessageContainingAll("10 channels", "3 voxels, 2 of them inside");
    }
}
