package org.cog4j.metrics.mds;

import java.util.Arrays;

/** Two coordinates for each condition. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never leaves the package.
record Plane(double[] x, double[] y) {
    static Plane zeros(int size) {
        return new Plane(new double[size], new double[size]);
    }

    /** Returns {@code a × this + b × other}. */
    Plane mix(double a, Plane other, double b) {
        return new Plane(mix(a, x, b, other.x), mix(a, y, b, other.y));
    }

    Plane centred() {
        return new Plane(centred(x), centred(y));
    }

    /** Turns the points so that they spread most along x, and mirrors them so that the first lies at the top left. */
    Plane onPrincipalAxes() {
        double angle = Math.atan2(2 * dot(x, y), dot(x, x) - dot(y, y)) / 2;
        double[] along = mix(Math.cos(angle), x, Math.sin(angle), y);
        double[] across = mix(-Math.sin(angle), x, Math.cos(angle), y);
        return new Plane(times(along[0] > 0 ? -1 : 1, along), times(across[0] < 0 ? -1 : 1, across));
    }

    static double[] mix(double a, double[] first, double b, double[] second) {
        double[] sum = new double[first.length];
        Arrays.setAll(sum, i -> a * first[i] + b * second[i]);
        return sum;
    }

    static double[] times(double factor, double[] values) {
        return mix(factor, values, 0, values);
    }

    static double dot(double[] first, double[] second) {
        double sum = 0;
        for (int i = 0; i < first.length; i++) {
            sum += first[i] * second[i];
        }
        return sum;
    }

    private static double[] centred(double[] values) {
        double mean = Arrays.stream(values).average().orElseThrow();
        return Arrays.stream(values).map(value -> value - mean).toArray();
    }
}
