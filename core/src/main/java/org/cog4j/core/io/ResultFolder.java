package org.cog4j.core.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A folder for results whose names the user did not choose. A file in it is replaced or removed only if the same job
 * wrote it through this class and it has not changed since; anything else in the way is an {@link InvalidInputException}. Names are
 * relative to the folder, as in {@code figures/scores.png}. One run's threads may share it, and several runs the folder.
 */
public final class ResultFolder {
    /** The name of a report's page. */
    public static final String REPORT = "report.html";

    private final Path folder;
    private final String job;
    private final Set<Path> inputs;
    private final Set<String> claimed = new HashSet<>();

    private ResultFolder(Path folder, String job, Set<Path> inputs) {
        this.inputs = inputs;
        this.job = job;
        this.folder = folder;
    }

    /**
     * Starts a run's results, and writes nothing yet.
     *
     * @param job the same for all runs that replace one another, such as the name of a command
     */
    public static ResultFolder of(Path folder, String job) {
        return of(folder, job, List.of());
    }

    /** As {@link #of(Path, String)}, for a run whose inputs must stay, even if they are its own earlier results. */
    public static ResultFolder of(Path folder, String job, Collection<Path> inputs) {
        return new ResultFolder(
                folder,
                job,
                inputs.stream()
                        .filter(Files::isRegularFile)
                        .map(ResultFolder::real)
                        .collect(Collectors.toSet()));
    }

    /** Returns the unchanged files of the report that was written to a folder, if any. They are not the user's data. */
    public static Set<Path> reportFiles(Path folder) {
        Map<String, Ledger.Entry> ledger = Ledger.read(folder);
        Ledger.Entry page = ledger.get(REPORT);
        return ledger.entrySet().stream()
                .filter(line -> page != null
                        && line.getValue().job().equals(page.job())
                        && line.getValue().describes(folder.resolve(line.getKey())))
                .map(line -> folder.resolve(line.getKey()))
                .collect(Collectors.toSet());
    }

    private static Path real(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException e) {
            throw InvalidInputException.in(file, e);
        }
    }

    private boolean isInput(Path file) {
        return Files.isRegularFile(file) && inputs.contains(real(file));
    }

    public Path path() {
        return folder;
    }

    /** Refuses files that are in the way, which is best known before long work. Writes nothing. */
    public void requireFree(Collection<String> names) {
        Map<String, Ledger.Entry> ledger = Ledger.read(folder);
        for (String name : names) {
            Path file = folder.resolve(name);
            Ledger.Entry entry = ledger.get(name);
            if (Files.isDirectory(file)) {
                throw InvalidInputException.in(file, "is a folder, but a file is needed");
            }
            if (isInput(file)) {
                throw InvalidInputException.in(
                        file, "is an input, and would be replaced by a result; choose another folder");
            }
            if (entry != null && !entry.job().equals(job) && entry.describes(file)) {
                throw InvalidInputException.in(
                        file,
                        "is a result of '" + entry.job()
                                + "', and will not be replaced; move it away, or choose another folder");
            }
            if (Files.exists(file, LinkOption.NOFOLLOW_LINKS) && (entry == null || !entry.describes(file))) {
                throw InvalidInputException.in(
                        file,
                        "is not an earlier result, or has been changed since, and will not be replaced;"
                                + " move it away, or choose another folder");
            }
        }
    }

    /** Runs work that writes these files itself, each whole or not at all. Whatever is there when it ends counts as a result. */
    public void write(Collection<String> names, Runnable work) {
        claim(names);
        try {
            work.run();
        } finally {
            record(names);
        }
        // A folder among the names would stop the next run, so it is refused in the first.
        requireFree(names.stream()
                .filter(name -> Files.isDirectory(folder.resolve(name)))
                .toList());
    }

    /** So that a killed run's files can be replaced, whether they are the old or the new. */
    private synchronized void claim(Collection<String> names) {
        requireFree(names);
        Map<String, Ledger.Entry> claims = new TreeMap<>();
        names.forEach(name -> claims.put(name, Ledger.Entry.claimed(job)));
        Ledger.append(folder, claims);
        claimed.addAll(names);
    }

    private synchronized void record(Collection<String> names) {
        Map<String, Ledger.Entry> written = new TreeMap<>();
        for (String name : names) {
            Path file = folder.resolve(name);
            written.put(name, Files.isRegularFile(file) ? Ledger.Entry.of(file, job) : Ledger.Entry.RELEASED);
        }
        Ledger.append(folder, written);
        Ledger.tidy(folder);
    }

    /** Writes files, all or none. Each is given a temporary path with its own extension, and the first appears last. */
    public void write(Map<String, AtomicFile.Content> files) {
        requireFree(files.keySet());
        writeNested(files.entrySet().iterator(), files.keySet());
        record(files.keySet());
    }

    /** Nested, so that no file is put in place until all are written. */
    private void writeNested(Iterator<Map.Entry<String, AtomicFile.Content>> rest, Set<String> names) {
        if (!rest.hasNext()) {
            claim(names);
            return;
        }
        Map.Entry<String, AtomicFile.Content> file = rest.next();
        AtomicFile.write(folder.resolve(file.getKey()), temporary -> {
            fill(temporary, file.getKey().replaceFirst(".*?(\\.\\w+)?$", "$1"), file.getValue());
            writeNested(rest, names);
        });
    }

    private static void fill(Path temporary, String extension, AtomicFile.Content content) throws IOException {
        Path typed = Path.of(temporary + extension);
        try {
            content.writeTo(typed);
            Files.move(typed, temporary);
        } catch (InvalidInputException e) {
            // The message is to name the result, and not its temporary.
            if (e.getCause() instanceof IOException cause) {
                throw cause;
            }
            throw e;
        } finally {
            if (!extension.isEmpty()) {
                Files.deleteIfExists(typed);
            }
        }
    }

    /** Removes what an earlier run of the job wrote and this one did not, since it would pass for this one's. */
    public synchronized void removeOthers() {
        Ledger.read(folder).forEach((name, entry) -> {
            if (entry.job().equals(job) && !claimed.contains(name)) {
                removeIfUnchanged(name, entry);
            }
        });
    }

    private void removeIfUnchanged(String name, Ledger.Entry entry) {
        Path root = folder.toAbsolutePath().normalize();
        Path file = folder.resolve(name);
        if (root.resolve(name).normalize().startsWith(root) && entry.describes(file) && !isInput(file)) {
            file.toFile().delete();
        }
    }
}
