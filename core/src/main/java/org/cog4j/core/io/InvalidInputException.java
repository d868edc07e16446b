package org.cog4j.core.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.Objects;

/** A file, name or setting that the user can put right. The message names the place and the cause, and stands alone. */
public final class InvalidInputException extends IllegalArgumentException {
    public InvalidInputException(String message) {
        super(inOneLine(message));
    }

    public InvalidInputException(String message, Throwable cause) {
        super(inOneLine(message), cause);
    }

    /** Messages quote files, whose line breaks and terminal codes must not act. */
    private static String inOneLine(String message) {
        return message.replaceAll("\\p{Cc}", " ");
    }

    /** A fault in what a file holds. */
    public static InvalidInputException in(Path file, String problem) {
        return new InvalidInputException(file + ": " + problem);
    }

    /** A file that could not be read or written. */
    public static InvalidInputException in(Path file, IOException cause) {
        return new InvalidInputException(file + ": " + describe(cause), cause);
    }

    private static String describe(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (cause instanceof NotDirectoryException || cause instanceof FileAlreadyExistsException) {
            return ((FileSystemException) cause).getFile() + " is not a folder";
        }
        String reason = cause instanceof FileSystemException failure ? failure.getReason() : cause.getMessage();
        return Objects.requireNonNullElse(reason, cause.getClass().getSimpleName());
    }
}
