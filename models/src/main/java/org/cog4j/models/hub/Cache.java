package org.cog4j.models.hub;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.cog4j.core.io.AtomicFile;
import org.cog4j.core.io.InvalidInputException;

/**
 * One file's place in the hub's standard cache. In a model's folder, {@code refs/<revision>} holds a commit, and {@code
 * snapshots/<commit>/<name>} is a link to the content in {@code blobs/<checksum>}.
 */
final class Cache {
    /** A lock on a file keeps out other processes only, so threads take turns by checksum. */
    private static final Map<String, Object> TURNS = new ConcurrentHashMap<>();

    private final HubFile file;
    private final Path folder;
    private final Path locks;
    private final Path ref;
    private final boolean useLinks;

    Cache(Environment environment, HubFile file) {
        this.file = file;
        Path root = environment.cacheFolder().toAbsolutePath();
        String name = "models--" + file.repository().replace("/", "--");
        folder = root.resolve(name);
        locks = root.resolve(".locks").resolve(name);
        ref = folder.resolve("refs").resolve(file.revision());
        useLinks = !environment.isOn("HF_HUB_DISABLE_SYMLINKS");
    }

    Optional<Path> find() {
        try {
            String commit =
                    Files.isRegularFile(ref) ? Files.readString(ref, ISO_8859_1).strip() : file.revision();
            return Optional.of(commit)
                    .filter(Version::isGitHash)
                    .map(this::snapshot)
                    .filter(Files::isRegularFile);
        } catch (IOException e) {
            throw InvalidInputException.in(ref, e);
        }
    }

    /** Enters the file, calling {@code download} unless its content is there already. */
    Path add(Version version, AtomicFile.Content download) {
        Path blob = folder.resolve("blobs").resolve(version.checksum());
        Path snapshot = snapshot(version.commit());
        synchronized (TURNS.computeIfAbsent(version.checksum(), checksum -> new Object())) {
            try (FileChannel lock = FileChannel.open(
                    Files.createDirectories(locks).resolve(version.checksum() + ".lock"), CREATE, WRITE)) {
                waitFor(lock);
                if (!Files.isRegularFile(blob) || !version.matches(blob)) {
                    AtomicFile.write(blob, download);
                }
                AtomicFile.write(snapshot, temporary -> linkOrCopy(blob, temporary));
                if (!file.revision().equals(version.commit())) {
                    AtomicFile.write(ref, temporary -> Files.writeString(temporary, version.commit()));
                }
            } catch (IOException e) {
                throw file.failure("the cache cannot be written ("
                        + InvalidInputException.in(locks, e).getMessage() + "); set HF_HUB_CACHE to another folder");
            }
        }
        return snapshot;
    }

    private Path snapshot(String commit) {
        return folder.resolve("snapshots").resolve(commit).resolve(file.name());
    }

    private static void waitFor(FileChannel lock) throws IOException {
        try {
            lock.lock();
        } catch (IOException e) {
            // Many clusters' file systems have no locks. All that is lost is that two jobs may both download.
            if (!lock.isOpen()) {
                throw e;
            }
        }
    }

    private void linkOrCopy(Path blob, Path target) throws IOException {
        if (!useLinks || !link(blob, target)) {
            Files.copy(blob, target);
        }
    }

    /** The link is relative, so that the cache can be moved. Windows lets few users make one. */
    private static boolean link(Path blob, Path target) {
        try {
            Files.createSymbolicLink(
                    target, Objects.requireNonNull(target.getParent()).relativize(blob));
            return true;
        } catch (IOException | UnsupportedOperationException e) {
            return false;
        }
    }
}
