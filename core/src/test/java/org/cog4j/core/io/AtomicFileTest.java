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

    @Test
    void anExitInMidWriteLeavesNothing() throws IOException, InterruptedException {
        Process process = new ProcessBuilder(Jvm.command(Exits.class, folder.resolve("x"))).start();
        assertThat(process.waitFor()).isEqualTo(3);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void theNextWriterClearsAwayWhatAKilledOneLeft() throws IOException, InterruptedException {
        Path file = folder.resolve("x");
        assertThat(new ProcessBuilder(Jvm.command(Dies.class, file)).start().waitFor())
                .isEqualTo(3);
        Path alive = Files.writeString(AtomicFile.scratchFor(file), "at work");
        AtomicFile.write(folder.resolve("y"), temporary -> Files.writeString(temporary, "another file"));
        assertThat(folder.toFile().list()).hasSize(4);
        AtomicFile.write(file, temporary -> Files.writeString(temporary, "whole"));
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder("x", "y", alive.getFileName().toString());
    }

    public static final class Dies {
        private Dies() {}

        public static void main(String[] args) {
            AtomicFile.write(Path.of(args[0]), temporary -> {
                Files.writeString(temporary, "half");
                Files.createDirectories(AtomicFile.scratchFor(Path.of(args[0])).resolve("images"));
                Runtime.getRuntime().halt(3);
            });
        }
    }

    public static final class Exits {
        private Exits() {}

        @SuppressWarnings("SystemExitOutsideMain") // It runs the same hooks as Ctrl-C.
        public static void main(String[] args) {
            AtomicFile.write(Path.of(args[0]), temporary -> {
                Files.writeString(temporary, "half");
                System.exit(3);
            });
        }
    }
}
