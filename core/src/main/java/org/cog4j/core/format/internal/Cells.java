package org.cog4j.core.format.internal;

import com.fasterxml.jackson.core.io.NumberInput;
import com.fasterxml.jackson.core.io.NumberOutput;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What the text of a table's cell means. */
public final class Cells {
    private static final Set<String> MISSING = Set.of("", "nan", "-nan", "na", "n/a", "#n/a", "<na>");
    private static final Pattern INFINITE = Pattern.compile("(?i)[-+−]?inf(?:inity)?");
    private static final Pattern FORMULA = Pattern.compile("['\\s]*+[-=+@]");
    private static final Pattern WHOLE = Pattern.compile("[-+]?\\d+");

    private Cells() {}

    /** Tells whether a cell is a decimal number, with a point or a comma. */
    public static boolean isNumber(String cell) {
        return isNumber(cell.toCharArray(), 0, cell.length());
    }

    public static boolean isMissing(String cell) {
        return MISSING.contains(cell.toLowerCase(Locale.ROOT));
    }

    /** Tells whether a cell is neither a number, infinite nor missing. */
    public static boolean isText(String cell) {
        return !isNumber(cell) && !isMissing(cell) && !isInfinite(cell);
    }

    /** Tells whether a cell is a number written without a point or exponent. */
    public static boolean isWhole(String cell) {
        return WHOLE.matcher(cell).matches();
    }

    /** Tells whether the cells count up from {@code first}, each after the same prefix, as in V1, V2, V3. */
    public static boolean countFrom(String prefix, int first, List<String> cells) {
        return IntStream.range(0, cells.size()).allMatch(i -> cells.get(i).equals(prefix + (first + i)));
    }

    static boolean isInfinite(String cell) {
        return INFINITE.matcher(cell).matches();
    }

    static boolean isNumber(char[] text, int from, int to) {
        int start = skipSign(text, from, to);
        int at = skipDigits(text, start, to);
        boolean hasDigits = at > start;
        if (at < to && (text[at] == '.' || (text[at] == ',' && hasDigits && at + 1 < to))) {
            int fraction = at + 1;
            at = skipDigits(text, fraction, to);
            hasDigits |= at > fraction;
        }
        if (at < to && (text[at] == 'e' || text[at] == 'E')) {
            int exponent = skipSign(text, at + 1, to);
            at = skipDigits(text, exponent, to);
            hasDigits &= at > exponent;
        }
        return hasDigits && at == to;
    }

    private static int skipSign(char[] text, int at, int to) {
        return at < to && (text[at] == '-' || text[at] == '+' || text[at] == '−') ? at + 1 : at;
    }

    private static int skipDigits(char[] text, int from, int to) {
        int at = from;
        while (at < to && text[at] >= '0' && text[at] <= '9') {
            at++;
        }
        return at;
    }

    /** Parses a number written with ASCII signs and a point, correctly rounded. */
    static double parse(char[] text, int from, int to) {
        return NumberInput.parseDouble(text, from, to - from, true);
    }

    /** Returns the value of a cell that {@linkplain #isNumber is a number}. */
    public static double valueOf(String number) {
        return Double.parseDouble(number.replace(',', '.').replace('−', '-'));
    }

    /** Returns the shortest text that reads back as the same double; it always has a point. */
    static String exact(double value) {
        return NumberOutput.toString(value, true);
    }

    /** Writes a number that serves as a name: 3 rather than 3.0. */
    public static String format(double value) {
        return value == (double) (long) value ? Long.toString((long) value) : exact(value);
    }

    /** Puts an apostrophe before text that a spreadsheet would run. */
    static String escape(String text) {
        boolean plain = text.isEmpty() || Character.isLetterOrDigit(text.charAt(0));
        return !plain && FORMULA.matcher(text).lookingAt() && !isNumber(text) ? "'" + text : text;
    }

    static String unescape(String cell) {
        return cell.startsWith("'") && escape(cell.substring(1)).equals(cell) ? cell.substring(1) : cell;
    }
}
