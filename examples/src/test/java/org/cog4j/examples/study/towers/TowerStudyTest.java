package org.cog4j.examples.study.towers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cog4j.core.choice.Trials;
import org.cog4j.core.format.CsvTable;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Progress;
import org.cog4j.examples.study.Scale;
import org.cog4j.examples.study.StudyResult;
import org.cog4j.examples.study.StudyRun;
import org.cog4j.metrics.behaviour.Performance;
import org.cog4j.models.autoencoder.Autoencoder;
import org.cog4j.models.vision.VisionModel;
import org.cog4j.stimuli.tower.Towers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TowerStudyTest {
    private static final Effort TINY = new Effort(40, 20, 30, 128, 1, 64);

    @TempDir
    Path folder;

    private StudyRun run() {
        return StudyRun.of("study", Scale.QUICK, Seed.of(5), folder.resolve("out"), Progress.NONE);
    }

    /** Lays out renders as if they were the photographs, with raters who are each wrong on every fourth. */
    private Path writeData() {
        Path photos = folder.resolve("data/tower-photos");
        Towers towers = Towers.of(12, Seed.of(9)).withImageSize(64);
        List<List<Object>> responses = new ArrayList<>();
        List<List<Object>> outcomes = new ArrayList<>();
        for (int i = 0; i < towers.size(); i++) {
            towers.images().get(i).write(photos.resolve("images/" + i + ".png"));
            int fell = towers.get(i).falls() ? 1 : 0;
            outcomes.add(List.of(i, fell));
            responses.add(new ArrayList<>(List.of(i)));
            for (int rater = 0; rater < 4; rater++) {
                responses.get(i).add(i % 4 == rater ? 1 - fell : fell);
            }
        }
        CsvTable.write(photos.resolve("responses.csv"), List.of("image", "p0", "p1", "p2", "p3"), responses);
        CsvTable.write(photos.resolve("outcomes.csv"), List.of("image", "fell"), outcomes);
        return photos.getParent();
    }

    /** Recomputes an accuracy from the saved predictions. */
    private double savedAccuracy(String observer, int size) throws IOException {
        List<List<String>> rows = Files.readAllLines(folder.resolve("out/predictions.csv")).stream()
                .map(line -> List.of(line.split(",")))
                .toList();
        int column = rows.get(0).indexOf(observer);
        return rows.stream()
                .filter(row -> row.get(1).equals("" + size))
                .mapToInt(row -> (Double.parseDouble(row.get(column)) > 0.5)
                                == row.get(2).equals("1")
                        ? 1
                        : 0)
                .average()
                .orElseThrow();
    }

    @Test
    void theFiguresFollowFromTheSavedFiles() throws IOException {
        VisionModel tiny = VisionModel.read(Path.of("../models/src/test/resources/resnets/basic"));
        StudyResult result = TowerStudy.run(run(), TINY, tiny, Optional.of(Photographs.read(writeData())));

        Map<String, Double> figures = result.figures();
        assertThat(figures).containsKeys("resnet_accuracy_2", "autoencoder_accuracy_mean", "photo_human_r");
        assertThat(figures.get("resnet_pooled_accuracy_6"))
                .isCloseTo(savedAccuracy("resnet_global_pool_multilayer", 6), within(1e-12));
        assertThat(figures.get("position_accuracy_3")).isCloseTo(savedAccuracy("ideal_observer", 3), within(1e-12));
        assertThat(figures.get("photo_people_accuracy")).isEqualTo(0.75);
        assertThat(figures.get("photo_outcome_r")).isCloseTo(1, within(1e-12));
        assertThat(result.report()).content().contains("This is a preview", "simulated", "Real people");
        assertThat(Autoencoder.read(folder.resolve("out/models/autoencoder.safetensors"))
                        .latents())
                .isEqualTo(128);
        assertThat(Trials.read(folder.resolve("out/simulated-people.csv")).size())
                .isEqualTo(5 * 20 * 30);
        assertThat(folder.resolve("out/unfinished-quick-5")).doesNotExist();
    }

    @Test
    void noTowerIsInTwoSplits() {
        Splits splits = Splits.of(Effort.of(Scale.QUICK), Seed.of(0));
        var all = new ArrayList<>(splits.training().towers());
        all.addAll(splits.validation().towers());
        all.addAll(splits.test().towers());
        assertThat(new HashSet<>(all)).hasSameSizeAs(all);
    }

    @Test
    void simulatedPeopleAreAsAccurateAsThePublishedOnes() {
        Splits splits = Splits.of(Effort.of(Scale.QUICK), Seed.of(1));
        Map<String, Trials> bySize = SimulatedPeople.like(Published.PEOPLE, splits, Seed.of(2))
                .trials()
                .splitBy(Benchmark.SIZE);
        assertThat(Performance.of(bySize.get("2")).accuracy().value()).isCloseTo(0.94, within(0.04));
        assertThat(Performance.of(bySize.get("6")).accuracy().value()).isCloseTo(0.798, within(0.04));
    }

    @Test
    void aMissingPhotographIsNamedBeforeAnyWork() throws IOException {
        Path data = writeData();
        Files.delete(data.resolve("tower-photos/images/7.png"));
        assertThatThrownBy(() -> Photographs.read(data)).hasMessageContaining("'7'");
        assertThatThrownBy(() -> Photographs.read(folder)).hasMessageContaining("no folder tower-photos");
    }

    @Test
    void theDemosNetworkLearns() throws IOException {
        StudyResult result = Demo.run(run(), 6000, 100);
        assertThat(result.figures().get("network_accuracy_mean")).isGreaterThan(0.65);
        assertThat(result.figures().get("network_accuracy_4")).isCloseTo(savedAccuracy("network", 4), within(1e-12));
    }
}
