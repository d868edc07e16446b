package org.cog4j.core.matrix;

import java.util.Arrays;
import org.cog4j.core.internal.cpu.DoubleLoops;

/** Arithmetic on vectors. Unless a length is given, the first vector sets it. */
public final class Vectors {
    private static final DoubleLoops LOOPS = DoubleLoops.best();

    private Vectors() {}

    public static double dot(double[] a, double[] b) {
        return LOOPS.dot(a, b, 0, a.length);
    }

    /** Sets the first {@code length} values to (value − origin) · scale, with the origins from {@code from} on. */
    public static void subtract(double[] origins, int from, int length, double scale, double[] values) {
        subtractFrom(origins, from, length, 1, -scale, values);
    }

    /** Sets the first {@code length} values to (total − times · value) · scale, with the totals from {@code from} on. */
    public static void subtractFrom(
            double[] totals, int from, int length, double times, double scale, double[] values) {
        LOOPS.subtractFrom(totals, from, times, scale, values, 0, length);
    }

    /** Multiplies the first {@code length} values by the factors from {@code from} on. */
    public static void multiply(double[] factors, int from, int length, double[] values) {
        LOOPS.multiply(factors, from, values, 0, length);
    }

    /**
     * Replaces each value x by eˣ, to a relative error of 2e-14. Equal values give equal results. Beyond ±708 the result
     * may be 0 or infinite.
     */
    public static void exp(double[] values) {
        LOOPS.exp(values);
    }

    /** Adds factor · x to {@code target}. */
    public static void addScaled(double[] x, double factor, double[] target) {
        for (int i = 0; i < x.length; i++) {
            target[i] += factor * x[i];
        }
    }

    /** Returns Pearson's r, or 0 if either vector's values are all equal. */
    public static double correlation(double[] a, double[] b) {
        return dot(standardised(a), standardised(b));
    }

    /** Returns the values less their mean, at length 1, so that an inner product is a correlation; or zeros. */
    public static double[] standardised(double[] values) {
        // Measured from the first value, so that equal values become exactly zero.
        double[] centred = new double[values.length];
        Arrays.setAll(centred, i -> values[i] - values[0]);
        double mean = mean(centred);
        Arrays.setAll(centred, i -> centred[i] - mean);
        double length = Math.sqrt(dot(centred, centred));
        if (length > 0) {
            Arrays.setAll(centred, i -> centred[i] / length);
        }
        return centred;
    }

    public static double mean(double[] values) {
        double sum = 0;
        for (double value : values) {
            sum += value;
        }
        return sum / values.length;
    }
}
