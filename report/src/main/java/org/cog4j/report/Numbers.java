package org.cog4j.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;

/** Numbers as a report prints them: the same in every locale, with a true minus sign, and a dash for NaN. */
public final class Numbers {
    private Numbers() {}

    /** Three decimals, as in "0.800". */
    public static String score(double value) {
        return fixed(value, 3);
    }

    public static String fixed(double value, int decimals) {
        return Double.isFinite(value)
                ? plain(BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_EVEN))
                : nonFinite(value);
    }

    /** A fraction with one decimal, as in "92.3%". */
    public static String percent(double fraction) {
        return fixed(100 * fraction, 1) + (Double.isNaN(fraction) ? "" : "%");
    }

    /** A p-value, as in "0.032" or "&lt; 0.001". */
    public static String probability(double p) {
        return p < 0.001 ? "< 0.001" : score(p);
    }

    /** Three significant digits, for values of any size. */
    static String rounded(double value) {
        if (!Double.isFinite(value)) {
            return nonFinite(value);
        }
        return compact(BigDecimal.valueOf(value).round(new MathContext(3)).stripTrailingZeros());
    }

    /** For example, "1 subject" or "1,854 conditions". */
    public static String count(long count, String noun) {
        return fixed((double) count, 0) + " " + noun + (count == 1 ? "" : "s");
    }

    /** Keeps the value's decimals, unless it is so large or small that an exponent reads better. */
    static String compact(BigDecimal value) {
        int exponent = value.precision() - value.scale() - 1;
        if (value.signum() == 0) {
            return value.scale() > 4 ? "0" : plain(value);
        }
        return exponent >= -4 && exponent < 7
                ? plain(value)
                : plain(value.movePointLeft(exponent).stripTrailingZeros()) + "e" + plain(BigDecimal.valueOf(exponent));
    }

    private static String plain(BigDecimal value) {
        return String.format(Locale.ROOT, "%,." + Math.max(0, value.scale()) + "f", value)
                .replace('-', '−');
    }

    private static String nonFinite(double value) {
        return Double.isNaN(value) ? "–" : value > 0 ? "∞" : "−∞";
    }
}
