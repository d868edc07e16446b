package org.cog4j.report.internal;

import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.util.Arrays;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.cog4j.core.io.InvalidInputException;

/** Finds an installed font for a text. */
final class Fonts {
    private Fonts() {}

    /** @throws InvalidInputException if there is none, since empty boxes would pass unnoticed into a paper */
    static Font showing(String text, boolean bold) {
        Supplier<Stream<String>> preferred = () -> Stream.of("Liberation Sans", "Arial", "Helvetica", Font.SANS_SERIF);
        Supplier<Stream<String>> installed = () ->
                Arrays.stream(GraphicsEnvironment.getLocalGraphicsEnvironment().getAvailableFontFamilyNames());
        Font found;
        try {
            found = Stream.of(preferred, installed)
                    .flatMap(Supplier::get)
                    .map(family -> new Font(family, bold ? Font.BOLD : Font.PLAIN, 1))
                    // Java puts Dialog in the place of a family that is not installed.
                    .filter(font -> !font.getFamily().equals(Font.DIALOG) && font.canDisplayUpTo(text) < 0)
                    .findFirst()
                    .orElse(null);
        } catch (RuntimeException | LinkageError | InternalError e) {
            throw new InvalidInputException(
                    "a PNG needs a font, but Java finds none; install one (on Debian, fontconfig and"
                            + " fonts-liberation) or use SVG",
                    e);
        }
        if (found == null) {
            throw new InvalidInputException(
                    "a PNG needs a font that can show '" + text + "'; install one (such as Noto) or use SVG");
        }
        return found;
    }
}
