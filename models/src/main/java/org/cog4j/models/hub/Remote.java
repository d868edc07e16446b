package org.cog4j.models.hub;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.SocketTimeoutException;
import java.nio.file.Path;
import java.util.Objects;
import org.cog4j.core.work.Interruption;
import org.cog4j.core.work.Progress;

/** One file on the hub's server. */
final class Remote {
    private final HubFile file;
    private final Requests requests;

    Remote(Environment environment, HubFile file) {
        this.file = file;
        this.requests = new Requests(environment, file);
    }

    /** Asks which commit the revision stands for, and what the file is there. */
    Version version() {
        HttpURLConnection answer = requests.head();
        String commit = Objects.requireNonNullElse(answer.getHeaderField("X-Repo-Commit"), "");
        // A redirect to a storage server describes the file in headers of its own.
        String tag = Objects.requireNonNullElse(
                answer.getHeaderField("X-Linked-Etag"), Objects.requireNonNullElse(answer.getHeaderField("ETag"), ""));
        long size = answer.getHeaderFieldLong(
                "X-Linked-Size", answer.getHeaderField("Location") == null ? answer.getContentLengthLong() : -1);
        String checksum = tag.replaceFirst("^W/", "").replace("\"", "");
        if (!Version.isGitHash(commit) || !Version.isChecksum(checksum)) {
            throw file.failure("the server gave no valid commit and checksum, so the file could not be verified;"
                    + " check HF_ENDPOINT and any proxy");
        }
        return new Version(commit, checksum, size);
    }

    /** Fills {@code target} and verifies it. Throws {@link IOException} only for trouble with the disk. */
    void download(Version version, Path target, Progress progress) throws IOException {
        HttpURLConnection answer = requests.get();
        long size = version.size() >= 0 ? version.size() : answer.getContentLengthLong();
        String task = "Downloading " + file;
        long done = 0;
        try (InputStream in = answer.getInputStream();
                FileOutputStream out = new FileOutputStream(target.toFile())) {
            byte[] buffer = new byte[1 << 16];
            for (int count = read(in, buffer); count >= 0; count = read(in, buffer)) {
                if (size >= 0 && done + count > size) {
                    throw file.failure("the server sent more than the " + size + " bytes it announced; try again");
                }
                if (size >= 0) {
                    progress.update(task, done, size);
                }
                out.write(buffer, 0, count);
                done += count;
            }
            out.getFD().sync();
        } finally {
            answer.disconnect();
        }
        if (done < size) {
            throw file.failure("the download broke off after " + done + " of " + size + " bytes; try again");
        }
        if (!version.matches(target)) {
            throw file.failure("the download does not match the hub's checksum and was discarded; try again");
        }
        progress.update(task, done, done);
    }

    private int read(InputStream in, byte[] buffer) {
        Interruption.check("the download of " + file);
        try {
            return in.read(buffer);
        } catch (SocketTimeoutException e) {
            throw file.failure("the download stalled; try again, or raise HF_HUB_DOWNLOAD_TIMEOUT");
        } catch (IOException e) {
            throw file.failure("the download broke off (" + e.getMessage() + "); try again");
        }
    }
}
