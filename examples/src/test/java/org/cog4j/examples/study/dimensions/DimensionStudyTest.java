package org.cog4j.examples.study.dimensions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.DoubleStream;
import org.cog4j.core.random.Seed;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.core.work.Progress;
import org.cog4j.examples.study.Scale;
import org.cog4j.examples.study.StudyResult;
import org.cog4j.examples.study.StudyRun;
import org.cog4j.metrics.dimension.DimensionMatching;
import org.cog4j.models.interpretation.ActivationMaximiser;
import org.cog4j.models.vision.VisionModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DimensionStudyTest {
    private static final Effort TINY = new Effort(
            0, 0, 0, 30, 32, 16, ActivationMaximiser.DEFAULT.withSamples(4, 1).withSteps(2, 0.05));

    @TempDir
    Path out;

    private StudyResult study(Progress progress) {
        VisionModel tiny = VisionModel.read(Path.of("../models/src/test/resources/resnets/basic"));
        return DimensionStudy.run(
                StudyRun.of("study", Scale.QUICK, Seed.of(5), out, progress), TINY, tiny, Optional.empty());
    }

    private double savedAccuracy(String model) throws IOException {
        List<String> lines = Files.readAllLines(out.resolve("predictions.csv"));
        int kept = List.of(lines.get(0).split(",")).indexOf(model + "_kept");
        return lines.stream()
                .skip(1)
                .mapToDouble(line -> {
                    double[] pairs = List.of(line.split(",")).subList(kept, kept + 3).stream()
                            .mapToDouble(Double::parseDouble)
                            .toArray();
                    return DoubleStream.of(pairs).anyMatch(s -> s > pairs[0])
                            ? 0
                            : 1.0
                                    / DoubleStream.of(pairs)
                                            .filter(s -> s == pairs[0])
                                            .count();
                })
                .average()
                .orElseThrow();
    }

    private DimensionMatching savedMatching(String model) {
        return DimensionMatching.of(
                Embedding.read(out.resolve("models/known.csv")),
                Embedding.read(out.resolve("models/" + model + ".csv")));
    }

    @Test
    void aBrokenRunResumesAndItsFiguresFollowFromTheSavedFiles() throws IOException {
        assertThatThrownBy(() -> study((task, done, total) -> {
                    if (task.endsWith("(vice)")) {
                        throw new CancellationException();
                    }
                }))
                .isInstanceOf(CancellationException.class);
        List<String> repeated = new ArrayList<>();
        StudyResult result = study((task, done, total) -> {
            if (task.endsWith("(network)") && done < total) {
                repeated.add(task);
            }
        });
        assertThat(repeated).isEmpty();

        Map<String, Double> figures = result.figures();
        assertThat(figures.get("human_accuracy"))
                .isCloseTo(savedAccuracy("vice"), within(1e-9))
                .isGreaterThan(0.55);
        assertThat(figures.get("guided_accuracy")).isCloseTo(savedAccuracy("guided"), within(1e-9));
        assertThat(figures.get("recovery_r"))
                .isCloseTo(savedMatching("recovered").medianR(), within(1e-6))
                .isGreaterThan(0.8);
        assertThat(figures.get("best_dimension_r"))
                .isCloseTo(savedMatching("network").best().r(), within(1e-6));
        assertThat(result.report()).content().contains("This is a preview", "The observer is simulated", "Grad-CAM");
        assertThat(out.resolve("unfinished-quick-5")).doesNotExist();
    }

    @Test
    void aMissingDataSetIsNamed() {
        assertThatThrownBy(() -> Things.read(out)).hasMessageContaining("no folder things");
    }

    @Test
    void noTestTripleOfThingsIsTrainedOn() {
        Path data = Path.of(System.getProperty("cog4j.data", "absent"));
        assumeTrue(Files.isDirectory(data.resolve("things")), "the THINGS data are not under cog4j.data");
        Experiment things = Things.read(data);
        assertThat(things.training().size()).isEqualTo(198_609);
        assertThat(things.test().without(things.training()).size()).isEqualTo(20_000);
    }
}
