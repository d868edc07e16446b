package org.cog4j.models.hub;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/**
 * What the hub says of a file.
 *
 * @param checksum the SHA-256 of a large file, or the SHA-1 by which Git names a small one
 * @param size in bytes, or −1 if not stated
 */
record Version(String commit, String checksum, long size) {
    static boolean isGitHash(String text) {
        return text.matches("[0-9a-f]{40}");
    }

    static boolean isChecksum(String text) {
        return isGitHash(text) || text.matches("[0-9a-f]{64}");
    }

    boolean matches(Path file) throws IOException {
        MessageDigest digest;
        try {
            digest = MessageDigest.getInstance(isGitHash(checksum) ? "SHA-1" : "SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
        if (isGitHash(checksum)) {
            digest.update(("blob " + Files.size(file) + "\0").getBytes(US_ASCII));
        }
        try (InputStream in = Files.newInputStream(file)) {
            in.transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
        }
        return HexFormat.of().formatHex(digest.digest()).equals(checksum);
    }
}
