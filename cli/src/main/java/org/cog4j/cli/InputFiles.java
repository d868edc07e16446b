package org.cog4j.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cog4j.core.io.InvalidInputException;

/** What commands owe to the files that they read. */
final class InputFiles {
    private static final Pattern TABLE = Pattern.compile("(?i)\\.(?:csv|tsv|txt)$");

    private InputFiles() {}

    static void refuseToOverwrite(Stream<Path> inputs, Path out) {
        try {
            for (Path input : inputs.toList()) {
                Path folder = out.toAbsolutePath().resolveSibling(".");
                if (Files.isDirectory(input)
                        && TABLE.matcher(out.toString()).find()
                        && Files.exists(folder)
                        && Files.isSameFile(folder, input)) {
                    throw InvalidInputException.in(
                            out, "would lie among the inputs, and be read as one; save it outside " + input);
                }
                if (Files.exists(out) && Files.exists(input) && Files.isSameFile(out, input)) {
                    throw InvalidInputException.in(out, "is an input, which the result would overwrite");
                }
            }
        } catch (IOException e) {
            throw InvalidInputException.in(out, e);
        }
    }

    /** Runs work on what a file held, and puts the file's name before any complaint. */
    static <T> T blaming(Path file, Supplier<T> work) {
        return blaming(file.toString(), work);
    }

    static <T> T blaming(String files, Supplier<T> work) {
        try {
            return work.get();
        } catch (InvalidInputException e) {
            throw new InvalidInputException(files + ": " + e.getMessage(), e);
        }
    }
}
