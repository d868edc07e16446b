package org.cog4j.core.conformance;

import static org.cog4j.core.conformance.Reference.assertClose;

import org.cog4j.core.tensor.Splat;
import org.cog4j.core.tensor.Tensor;
import org.junit.jupiter.api.Test;

/** Splatting, whether fused or composed, against its definition. */
abstract class SplatChecks extends OnBackend {
    private static final int HEIGHT = 3;
    private static final int WIDTH = 5;
    private static final int PIXELS = HEIGHT * WIDTH;
    private static final int LAYERS = 2;

    @Test
    void theHigherPriorityWinsAndWhatLeavesIsLost() {
        Tensor colours = vector(1, 0, 0, 0, 1, 0, 0, 0, 1).reshape(1, 3, 1, 3);
        Splat splat = Splat.of(colours, line(1, 1, 2.75f), line(0, 0, 0), line(1, 1, 1), line(3, 1, 1));
        assertClose(splat.colours(), new double[] {0, 0.75, 0, 0, 0.25, 0, 0, 0, 1}, 1e-6);
        assertClose(splat.coverage(), new double[] {0, 2, 0.25}, 1e-6);
    }

    @Test
    void scatteredPixelsAgreeWithPlainLoops() {
        Tensor colours = random(2, 3, HEIGHT, WIDTH);
        Tensor columns = random(2, LAYERS, HEIGHT, WIDTH).times(3).plus(2);
        Tensor rows = random(2, LAYERS, HEIGHT, WIDTH).times(2).plus(1);
        Tensor shares = random(2, LAYERS, HEIGHT, WIDTH).sigmoid();
        Tensor priorities = random(2, LAYERS, HEIGHT, WIDTH).exp();
        float[] c = colours.toArray();
        float[] x = columns.toArray();
        float[] y = rows.toArray();
        float[] share = shares.toArray();
        float[] priority = priorities.toArray();
        double[] expected = new double[c.length];
        double[] coverage = new double[2 * PIXELS];
        for (int at = 0; at < expected.length; at++) {
            int image = at / (3 * PIXELS);
            int row = at % PIXELS / WIDTH;
            double weights = 1e-22;
            for (int i = image * LAYERS * PIXELS; i < (image + 1) * LAYERS * PIXELS; i++) {
                double b =
                        share[i] * Math.max(0, 1 - Math.abs(x[i] - at % WIDTH)) * Math.max(0, 1 - Math.abs(y[i] - row));
                coverage[image * PIXELS + at % PIXELS] += b / 3;
                weights += b * priority[i];
                expected[at] += b * priority[i] * c[at - at % PIXELS + i % PIXELS];
            }
            expected[at] /= weights;
        }
        Splat splat = Splat.of(colours, columns, rows, shares, priorities);
        assertClose(splat.colours(), expected, 1e-4);
        assertClose(splat.coverage(), coverage, 1e-5);
    }

    private Tensor line(float... values) {
        return vector(values).reshape(1, 1, 1, -1);
    }
}
