package org.cog4j.metrics.behaviour;

/** Sums of paired values, taken from the first pair so that constant values have a spread of exactly 0. */
final class Pairs {
    /** Two points always correlate perfectly. */
    static final int FEWEST = 3;

    /** Values that differ by less than this share of their size differ by rounding alone. */
    private static final double ROUNDING = 1e-12;

    private int count;
    private double firstX;
    private double firstY;
    private double sumX;
    private double sumY;
    private double sumXx;
    private double sumYy;
    private double sumXy;

    /** Takes the pairs in which neither value is NaN. */
    static Pairs of(double[] x, double[] y) {
        Pairs pairs = new Pairs();
        for (int i = 0; i < x.length; i++) {
            pairs.add(x[i], y[i]);
        }
        return pairs;
    }

    void add(double x, double y) {
        if (Double.isNaN(x) || Double.isNaN(y)) {
            return;
        }
        if (count++ == 0) {
            firstX = x;
            firstY = y;
        }
        double dx = x - firstX;
        double dy = y - firstY;
        sumX += dx;
        sumY += dy;
        sumXx += dx * dx;
        sumYy += dy * dy;
        sumXy += dx * dy;
    }

    int count() {
        return count;
    }

    double meanX() {
        return count == 0 ? Double.NaN : firstX + sumX / count;
    }

    double meanY() {
        return count == 0 ? Double.NaN : firstY + sumY / count;
    }

    /** Returns the sum of squares about the mean. */
    double spreadX() {
        return spread(sumXx, sumX, firstX);
    }

    double spreadY() {
        return spread(sumYy, sumY, firstY);
    }

    private double spread(double squares, double sum, double first) {
        double spread = squares - sum * sum / count;
        return spread > count * (ROUNDING * first) * (ROUNDING * first) ? spread : 0;
    }

    private double products() {
        return sumXy - sumX * sumY / count;
    }

    /** Returns Pearson's r, or NaN. */
    double correlation() {
        if (count < FEWEST || spreadX() == 0 || spreadY() == 0) {
            return Double.NaN;
        }
        return Math.max(-1, Math.min(1, products() / Math.sqrt(spreadX()) / Math.sqrt(spreadY())));
    }

    /** Returns Pearson's r, or the reason that fits. */
    Estimate correlation(String tooFew, String constantX, String constantY) {
        return Estimate.orElse(correlation(), count < FEWEST ? tooFew : spreadX() == 0 ? constantX : constantY);
    }

    /** Returns the least-squares slope of y over x, or NaN. */
    double slope() {
        return spreadX() == 0 ? Double.NaN : products() / spreadX();
    }

    double slopeError() {
        return Math.sqrt(Math.max(0, spreadY() - slope() * products()) / (count - 2) / spreadX());
    }
}
