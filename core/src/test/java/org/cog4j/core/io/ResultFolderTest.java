package org.cog4j.core.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResultFolderTest {
    private static final String LEDGER = ".cog4j-results";

    @TempDir
    Path folder;

    private void run(String job, String text, String... names) {
        Map<String, AtomicFile.Content> files = new LinkedHashMap<>();
        List.of(names).forEach(name -> files.put(name, file -> Files.writeString(file, text)));
        ResultFolder results = ResultFolder.of(folder, job);
        results.write(files);
        results.removeOthers();
    }

    @Test
    void aRunRemovesOnlyWhatItsOwnJobLeftUnchanged() throws IOException {
        run("a job", "first", "kept.csv", "stale 100%.csv", "edited.csv", "plain");
        run("another", "other", "other.csv");
        Files.writeString(folder.resolve("edited.csv"), "with my notes");
        run("a job", "second", "kept.csv");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder(LEDGER, "kept.csv", "edited.csv", "other.csv");
        assertThat(folder.resolve("kept.csv")).hasContent("second");
    }

    @Test
    void aForeignOrChangedFileStopsTheWholeRun() throws IOException {
        run("job", "first", "a.csv", "b.csv");
        Files.writeString(folder.resolve("b.csv"), "mine");
        Files.writeString(folder.resolve("c.csv"), "mine");
        for (String name : List.of("b.csv", "c.csv")) {
            assertThatThrownBy(() -> run("job", "second", "a.csv", name))
                    .hasMessageStartingWith(folder.resolve(name) + ": is not an earlier result");
            assertThat(folder.resolve(name)).hasContent("mine");
        }
        assertThat(folder.resolve("a.csv")).hasContent("first");
    }

    @Test
    void aFullDiskKeepsAllEarlierResultsAndNamesTheFile() {
        run("job", "first", "a.csv", "b.csv");
        Map<String, AtomicFile.Content> files = new LinkedHashMap<>();
        files.put("a.csv", file -> Files.writeString(file, "second"));
        files.put(
                "b.csv",
                file -> AtomicFile.write(file, temporary -> {
                    throw new IOException("No space left on device");
                }));
        assertThatThrownBy(() -> ResultFolder.of(folder, "job").write(files))
                .hasMessage(folder.resolve("b.csv") + ": No space left on device");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder(LEDGER, "a.csv", "b.csv");
        assertThat(folder.resolve("a.csv")).hasContent("first");
    }

    @Test
    void whatAnUnfinishedRunClaimedMayBeReplaced() throws IOException {
        Files.writeString(folder.resolve(LEDGER), "cog4j-rescog4j-results 1\na.csv job ?\n");
        Files.writeString(folder.resolve("a.csv"), "unfinished");
        run("job", "resumed", "a.csv");
        assertThat(folder.resolve("a.csv")).hasContent("resumed");
    }

    @Test
    void aResultThatWasEditedIsKeptEvenIfItsRunNeverFinished() throws IOException {
        ResultFolder.of(folder, "job").write(Map.of("a.csv", file -> Files.writeString(file, "result")));
        assertThatThrownBy(() -> ResultFolder.of(folder, "job").write(List.of("b.csv"), () -> {
                    throw new CancellationException();
                }))
                .isInstanceOf(CancellationException.class);
        for (String name : List.of("a.csv", "b.csv")) {
            Files.writeString(folder.resolve(name), "mine");
            assertThatThrownBy(() -> run("job", "new", name)).hasMessageContaining("will not be replaced");
        }
    }

    @Test
    void workMustNameItsFilesAndNotTheirFolder() {
        assertThatThrownBy(() -> ResultFolder.of(folder, "job")
                        .write(List.of("model"), folder.resolve("model").toFile()::mkdir))
                .hasMessageContaining("is a folder");
    }

    @Test
    void oneJobDoesNotReplaceAnothersResult() {
        run("rsa", "first", "report.html");
        assertThatThrownBy(() -> run("agree", "second", "report.html")).hasMessageContaining("is a result of 'rsa'");
        assertThat(folder.resolve("report.html")).hasContent("first");
    }

    @Test
    void runsThatShareAFolderKeepEachOthersEntries() {
        IntConsumer job =
                i -> ResultFolder.of(folder, "job").write(Map.of(i + ".csv", file -> Files.writeString(file, "x")));
        IntStream.range(0, 200).parallel().forEach(job);
        IntStream.range(0, 200).parallel().forEach(job);
        assertThat(folder.toFile().list()).hasSize(201);
    }

    @Test
    void aLedgerDoesNotGrowForEver() throws IOException {
        run("job", "old", "a.csv");
        Files.writeString(folder.resolve(LEDGER), "gone.csv job 0\n".repeat(100_000), StandardOpenOption.APPEND);
        run("job", "new", "a.csv");
        assertThat(Files.readAllLines(folder.resolve(LEDGER))).hasSize(2);
    }

    @Test
    void aStoredLedgerStillOpensButReachesNothingOutside() throws IOException {
        Path outside = Files.writeString(folder.resolve("outside.csv"), "123456789");
        folder = Files.createDirectory(folder.resolve("results"));
        Files.writeString(folder.resolve("old one.csv"), "123456789");
        Files.writeString(
                folder.resolve(LEDGER), "cog4j-results 1\nold+one.csv job cbf43926\n..%2Foutside.csv job cbf43926\n");
        run("job", "new", "a.csv");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder(LEDGER, "a.csv");
        assertThat(outside).exists();
    }

    @Test
    void anInputIsNeitherReplacedNorRemoved() throws IOException {
        run("a job", "first", "scores.csv", "stale.csv");
        Path link = Files.createSymbolicLink(folder.resolve("link.csv"), folder.resolve("scores.csv"));
        ResultFolder again = ResultFolder.of(folder, "a job", List.of(link));
        assertThatThrownBy(() -> again.requireFree(List.of("scores.csv"))).hasMessageContaining("is an input");
        again.removeOthers();
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder(LEDGER, "scores.csv", "link.csv");
    }

    @Test
    void aReportsFilesAreThoseOfItsJobThatAreUnchanged() throws IOException {
        run("pictures", "first", "drawn.png");
        assertThat(ResultFolder.reportFiles(folder)).isEmpty();
        run("a report", "first", ResultFolder.REPORT, "figures/scores.png", "edited.csv");
        Files.writeString(folder.resolve("edited.csv"), "mine");
        assertThat(ResultFolder.reportFiles(folder))
                .containsExactlyInAnyOrder(folder.resolve("report.html"), folder.resolve("figures/scores.png"));
    }
}
