package org.cog4j.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.cog4j.core.io.InvalidInputException;

/** What commands owe to the files that they read. */
final class InputFiles {
    private InputFiles() {}

    static void refuseToOverwrite(Stream<Path> inputs, Path out) {
        try {
            for (Path input : inputs.toList()) {
                if (Files.exists(out)
                        && Files.exists(input)
                        && Files.isSameFile(
                                Files.isDirectory(input) ? out.toAbsolutePath().resolveSibling(".") : out, input)) {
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
