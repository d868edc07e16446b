package org.cog4j.stimuli.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cog4j.core.image.Image;
import org.cog4j.core.random.Seed;
import org.cog4j.core.scene.Arrangement;
import org.cog4j.core.scene.ShapeScenes;
import org.cog4j.core.scene.TestTrial;
import org.cog4j.core.scene.TestTrials;
import org.cog4j.stimuli.chunk.ChunkDesign;
import org.cog4j.stimuli.chunk.ChunkExperiment;
import org.cog4j.stimuli.chunk.PublishedDesign;
import org.cog4j.stimuli.chunk.ShapeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChunkExportTest {
    @TempDir
    Path folder;

    @Test
    void eachParticipantSeesTheirOwnShapesAndEveryTrialInBothOrders() throws IOException {
        ChunkExperiment experiment =
                ChunkDesign.of(PublishedDesign.LENGYEL_2019).withScenes(12).sample(Seed.of(1));
        ShapeSet shapes = ShapeSet.of(experiment.scenes(), Seed.of(2));
        Export export = Export.of(experiment, shapes, 48).withTrials(TrialDesign.of(2, Seed.of(3)));
        export.write(folder);
        export.write(folder);

        assertThat(Files.readAllLines(folder.resolve("manifest.jsonl"))).hasSize(12);
        ShapeScenes saved = ShapeScenes.read(folder.resolve("design/scenes.csv"));
        assertThat(saved.asList()).isEqualTo(experiment.scenes().asList());
        assertThat(TestTrials.read(folder.resolve("design/tests.csv"), saved)).isEqualTo(experiment.tests());
        ShapeSet own = shapes.forParticipant(1);
        for (Map<String, String> row : rows("exposure.csv")) {
            Arrangement scene = saved.get(saved.labels().asList().indexOf(row.get("scene")));
            assertThat(Image.read(folder.resolve(row.get("image")))).isEqualTo(own.draw(scene, experiment.grid(), 48));
        }
        List<Map<String, String>> trials = rows("test.csv");
        assertThat(trials).hasSize(72);
        assertThat(trials.stream().map(row -> row.get("block") + row.get("stimulus") + row.get("yes_key")))
                .doesNotHaveDuplicates();
        for (Map<String, String> row : trials) {
            TestTrial trial =
                    experiment.tests().get(experiment.tests().labels().asList().indexOf(row.get("stimulus")));
            String target = row.get(row.get("yes_key").equals(row.get("key_for_first")) ? "first" : "second");
            assertThat(Image.read(folder.resolve(target)))
                    .isEqualTo(own.draw(experiment.grid().centre(trial.target()), experiment.grid(), 48));
        }
    }

    private List<Map<String, String>> rows(String name) throws IOException {
        List<List<String>> lines = Files.readAllLines(
                        folder.resolve("trials/participant2").resolve(name))
                .stream()
                .map(line -> List.of(line.split(",", -1)))
                .toList();
        return lines.stream()
                .skip(1)
                .map(cells -> IntStream.range(0, cells.size())
                        .boxed()
                        .collect(Collectors.toMap(lines.get(0)::get, cells::get)))
                .toList();
    }
}
