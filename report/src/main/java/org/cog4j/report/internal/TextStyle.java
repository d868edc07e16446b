package org.cog4j.report.internal;

import java.awt.Color;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * How text is set. Widths are those of Helvetica, which Arial and Liberation Sans share, so that a figure has the same
 * layout on every machine and needs no font until it is turned into pixels.
 *
 * @param anchor the share of a line's width that lies before its position
 * @param degrees the anticlockwise rotation about the position
 */
public record TextStyle(double size, boolean isBold, Color colour, double anchor, double degrees) {
    /** Thousandths of the size, for the characters from space to tilde. */
    private static final int[] ASCII_WIDTHS = {
        278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556, 556, 556, 556,
        556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667,
        556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556, 333, 556,
        556, 500, 556, 556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722,
        500, 500, 500, 334, 260, 334, 584
    };

    private static final int EXTRA_FOR_BOLD = 56;
    /** Where a line may break, in order of preference: after a word, after a part of a name, after any character. */
    private static final List<Pattern> BREAKS = List.of(
            Pattern.compile("(?<=[ /_-])"),
            Pattern.compile("(?<=[.:])|(?<=\\p{Ll})(?=\\p{Lu})"),
            Pattern.compile("\\b{g}"));

    public static TextStyle of(double size, Color colour) {
        return new TextStyle(size, false, colour, 0, 0);
    }

    public TextStyle bold() {
        return new TextStyle(size, true, colour, anchor, degrees);
    }

    public TextStyle centred() {
        return new TextStyle(size, isBold, colour, 0.5, degrees);
    }

    public TextStyle ending() {
        return new TextStyle(size, isBold, colour, 1, degrees);
    }

    public TextStyle turned(double newDegrees) {
        return new TextStyle(size, isBold, colour, anchor, newDegrees);
    }

    public double lineHeight() {
        return 1.2 * size;
    }

    public double width(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFD)
                        .codePoints()
                        .map(character -> thousandths(character) + (isBold ? EXTRA_FOR_BOLD : 0))
                        .sum()
                * size
                / 1000;
    }

    public double longestWord(String text) {
        return BREAKS.get(0)
                .splitAsStream(text)
                .mapToDouble(word -> width(word.strip()))
                .max()
                .orElse(0);
    }

    /** Beyond ASCII the font is unknown, so these are generous guesses. */
    private static int thousandths(int character) {
        if (character <= '~') {
            return ASCII_WIDTHS[Math.max(0, character - ' ')];
        }
        if (Character.getType(character) == Character.NON_SPACING_MARK || (character >= 0x1160 && character < 0x1200)) {
            return 0; // Accents, and the later parts of a Korean syllable
        }
        if (character < 0x900 || character == '−' || character == '–') {
            return Character.isUpperCase(character) ? 850 : 650;
        }
        return character < 0x1f000 ? 1020 : 1300;
    }

    /** Breaks text into lines of at most this width: between words if possible, else inside one. */
    public List<String> wrap(String text, double most) {
        List<String> lines = new ArrayList<>();
        for (String paragraph : text.lines().toList()) {
            String line = "";
            for (String piece : pieces(paragraph, most, 0).toList()) {
                if (!line.isBlank() && width((line + piece).strip()) > most) {
                    lines.add(line.strip());
                    line = "";
                }
                line += piece;
            }
            lines.add(line.strip());
        }
        return lines;
    }

    /** As {@link #wrap(String, double)}, but lines get longer where they would otherwise be higher than this together. */
    public List<String> wrap(String text, double most, double height) {
        List<String> lines = wrap(text.replaceAll("\\R", " "), most);
        return lines.size() <= Math.max(1, height / lineHeight()) ? lines : wrap(text, 1.2 * most, height);
    }

    private Stream<String> pieces(String text, double most, int level) {
        return BREAKS.get(level)
                .splitAsStream(text)
                .flatMap(piece -> level + 1 < BREAKS.size() && width(piece.strip()) > most
                        ? pieces(piece, most, level + 1)
                        : Stream.of(piece));
    }
}
