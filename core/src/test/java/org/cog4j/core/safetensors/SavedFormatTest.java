package org.cog4j.core.safetensors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.cog4j.core.io.Library;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedFormatTest {
    private static final SavedFormat SECOND = new SavedFormat("cog4j-toy", 2, "a toy");

    @Test
    void opensItsOwnAndEarlierVersionsAndNamesAnyOtherFile(@TempDir Path folder) {
        Path file = folder.resolve("toy.safetensors");
        List<Double> losses = List.of(0.1, -1e-300);
        SECOND.write(file, new Safetensors(Map.of(), Map.of("losses", SavedContent.entryOf(losses))));
        SavedContent saved = new SavedFormat("cog4j-toy", 3, "a toy").read(file, content -> content);
        assertThat(saved.version()).isEqualTo(2);
        assertThat(saved.numbers("losses")).isEqualTo(losses);
        assertThat(saved.entriesExcept("losses")).isEmpty();

        assertThatThrownBy(() -> new SavedFormat("cog4j-toy", 1, "a toy").read(file, SavedContent::arrays))
                .hasMessage(file + ": needs cog4j " + Library.version() + " or later");
        assertThatThrownBy(() -> new SavedFormat("cog4j-tool", 2, "a tool").read(file, SavedContent::arrays))
                .hasMessage(file + ": is not a tool; its format is cog4j-toy");
        assertThatThrownBy(() -> SECOND.read(file, content -> content.numbers("gains")))
                .hasMessage(file + ": is damaged: its header has no 'gains'");
    }

    @Test
    void theHeaderDoesNotDependOnTheOrderOfItsEntries(@TempDir Path folder) {
        Path file = folder.resolve("toy.safetensors");
        Map<String, String> entries = new LinkedHashMap<>();
        entries.put("steps", "3");
        entries.put("batch", "8");
        SECOND.write(file, new Safetensors(Map.of(), entries));

        assertThat(Safetensors.read(file).metadata().keySet())
                .containsExactly("format", "formatVersion", "libraryVersion", "batch", "steps");
    }
}
