package org.cog4j.core.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Writes a file whole or not at all: under a temporary name beside it, which is then moved into place. */
public final class AtomicFile {
    /** Not {@code deleteOnExit} at once, which would remember every file for the life of the process. */
    private static final Set<Path> UNFINISHED = ConcurrentHashMap.newKeySet();

    private static volatile boolean exiting;

    static {
        try {
            Runtime.getRuntime().addShutdownHook(new Thread(AtomicFile::exit, "cog4j-clean-up"));
        } catch (IllegalStateException alreadyExiting) {
            exiting = true;
        }
    }

    private AtomicFile() {}

    /** Fills a file. */
    @FunctionalInterface
    public interface Content {
        void writeTo(Path temporary) throws IOException;
    }

    /**
     * Creates or replaces {@code file}, and creates its folder. If {@code content} fails, an earlier file is kept,
     * and the folders made for it are removed. What a killed process left of the same file is cleared away.
     *
     * @throws InvalidInputException if the file cannot be written
     */
    public static void write(Path file, Content content) {
        if (Files.isDirectory(file)) {
            throw InvalidInputException.in(file, "is a folder, but a file is needed");
        }
        Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
        // Not createTempFile, whose owner-only permissions would stay on the result.
        Path temporary = Temporaries.beside(file);
        List<Path> newFolders = Stream.iterate(
                        folder,
                        path -> path != null && Files.notExists(path, LinkOption.NOFOLLOW_LINKS),
                        Path::getParent)
                .toList();
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            Temporaries.sweep(folder, file);
            try {
                UNFINISHED.add(temporary);
                if (exiting) {
                    temporary.toFile().deleteOnExit();
                }
                content.writeTo(temporary);
                Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(temporary);
            }
        } catch (IOException e) {
            throw InvalidInputException.in(file, e);
        } finally {
            UNFINISHED.remove(temporary);
            // Only empty folders can be deleted, so those that hold the result stay.
            newFolders.forEach(path -> path.toFile().delete());
        }
    }

    /** Returns a new hidden name beside a file, for work towards it. If the process is killed, the file's next writer removes what has that name. */
    public static Path scratchFor(Path file) {
        return Temporaries.beside(file);
    }

    /** The files go after all hooks have run, so a hook of the user's can still finish one. */
    private static void exit() {
        exiting = true;
        UNFINISHED.forEach(temporary -> temporary.toFile().deleteOnExit());
    }
}
