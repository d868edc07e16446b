package org.cog4j.examples.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Progress;
import org.cog4j.report.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StudyRunTest {
    @TempDir
    Path folder;

    private StudyRun run(long seed) {
        return StudyRun.of("study", Scale.QUICK, Seed.of(seed), folder, Progress.NONE);
    }

    private static double once(StudyRun run, double value) {
        return run.once("work", () -> Patterns.of(Labels.of("a"), new double[][] {{value}}))
                .get(0, 0);
    }

    @Test
    void onlyTheSameUnfinishedRunResumes() {
        assertThat(once(run(1), 0.1)).isEqualTo(0.1);
        assertThat(once(run(2), 0.2)).isEqualTo(0.2);
        StudyRun resumed = run(1);
        assertThat(once(resumed, 0.3)).isEqualTo(0.1);
        resumed.finish("Found.", Map.of(), Report.titled("Test"));
        assertThat(folder.resolve("unfinished-quick-1")).doesNotExist();
        assertThat(once(run(1), 0.4)).isEqualTo(0.4);
    }

    @Test
    void finishingKeepsFilesThatItDidNotWrite() throws IOException {
        StudyRun run = run(1);
        once(run, 1);
        Path notes = Files.writeString(folder.resolve("unfinished-quick-1/notes.txt"), "mine");
        run.finish("Found.", Map.of("answer", 0.5), Report.titled("Test"));
        assertThat(notes).hasContent("mine");
        assertThat(folder.resolve("results.json")).content().contains("\"answer\" : 0.5");
    }

    @Test
    void aFileInPlaceOfTheFolderIsRefusedBeforeAnyWork() throws IOException {
        Path file = Files.writeString(folder.resolve("taken"), "");
        assertThatThrownBy(() -> StudyRun.of("study", Scale.QUICK, Seed.of(0), file.resolve("out"), Progress.NONE))
                .hasMessageContaining("taken: is not a folder");
    }
}
