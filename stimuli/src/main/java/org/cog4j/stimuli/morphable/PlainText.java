package org.cog4j.stimuli.morphable;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.cog4j.core.io.InvalidInputException;

/** Reads the text files of a face model. */
final class PlainText {
    private PlainText() {}

    /** Returns the lines without their padding and their comments, which start with #. */
    static Stream<String> lines(Path file, int mostMegabytes) {
        String text;
        try {
            if (Files.size(file) > (long) mostMegabytes << 20) {
                throw InvalidInputException.in(file, "is too long: the limit is " + mostMegabytes + " MB");
            }
            text = new String(Files.readAllBytes(file), UTF_8);
        } catch (IOException e) {
            throw InvalidInputException.in(file, e);
        }
        if (text.indexOf('\0') >= 0) {
            throw InvalidInputException.in(file, "is not plain text; save it as UTF-8");
        }
        return text.replace("\uFEFF", "")
                .lines()
                .map(line -> line.indexOf('#') < 0 ? line : line.substring(0, line.indexOf('#')))
                .map(String::strip);
    }
}
