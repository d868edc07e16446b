package org.cog4j.report.internal;

import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.util.List;
import java.util.Optional;

/** Finds an installed font for a text. */
final class Fonts {
    private Fonts() {}

    /** Fails if there is none, since empty boxes would pass unnoticed into a paper. */
    static Font showing(String text, boolean bold) {
        Optional<Font> found;
        try {
            found = first(List.of("Liberation Sans", "Arial", "Helvetica", Font.SANS_SERIF), text, bold)
                    .or(() -> first(
                            List.of(GraphicsEnvironment.getLocalGraphicsEnvironment()
                                    .getAvailableFontFamilyNames()),
                            text,
                            bold));
        } catch (RuntimeException | LinkageError | InternalError e) {
            // Which of these it is depends on the JDK, and on whether the fonts or their libraries are missing.
            throw new Png.Impossible("a PNG needs a font, but Java finds none; install one (on Debian, fontconfig and"
                    + " fonts-liberation) or use SVG");
        }
        return found.orElseThrow(() -> new Png.Impossible(
                "a PNG needs a font that can show '" + text + "'; install one (such as Noto) or use SVG"));
    }

    private static Optional<Font> first(List<String> families, String text, boolean bold) {
        return families.stream()
                .map(family -> new Font(family, bold ? Font.BOLD : Font.PLAIN, 1))
                // Java puts Dialog in the place of a family that is not installed.
                .filter(font -> !font.getFamily().equals(Font.DIALOG) && font.canDisplayUpTo(text) < 0)
                .findFirst();
    }
}
