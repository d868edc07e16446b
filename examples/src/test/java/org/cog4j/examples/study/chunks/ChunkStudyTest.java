package org.cog4j.examples.study.chunks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Progress;
import org.cog4j.examples.study.Scale;
import org.cog4j.examples.study.StudyResult;
import org.cog4j.examples.study.StudyRun;
import org.cog4j.models.chunk.ChunkLearner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChunkStudyTest {
    @TempDir
    Path folder;

    @Test
    void theFiguresCanBeRecomputedFromTheSavedPredictions() throws IOException {
        StudyRun run = StudyRun.of("study", Scale.QUICK, Seed.of(1), folder, Progress.NONE);
        StudyResult result = ChunkStudy.run(run, new Effort(1, 1, 1), ChunkLearner.PARTICIPANT.withStepsPerShape(100));
        assertThat(result.figures())
                .containsKeys(
                        "inventory_recovery",
                        "whole_log_ratio_min",
                        "part_log_ratio_max",
                        "true_vs_false_chunk",
                        "true_vs_false_associative",
                        "random_recovery");
        double saved = Files.readAllLines(folder.resolve("predictions.csv")).stream()
                .filter(line -> line.startsWith("Chunk,Matched,") && line.contains("True vs false"))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(',') + 1)))
                .average()
                .orElseThrow();
        assertThat(result.figures().get("true_vs_false_chunk")).isCloseTo(saved, within(1e-9));
        assertThat(result.report()).content().contains("reconstruction", "fitted", "preview", "simulated");
    }
}
