package org.cog4j.models.hub;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.cog4j.core.io.InvalidInputException;

/** The hub's settings, with the meanings and precedence that its Python client gives them. An empty one is unset. */
final class Environment {
    private static final int DEFAULT_TIMEOUT_SECONDS = 10;

    private final Map<String, String> variables;

    Environment(Map<String, String> variables) {
        this.variables = Map.copyOf(variables);
    }

    Path cacheFolder() {
        return path("HF_HUB_CACHE", "HUGGINGFACE_HUB_CACHE").orElse(hubHome().resolve("hub"));
    }

    String endpoint() {
        String endpoint = first("HF_ENDPOINT").orElse("https://huggingface.co").replaceFirst("/+$", "");
        return webAddress(endpoint, "HF_ENDPOINT").toString();
    }

    Optional<String> token() {
        if (isOn("HF_HUB_DISABLE_IMPLICIT_TOKEN")) {
            return Optional.empty();
        }
        Optional<String> token = first("HF_TOKEN", "HUGGING_FACE_HUB_TOKEN").or(this::savedToken);
        // Java's own complaint about such a header would print the token.
        if (token.isPresent() && !token.get().matches("\\p{Graph}+")) {
            throw new InvalidInputException(
                    "the token in HF_TOKEN or " + tokenFile() + " is not one word of plain characters");
        }
        return token;
    }

    boolean isOn(String name) {
        return Set.of("1", "on", "yes", "true").contains(first(name).orElse("").toLowerCase(Locale.ROOT));
    }

    int timeoutMillis(String name) {
        String seconds = first(name).orElse("0");
        if (!seconds.matches("\\d+(\\.\\d+)?")) {
            throw new InvalidInputException(name + " must be a number of seconds, not '" + seconds + "'");
        }
        // The cast turns a timeout of more than 24 days into the longest there is.
        int millis = (int) (1000 * Double.parseDouble(seconds));
        return millis > 0 ? millis : 1000 * DEFAULT_TIMEOUT_SECONDS;
    }

    /** Returns the proxy for an address, unless {@code NO_PROXY} lists its host or a domain above that. */
    Optional<URI> proxy(URI target) {
        String host = "." + target.getHost().toLowerCase(Locale.ROOT);
        for (String entry : first("no_proxy", "NO_PROXY")
                .orElse("")
                .toLowerCase(Locale.ROOT)
                .split(",", -1)) {
            String domain = entry.strip().replaceFirst("^\\*?\\.?", ".");
            if (entry.strip().equals("*")
                    || host.endsWith(domain)
                    || (host + ":" + Requests.port(target)).endsWith(domain)) {
                return Optional.empty();
            }
        }
        String name = target.getScheme().toUpperCase(Locale.ROOT) + "_PROXY";
        return first(name.toLowerCase(Locale.ROOT), name)
                .map(proxy -> webAddress(proxy.contains("://") ? proxy : "http://" + proxy, name));
    }

    /** The message leaves the value out, since it may hold a password. */
    private static URI webAddress(String value, String name) {
        return parseWebAddress(value)
                .orElseThrow(() ->
                        new InvalidInputException(name + " must be an address that starts with http:// or https://"));
    }

    static Optional<URI> parseWebAddress(String value) {
        try {
            return Optional.of(new URI(value))
                    .filter(uri -> value.matches("https?://.*") && uri.getHost() != null && uri.getPort() <= 0xffff);
        } catch (URISyntaxException e) {
            return Optional.empty();
        }
    }

    private Optional<String> savedToken() {
        Path file = tokenFile();
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            return Optional.empty();
        }
        try {
            return Optional.of(Files.readString(file, ISO_8859_1).strip()).filter(token -> !token.isEmpty());
        } catch (IOException e) {
            throw InvalidInputException.in(file, e);
        }
    }

    private Path tokenFile() {
        return path("HF_TOKEN_PATH").orElse(hubHome().resolve("token"));
    }

    private Path hubHome() {
        return path("HF_HOME")
                .orElse(path("XDG_CACHE_HOME")
                        .orElse(Path.of(userHome(), ".cache"))
                        .resolve("huggingface"));
    }

    private String userHome() {
        return first("USERPROFILE", "HOME").orElse(System.getProperty("user.home"));
    }

    private Optional<Path> path(String... names) {
        return first(names).map(path -> Path.of(path.matches("~([/\\\\].*)?") ? userHome() + path.substring(1) : path));
    }

    private Optional<String> first(String... names) {
        return Arrays.stream(names)
                .map(name -> variables.getOrDefault(name, "").strip())
                .filter(value -> !value.isEmpty())
                .findFirst();
    }
}
