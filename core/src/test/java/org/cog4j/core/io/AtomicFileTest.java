package org.cog4j.core.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
    @TempDir
    Path folder;

    @Test
    void aFailedWriteKeepsTheEarlierFileAndLeavesNothingElse() {
        Path file = folder.resolve("new/result.txt");
        AtomicFile.write(file, temporary -> Files.writeString(temporary, "first"));
        assertThatThrownBy(() -> AtomicFile.write(file, temporary -> {
                    Files.writeString(temporary, "half");
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(InvalidInputException.class)
                .hasMessage(file + ": No space left on device");
        assertThat(file).hasContent("first");
        assertThat(file.getParent().toFile().list()).containsExactly("result.txt");
    }

    @Test
    void aFailedWriteRemovesOnlyTheFoldersItMade() throws IOException {
        Path earlier = Files.createDirectory(folder.resolve("earlier"));
        assertThatThrownBy(() -> AtomicFile.write(earlier.resolve("new/deeper/x"), temporary -> {
                    throw new InvalidInputException("a corrupt image");
                }))
                .hasMessage("a corrupt image");
        assertThat(earlier).isEmptyDirectory();
    }

    @Test
    void aFileInPlaceOfTheFolderIsNamed() throws IOException {
        Path taken = Files.writeString(folder.resolve("out"), "");
        assertThatThrownBy(() -> AtomicFile.write(taken.resolve("x"), temporary -> {}))
                .hasMessageEndingWith(taken + " is not a folder");
    }
}
