package org.cog4j.core.triplet;

import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.cog4j.core.data.Labels;
import org.cog4j.core.format.internal.FileFormat;
import org.cog4j.core.io.InvalidInputException;

/** A text file that names the objects, one on each line, in the order of their ids. */
public final class ObjectList {
    private ObjectList() {}

    /** Reads UTF-8 without a header. A blank line between names is refused, since it would shift the ids. */
    public static Labels read(Path file) {
        return FileFormat.guard(file, () -> {
            try {
                String text = Files.readString(file).replace("\ufeff", "").stripTrailing();
                if (text.isEmpty()) {
                    throw new InvalidInputException("it names no objects");
                }
                return Labels.of(text.lines().map(String::strip).toList());
            } catch (CharacterCodingException e) {
                throw new InvalidInputException("it is not UTF-8 text", e);
            }
        });
    }
}
