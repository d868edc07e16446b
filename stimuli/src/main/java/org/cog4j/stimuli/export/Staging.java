package org.cog4j.stimuli.export;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.cog4j.core.io.AtomicFile;
import org.cog4j.core.io.InvalidInputException;

/** Makes an export in a hidden folder, and then swaps it for the earlier one. Whatever else is there stays untouched. */
final class Staging {
    private record Move(Path from, Path to) {}

    private final Path folder;
    private final List<String> known;
    private final List<String> entries;
    private final Path hidden;
    private volatile boolean exiting;

    /** Takes the names that any export may have in its folder, and those of this one, which appear in that order. */
    Staging(Path folder, List<String> known, List<String> entries) {
        this.folder = folder;
        this.known = known;
        this.entries = entries;
        hidden = AtomicFile.scratchFor(folder.resolve(Receipt.NAME));
    }

    /** Lets {@code content} fill an empty folder with the entries. */
    void write(Map<String, Object> settings, AtomicFile.Content content) {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw InvalidInputException.in(folder, "is a file, but a folder is needed");
        }
        Thread onExit = new Thread(() -> {
            exiting = true;
            discard();
        });
        Runtime.getRuntime().addShutdownHook(onExit);
        try {
            AtomicFile.write(folder.resolve(Receipt.NAME), receipt -> stage(receipt, settings, content));
        } finally {
            discard();
            forget(onExit);
        }
    }

    private void stage(Path receipt, Map<String, Object> settings, AtomicFile.Content content) throws IOException {
        boolean swapped = false;
        try {
            // Once so as to fail early, and again because the work may take long.
            replaceable();
            Path fresh = Files.createDirectories(hidden.resolve("new"));
            content.writeTo(fresh);
            Receipt.write(receipt, fresh, entries, settings);
            swap(replaceable(), fresh);
            swapped = true;
        } catch (IOException e) {
            throw exiting
                    ? InvalidInputException.in(folder, "the export was stopped")
                    : InvalidInputException.in(folder, e);
        } finally {
            if (!swapped) {
                // Now, so that a folder that was made for the export is empty and goes too.
                discard();
            }
        }
    }

    /** Lists what must make way: what this export writes, and what the earlier one wrote. */
    private List<String> replaceable() throws IOException {
        Receipt earlier = Receipt.in(folder);
        List<String> present = new ArrayList<>();
        for (String entry : known) {
            if ((entries.contains(entry) || earlier.lists(entry))
                    && Files.exists(folder.resolve(entry), LinkOption.NOFOLLOW_LINKS)) {
                earlier.requireUnchanged(folder, entry);
                present.add(0, entry);
            }
        }
        return present;
    }

    private synchronized void swap(List<String> stale, Path fresh) throws IOException {
        List<Move> moves = new ArrayList<>();
        stale.forEach(entry -> moves.add(new Move(folder.resolve(entry), hidden.resolve(entry))));
        entries.forEach(entry -> moves.add(new Move(fresh.resolve(entry), folder.resolve(entry))));
        Deque<Move> done = new ArrayDeque<>();
        try {
            for (Move move : moves) {
                Files.move(move.from, move.to);
                done.push(move);
            }
        } catch (IOException e) {
            for (Move move : done) {
                Files.move(move.to, move.from);
            }
            throw e;
        }
    }

    /** Renames the folder first, so that threads that are still at work cannot add to it. */
    private synchronized void discard() {
        File doomed = new File(hidden + ".old");
        if (hidden.toFile().renameTo(doomed)) {
            delete(doomed.toPath());
        }
    }

    private static void delete(Path path) {
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            try (Stream<Path> children = Files.list(path)) {
                children.forEach(Staging::delete);
            } catch (IOException e) {
                throw InvalidInputException.in(path, e);
            }
        }
        path.toFile().delete();
    }

    private static void forget(Thread onExit) {
        try {
            Runtime.getRuntime().removeShutdownHook(onExit);
        } catch (IllegalStateException alreadyExiting) {
            // The hook is running.
        }
    }
}
