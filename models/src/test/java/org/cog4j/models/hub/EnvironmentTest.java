package org.cog4j.models.hub;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EnvironmentTest {
    private final Map<String, String> variables = new HashMap<>();

    @Test
    void eachCacheVariableOverridesTheLast() {
        assertThat(with("HOME", "me").cacheFolder()).isEqualTo(Path.of("me/.cache/huggingface/hub"));
        assertThat(with("XDG_CACHE_HOME", "xdg").cacheFolder()).isEqualTo(Path.of("xdg/huggingface/hub"));
        assertThat(with("HF_HOME", "~/hf").cacheFolder()).isEqualTo(Path.of("me/hf/hub"));
        assertThat(with("HUGGINGFACE_HUB_CACHE", "old").cacheFolder()).isEqualTo(Path.of("old"));
        assertThat(with("HF_HUB_CACHE", "").cacheFolder()).isEqualTo(Path.of("old"));
        assertThat(with("HF_HUB_CACHE", "new").cacheFolder()).isEqualTo(Path.of("new"));
    }

    @Test
    void eachTokenVariableOverridesTheLast(@TempDir Path home) throws IOException {
        assertThat(with("HF_HOME", home.toString()).token()).isEmpty();
        Path file = Files.writeString(home.resolve("mine"), "saved\n");
        assertThat(with("HF_TOKEN_PATH", file.toString()).token()).contains("saved");
        assertThat(with("HF_TOKEN", "given").token()).contains("given");
        assertThat(with("HF_HUB_DISABLE_IMPLICIT_TOKEN", "1").token()).isEmpty();
    }

    @Test
    void messagesShowNoSecret() {
        assertThatThrownBy(with("HF_TOKEN", "secret\nsecret")::token).hasMessageNotContaining("secret");
        assertThatThrownBy(() ->
                        with("HTTPS_PROXY", "socks5://me:secret@proxy.test").proxy(URI.create("https://hub.test")))
                .hasMessageContaining("HTTPS_PROXY")
                .hasMessageNotContaining("secret");
    }

    @ParameterizedTest
    @CsvSource({"'', 10000", "0, 10000", "2.5, 2500", "1500000000, 2147483647"})
    void timeoutsAreInSeconds(String seconds, int millis) {
        assertThat(with("T", seconds).timeoutMillis("T")).isEqualTo(millis);
    }

    @ParameterizedTest
    @CsvSource({
        "'', true",
        "*, false",
        "'a, .HUB.test', false",
        "cdn.hub.test:443, false",
        "hub.test:80, true",
        "ub.test, true"
    })
    void noProxyListsDomains(String exceptions, boolean proxied) {
        variables.put("https_proxy", "proxy.test:3128");
        assertThat(with("NO_PROXY", exceptions)
                        .proxy(URI.create("https://cdn.hub.test/a"))
                        .orElse(null))
                .isEqualTo(proxied ? URI.create("http://proxy.test:3128") : null);
    }

    private Environment with(String name, String value) {
        variables.put(name, value);
        return new Environment(variables);
    }
}
