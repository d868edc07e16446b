package org.cog4j.models.vision;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A local network as a user writes it: a path, and perhaps a colon and its preprocessing. */
record ModelName(Path path, @Nullable Preprocessing preprocessing) {
    private static final Pattern FILE = Pattern.compile("(?is)(.*\\.(?:onnx|zip|safetensors))(?::(.*))?");

    /** Returns nothing for a name on the hub. */
    static Optional<ModelName> parse(String name) {
        Matcher file = FILE.matcher(name);
        if (file.matches()) {
            String stated = file.group(2);
            return Optional.of(
                    new ModelName(Path.of(file.group(1)), stated == null ? null : Preprocessing.parse(stated)));
        }
        Path path = Path.of(name);
        boolean local = Files.exists(path) || path.isAbsolute() || name.startsWith(".");
        return local ? Optional.of(new ModelName(path, null)) : Optional.empty();
    }
}
