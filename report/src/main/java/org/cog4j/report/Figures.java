package org.cog4j.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;

/** Numbers as a report prints them, the same in every locale. */
final class Figures {
    private Figures() {}

    static String score(double value) {
        return decimal(BigDecimal.valueOf(value).setScale(3, RoundingMode.HALF_EVEN));
    }

    static String probability(double p) {
        return p < 0.001 ? "< 0.001" : score(p);
    }

    /** Three significant digits, for values of any size. */
    static String rounded(double value) {
        BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(3)).stripTrailingZeros();
        return Math.abs(rounded.scale()) <= 5 ? decimal(rounded) : minus(rounded.toString());
    }

    /** For example, "1 subject" or "1,854 conditions". */
    static String count(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }

    private static String decimal(BigDecimal value) {
        return minus(value.toPlainString());
    }

    private static String minus(String number) {
        return number.replace('-', '−');
    }
}
