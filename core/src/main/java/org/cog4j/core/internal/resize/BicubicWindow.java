package org.cog4j.core.internal.resize;

/**
 * The neighbouring samples, from {@code first} on, that make one resized sample, and their weights in fixed point. The
 * arithmetic follows Pillow's step by step, since the rounding decides the last bit.
 */
@SuppressWarnings("ArrayRecordComponent")
public record BicubicWindow(int first, int[] weights) {
    public static final int FRACTION_BITS = 22;
    private static final double A = -0.5;

    /** Returns the window of each sample, when {@code from} samples become {@code to}. */
    public static BicubicWindow[] all(int from, int to) {
        double scale = (double) from / to;
        // Widening the kernel as the image shrinks is what prevents aliasing.
        double stretch = Math.max(1, scale);
        double[] kernel = new double[(int) (4 * stretch) + 2];
        BicubicWindow[] windows = new BicubicWindow[to];
        for (int i = 0; i < to; i++) {
            double centre = (i + 0.5) * scale;
            int first = Math.max(0, (int) (centre - 2 * stretch + 0.5));
            int[] weights = new int[Math.min(from, (int) (centre + 2 * stretch + 0.5)) - first];
            double sum = 0;
            for (int k = 0; k < weights.length; k++) {
                kernel[k] = keys(Math.abs((first + k - centre + 0.5) * (1 / stretch)));
                sum += kernel[k];
            }
            for (int k = 0; k < weights.length; k++) {
                weights[k] = (int) (kernel[k] / sum * (1 << FRACTION_BITS) + Math.copySign(0.5, kernel[k]));
            }
            windows[i] = new BicubicWindow(first, weights);
        }
        return windows;
    }

    private static double keys(double x) {
        if (x < 1) {
            return ((A + 2) * x - (A + 3)) * x * x + 1;
        }
        return x < 2 ? (((x - 5) * x + 8) * x - 4) * A : 0;
    }

    public int end() {
        return first + weights.length;
    }
}
