package org.cog4j.models.vision;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.safetensors.FloatArray;

/** Compares with PyTorch's values, relative to the largest of them. */
final class Agreement {
    private Agreement() {}

    static void assertAgrees(Patterns actual, FloatArray expected, String layer) {
        assertThat(new int[] {actual.rows(), actual.columns()}).as(layer).isEqualTo(expected.shape());
        double[] values = IntStream.range(0, actual.rows())
                .mapToObj(actual::row)
                .flatMapToDouble(Arrays::stream)
                .toArray();
        assertAgrees(values, expected, 2e-5, layer);
    }

    static void assertAgrees(float[] values, FloatArray expected, double tolerance, String name) {
        assertAgrees(
                IntStream.range(0, values.length).mapToDouble(i -> values[i]).toArray(), expected, tolerance, name);
    }

    static void assertAgrees(double[] values, FloatArray expected, double tolerance, String name) {
        assertThat(values).as(name).hasSameSizeAs(expected.values());
        double largest = 0;
        double worst = 0;
        for (int i = 0; i < values.length; i++) {
            largest = Math.max(largest, Math.abs(expected.values()[i]));
            worst = Math.max(worst, Math.abs(values[i] - expected.values()[i]));
        }
        assertThat(worst).as(name).isLessThanOrEqualTo(tolerance * largest);
    }
}
