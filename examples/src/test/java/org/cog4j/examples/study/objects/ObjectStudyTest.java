package org.cog4j.examples.study.objects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Progress;
import org.cog4j.examples.study.Scale;
import org.cog4j.examples.study.StudyResult;
import org.cog4j.examples.study.StudyRun;
import org.cog4j.models.opple.OppleDesign;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ObjectStudyTest {
    @Test
    void aTinyRunWritesAllAndTakesItsMarginOverTheBestRival(@TempDir Path folder) throws IOException {
        OppleDesign tiny = new OppleDesign(16, 2, 3, List.of(4, 8), List.of(4, 8), 8, 8, 8, List.of(4, 8));
        StudyResult result = ObjectStudy.run(
                StudyRun.of("study", Scale.QUICK, Seed.of(1), folder, Progress.NONE),
                new Effort(tiny, 1, 1, 1, 1, 1, 16, 12));

        Map<String, Double> figures = result.figures();
        double best = Stream.of("slot_attention", "monet", "colour_clusters", "fixed_masks")
                .mapToDouble(rival -> figures.get(rival + "_ari_fg"))
                .max()
                .orElseThrow();
        assertThat(figures.get("ari_fg_margin")).isCloseTo(figures.get("ari_fg") - best, within(1e-12));
        assertThat(figures.get("plain_colour_clusters_ari_fg")).isGreaterThan(figures.get("colour_clusters_ari_fg"));
        assertThat(Files.readString(result.report())).contains("This is a preview", "Without imagination", "image/gif");
        assertThat(folder.toFile().list((parent, name) -> !name.startsWith(".")))
                .containsExactlyInAnyOrder("report.html", "results.json", "figures", "models", "predictions");
    }
}
