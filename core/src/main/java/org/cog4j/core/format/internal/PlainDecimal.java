package org.cog4j.core.format.internal;

import java.math.BigInteger;

/** Checks and parses the usual numbers of a table in one pass, correctly rounded, by Eisel and Lemire's method. */
final class PlainDecimal {
    private static final int MAX_DIGITS = 19;
    private static final int MAX_POWER = 64;

    /** From −MAX_POWER on, a power of ten is SIGNIFICANDS[i] × 2^EXPONENTS[i], cut to 64 unsigned bits. */
    private static final long[] SIGNIFICANDS = new long[2 * MAX_POWER + 1];

    private static final int[] EXPONENTS = new int[SIGNIFICANDS.length];

    static {
        int shift = 5 * MAX_POWER;
        for (int i = 0; i < SIGNIFICANDS.length; i++) {
            BigInteger scaled = BigInteger.TEN.pow(i).shiftLeft(shift).divide(BigInteger.TEN.pow(MAX_POWER));
            int excess = scaled.bitLength() - Long.SIZE;
            SIGNIFICANDS[i] = scaled.shiftRight(excess).longValue();
            EXPONENTS[i] = excess - shift;
        }
    }

    private PlainDecimal() {}

    /** Returns NaN for anything but a number such as -12.5e-3, and for the few that need more precision to round. */
    static double parse(char[] text, int from, int to) {
        boolean negative = from < to && text[from] == '-';
        int start = negative ? from + 1 : from;
        int at = start;
        long digits = 0;
        for (; at < to && isDigit(text[at]); at++) {
            digits = 10 * digits + (text[at] - '0');
        }
        int count = at - start;
        if (count == 0) {
            return Double.NaN;
        }
        int power = 0;
        if (at < to && text[at] == '.') {
            int fraction = ++at;
            if (digits == 0 && count == 1) {
                while (at < to && text[at] == '0') {
                    at++;
                }
                count = fraction - at;
            }
            for (; at < to && isDigit(text[at]); at++) {
                digits = 10 * digits + (text[at] - '0');
            }
            power = fraction - at;
            count -= power;
        }
        if (at < to) {
            power += exponent(text, at, to);
        }
        if (count > MAX_DIGITS || Math.abs(power) > MAX_POWER) {
            return Double.NaN;
        }
        double magnitude = digits == 0 ? 0 : scale(digits, power + MAX_POWER);
        return negative ? -magnitude : magnitude;
    }

    private static boolean isDigit(char c) {
        return (char) (c - '0') < 10;
    }

    /** Returns a power that is far too large for what is no exponent of up to three digits. */
    private static int exponent(char[] text, int from, int to) {
        int start = from + 1 < to && (text[from + 1] == '-' || text[from + 1] == '+') ? from + 2 : from + 1;
        boolean valid = (text[from] == 'e' || text[from] == 'E') && start < to && to - start <= 3;
        int value = 0;
        for (int at = start; valid && at < to; at++) {
            valid = isDigit(text[at]);
            value = 10 * value + (text[at] - '0');
        }
        return !valid ? Integer.MIN_VALUE / 2 : text[start - 1] == '-' ? -value : value;
    }

    private static double scale(long digits, int index) {
        int zeros = Long.numberOfLeadingZeros(digits);
        long a = digits << zeros;
        long b = SIGNIFICANDS[index];
        // The upper half of the unsigned product, which is less than 2 below the true value.
        long product = Math.multiplyHigh(a, b) + a + b;
        int dropped = product < 0 ? 11 : 10;
        long belowHalf = (1L << (dropped - 1)) - (product & ((1L << dropped) - 1));
        if (belowHalf == 0 || belowHalf == 1) {
            return Double.NaN;
        }
        long significand = (product >>> dropped) + (belowHalf >>> 63);
        long exponent = (long) EXPONENTS[index] + Long.SIZE - zeros + dropped + 52 + Double.MAX_EXPONENT;
        // The significand's leading bit adds one to the exponent, or two if rounding carried.
        return Double.longBitsToDouble(((exponent - 1) << 52) + significand);
    }
}
