package org.cog4j.stimuli.morphable;

/** A smooth function through given points, which is constant beyond the first and the last; and smooth masks. */
final class Curve {
    private final double[] xs;
    private final double[] ys;
    private final double[] slopes;

    private Curve(double[] xs, double[] ys) {
        this.xs = xs;
        this.ys = ys;
        slopes = new double[xs.length];
        for (int i = 0; xs.length > 1 && i < xs.length; i++) {
            int before = Math.max(i - 1, 0);
            int after = Math.min(i + 1, xs.length - 1);
            double left = before == i ? chord(i) : chord(before);
            double right = after == i ? left : chord(i);
            // The nearer neighbour counts for more, as in a parabola through the three points.
            slopes[i] = mix(left, right, (xs[i] - xs[before]) / (xs[after] - xs[before]));
        }
    }

    private double chord(int from) {
        return (ys[from + 1] - ys[from]) / (xs[from + 1] - xs[from]);
    }

    /** Takes x and y of each point, in order of x. */
    static Curve through(double... pairs) {
        double[] xs = new double[pairs.length / 2];
        double[] ys = new double[xs.length];
        for (int i = 0; i < xs.length; i++) {
            xs[i] = pairs[2 * i];
            ys[i] = pairs[2 * i + 1];
        }
        return new Curve(xs, ys);
    }

    double at(double x) {
        if (x <= xs[0] || x >= xs[xs.length - 1]) {
            return ys[x <= xs[0] ? 0 : xs.length - 1];
        }
        int i = 0;
        while (x > xs[i + 1]) {
            i++;
        }
        double width = xs[i + 1] - xs[i];
        double t = (x - xs[i]) / width;
        return mix(ys[i], ys[i + 1], step(0, 1, t)) + width * t * (1 - t) * ((1 - t) * slopes[i] - t * slopes[i + 1]);
    }

    /** Rises smoothly from 0 at {@code from} to 1 at {@code to}, which may be the lower of the two. */
    static double step(double from, double to, double x) {
        double t = (x - from) / (to - from);
        return t <= 0 ? 0 : t >= 1 ? 1 : t * t * (3 - 2 * t);
    }

    /** Much like exp(−x²), but exactly 0 beyond ±2.2. */
    static double bell(double x) {
        double rest = 1 - x * x / 5;
        return rest <= 0 ? 0 : rest * rest * rest * rest * rest;
    }

    static double bell(double x, double y) {
        return bell(Math.sqrt(x * x + y * y));
    }

    static double mix(double from, double to, double share) {
        return from + (to - from) * share;
    }
}
