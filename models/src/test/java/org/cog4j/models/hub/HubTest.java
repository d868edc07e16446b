package org.cog4j.models.hub;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.cog4j.models.hub.MockServer.reply;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.work.Progress;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HubTest {
    private static final String CONTENT = "hello\n";
    // From sha256sum and git hash-object.
    private static final String SHA_256 = "5891b5b522d5df086d0ff0b110fbd9d21bb4fc7163af34d08286a2e846f6be03";
    private static final String GIT_HASH = "ce013625030ba8dba906f756967f9e9ca394464a";
    private static final String COMMIT = "1234567890".repeat(4);
    private static final String URL_PATH = "/lab/net/resolve/main/w.bin";

    private final MockServer hub = new MockServer();
    private final MockServer other = new MockServer();
    private final Map<String, String> variables = new HashMap<>();

    @TempDir
    Path home;

    private Path model;

    @BeforeEach
    void serveASmallFile() {
        variables.putAll(Map.of("HF_HOME", home.toString(), "HF_ENDPOINT", hub.address() + "/"));
        model = home.resolve("hub/models--lab--net");
        hub.handler = exchange -> serve(exchange, CONTENT);
    }

    @AfterEach
    void stop() {
        hub.close();
        other.close();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege")
    void downloadsOnceIntoTheStandardLayout() throws IOException {
        List<String> reports = new ArrayList<>();
        Path file = Hub.fromEnvironment(variables)
                .file("lab/net", "w.bin", (task, done, total) -> reports.add(done + "/" + total));
        assertThat(file)
                .isEqualTo(model.resolve("snapshots/" + COMMIT + "/w.bin"))
                .hasContent(CONTENT);
        assertThat(Files.readSymbolicLink(file)).isEqualTo(Path.of("../../blobs", GIT_HASH));
        assertThat(Files.readString(model.resolve("refs/main"))).isEqualTo(COMMIT);
        assertThat(reports).startsWith("0/6").endsWith("6/6");

        assertThat(get("lab/net")).isEqualTo(file);
        variables.put("HF_HUB_OFFLINE", "1");
        assertThat(get("lab/net@" + COMMIT)).isEqualTo(file);
        assertThat(hub.requests).containsExactly("HEAD " + URL_PATH, "GET " + URL_PATH);
    }

    @Test
    void copiesWithoutLinks() {
        variables.put("HF_HUB_DISABLE_SYMLINKS", "true");
        assertThat(get("lab/net")).hasContent(CONTENT).matches(file -> !Files.isSymbolicLink(file));
    }

    @Test
    void revisionsShareContent() {
        get("lab/net");
        assertThat(get("lab/net@refs/pr/1")).hasContent(CONTENT);
        assertThat(hub.requests).hasSize(3).endsWith("HEAD /lab/net/resolve/refs%2Fpr%2F1/w.bin");
        assertThat(model.resolve("refs/refs/pr/1")).hasContent(COMMIT);
    }

    @Test
    void deletingADamagedFileFetchesItAfresh() throws IOException {
        Files.delete(Files.writeString(get("lab/net"), "hel"));
        assertThat(get("lab/net")).hasContent(CONTENT);
    }

    @Test
    void threadsShareOneDownload() {
        assertThat(IntStream.range(0, 8).parallel().mapToObj(i -> get("lab/net")))
                .allSatisfy(file -> assertThat(file).hasContent(CONTENT));
        assertThat(hub.requests).containsOnlyOnce("GET " + URL_PATH);
    }

    @Test
    void theTokenStaysWithTheHub() throws IOException {
        Files.writeString(home.resolve("token"), "hf_secret\r\n");
        hub.handler = exchange -> {
            if (exchange.getRequestURI().getPath().equals(URL_PATH)) {
                reply(exchange, 307, "", "Location", "/renamed");
            } else {
                exchange.getResponseHeaders().set("Location", other.address() + "/signed?a=b");
                reply(exchange, 302, "Found", "X-Repo-Commit", COMMIT, "X-Linked-Etag", SHA_256, "X-Linked-Size", "6");
            }
        };
        other.handler = exchange -> reply(exchange, 200, CONTENT, "ETag", "unrelated");
        assertThat(get("lab/net")).hasContent(CONTENT);
        assertThat(hub.authorizations).hasSize(4).containsOnly("Bearer hf_secret");
        assertThat(other.requests).containsExactly("GET /signed?a=b");
        assertThat(other.authorizations).isEmpty();
    }

    @Test
    void goesThroughAProxyThatNeedsAPassword() {
        variables.put("HTTP_PROXY", other.address().replace("//", "//me:p%40ss@"));
        other.handler = exchange -> {
            if ("Basic bWU6cEBzcw==".equals(exchange.getRequestHeaders().getFirst("Proxy-Authorization"))) {
                serve(exchange, CONTENT);
            } else {
                reply(exchange, 407, "", "Proxy-Authenticate", "Basic realm=\"lab\"");
            }
        };
        assertThat(get("lab/net")).hasContent(CONTENT);
        assertThat(other.requests).contains("GET " + hub.address() + URL_PATH);
        assertThat(hub.requests).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "401, RepoNotFound, unknown model",
        "404, Other, unknown model",
        "403, GatedRepo, accept its terms",
        "404, RevisionNotFound, no branch",
        "404, EntryNotFound, no such file",
        "503, Other, try again later"
    })
    void explainsARefusal(int status, String code, String cause) throws IOException {
        hub.handler = exchange -> reply(exchange, status, "", "X-Error-Code", code);
        assertFails(cause);
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void offlineModeAsksNobody() throws IOException {
        variables.put("HF_HUB_OFFLINE", "ON");
        assertFails("HF_HUB_OFFLINE");
        assertThat(hub.requests).isEmpty();
    }

    @Test
    void explainsAMissingNetwork() throws IOException {
        try (Socket deaf = new Socket()) {
            deaf.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            variables.put("HF_ENDPOINT", "http://localhost:" + deaf.getLocalPort());
            assertFails("cannot be reached");
        }
    }

    @ParameterizedTest
    @CsvSource({"jello!, checksum", "hel, broke off after 3 of 6", "hello world, more than the 6 bytes"})
    void discardsAWrongDownload(String sent, String cause) throws IOException {
        hub.handler = exchange -> serve(exchange, exchange.getRequestMethod().equals("GET") ? sent : CONTENT);
        assertFails(cause);
    }

    @Test
    void givesUpOnAStalledDownload() throws IOException {
        variables.put("HF_HUB_DOWNLOAD_TIMEOUT", "1");
        hub.handler = exchange -> {
            if (exchange.getRequestMethod().equals("HEAD")) {
                serve(exchange, CONTENT);
            } else {
                exchange.sendResponseHeaders(200, CONTENT.length());
                exchange.getResponseBody().write('h');
                exchange.getResponseBody().flush();
            }
        };
        assertFails("stalled");
    }

    @Test
    void headersCannotLeaveTheCache() throws IOException {
        hub.handler = exchange -> reply(exchange, 200, CONTENT, "X-Repo-Commit", "../../..", "ETag", GIT_HASH);
        assertFails("no valid commit");
        hub.handler = exchange -> reply(exchange, 200, CONTENT, "X-Repo-Commit", COMMIT, "ETag", "../../../x");
        assertFails("no valid commit");
    }

    @Test
    void refusesSenselessRedirects() throws IOException {
        hub.handler =
                exchange -> reply(exchange, 302, "", "Location", home.toUri().toString());
        assertFails("invalid or insecure");
        hub.handler = exchange -> reply(exchange, 302, "");
        assertFails("invalid or insecure");
        hub.handler = exchange -> reply(exchange, 302, "", "Location", URL_PATH);
        assertFails("in a circle");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "..",
                "../net",
                "/lab/net",
                "a/b/c",
                "lab--net",
                "lab\\net",
                "lab/net?x",
                "lab/net@",
                "lab/net@../../x"
            })
    void namesCannotLeaveTheCache(String name) {
        assertThatThrownBy(() -> get(name)).hasMessageContaining("is not a model's name");
        assertThatThrownBy(() -> Hub.fromEnvironment(variables).file("lab/net", "../" + name, Progress.NONE))
                .hasMessageContaining("is not the name of a file");
        assertThat(hub.requests).isEmpty();
    }

    private static void serve(HttpExchange exchange, String content) throws IOException {
        reply(exchange, 200, content, "X-Repo-Commit", COMMIT, "ETag", "W/\"" + GIT_HASH + "\"");
    }

    private Path get(String repository) {
        return Hub.fromEnvironment(variables).file(repository, "w.bin", Progress.NONE);
    }

    private void assertFails(String cause) throws IOException {
        assertThatThrownBy(() -> get("lab/net"))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll("w.bin of lab/net", cause);
        try (Stream<Path> files = Files.walk(home)) {
            assertThat(files.filter(Files::isRegularFile))
                    .allMatch(file -> file.toString().endsWith(".lock"));
        }
    }
}
