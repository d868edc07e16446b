package org.cog4j.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the README and every page under {@code docs} to the API. */
class ManualTest {
    private static final Path PROJECT = Path.of("..");

    @Test
    void everyJavaSnippetCompiles() throws IOException {
        List<Snippet> snippets = new ArrayList<>();
        for (Path page : pages()) {
            String markdown = Files.readString(page);
            List<Snippet> own = Snippet.on(PROJECT.relativize(page).toString(), markdown);
            assertThat(markdown.lines().filter(line -> line.strip().startsWith("```java") && !line.contains("script")))
                    .as("the blocks of %s", page)
                    .hasSameSizeAs(own);
            snippets.addAll(own);
        }
        assertThat(snippets).extracting(Snippet::page).contains("README.md");
        assertThat(SnippetCompiler.errors(snippets))
                .as("Declare what a snippet takes for granted just above it, as in"
                        + " <!-- given: import org.joml.Vector3d; Images images; -->")
                .isEmpty();
    }

    @Test
    void aWrongSnippetIsFoundByItsLine() throws IOException {
        String page = """
                <!-- given: Images images; -->
                ```java
                int count = images.size();
                ```
                The comment above does not reach this far.
                ```java
                import java.time.Duration;
                Duration wait = Duration.ofSeconds(Seed.of(1).value());
                int count = images.size();
                ```
                """;
        assertThat(SnippetCompiler.errors(Snippet.on("page.md", page)))
                .singleElement()
                .asString()
                .startsWith("page.md:9: ")
                .contains("images");
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.walk(PROJECT.resolve("docs"))) {
            return Stream.concat(Stream.of(PROJECT.resolve("README.md")), docs.sorted())
                    .filter(file -> file.toString().endsWith(".md"))
                    .toList();
        }
    }
}
