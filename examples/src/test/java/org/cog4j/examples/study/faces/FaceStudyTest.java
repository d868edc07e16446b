package org.cog4j.examples.study.faces;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Progress;
import org.cog4j.examples.study.Scale;
import org.cog4j.examples.study.StudyResult;
import org.cog4j.examples.study.StudyRun;
import org.cog4j.metrics.behaviour.Agreement;
import org.cog4j.models.eig.Eig;
import org.cog4j.models.vision.VisionModel;
import org.cog4j.stimuli.face.Clutter;
import org.cog4j.stimuli.face.FaceDesign;
import org.cog4j.stimuli.face.FaceSet;
import org.cog4j.stimuli.face.Photographer;
import org.cog4j.stimuli.morphable.FaceModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FaceStudyTest {
    @TempDir
    Path folder;

    private double[] column(String file, String name, String rowsStartWith) throws IOException {
        List<String> lines = Files.readAllLines(folder.resolve(file));
        int column = List.of(lines.get(0).split(",")).indexOf(name);
        return lines.stream()
                .skip(1)
                .filter(line -> line.startsWith(rowsStartWith))
                .mapToDouble(line -> Double.parseDouble(line.split(",", -1)[column]))
                .toArray();
    }

    /** The shipped networks stand in for those that the study trains. */
    @Test
    void theFiguresFollowFromTheSavedFiles() throws IOException {
        Eig eig = Eig.builtIn();
        Observer own = Observer.of("EIG", eig);
        VisionModel tiny = VisionModel.read(Path.of("../models/src/test/resources/resnets/basic"));
        Photographer photographer = Photographer.of(FaceModel.builtIn(), 96);
        Images shown =
                FaceSet.of(FaceDesign.RANDOM, photographer, 6, Seed.of(1)).images();
        StudyResult result = FaceStudy.test(
                StudyRun.of("study", Scale.QUICK, Seed.of(5), folder, Progress.NONE),
                new Effort(96, 32, 1, 1, 25, 1, 20),
                new Trained(eig, photographer, List.of(own, Observer.of(tiny), Observer.pixels())),
                Optional.empty(),
                Optional.of(new Recordings(Rdms.of(own.rdms(shown).get(1).withName("<AL>")), shown)));

        Map<String, Double> figures = result.figures();
        assertThat(figures).containsEntry("neural_ordering", 1.0).doesNotContainKey("human_r_exp1");
        assertThat(figures.get("answer_key_r_exp2"))
                .isGreaterThan(0.5)
                .isCloseTo(
                        Vectors.correlation(
                                column("matching-2.csv", "similarity", "EIG"), column("matching-2.csv", "same", "EIG")),
                        within(1e-9));
        assertThat(figures.get("segmentation_iou"))
                .isCloseTo(Vectors.mean(column("segmentation.csv", "iou", "")), within(1e-9));
        assertThat(result.report()).content().contains("&lt;AL&gt;", "1.000", "nobody has judged");
        assertThat(Rdms.read(folder.resolve("rdms.h5")).size()).isEqualTo(7);
    }

    @Test
    void thePapersDataGiveItsPublishedMeans() {
        Path data = Path.of(System.getProperty("cog4j.data", "absent"));
        assumeTrue(Files.isDirectory(data.resolve("face-experiments")), "the face experiments are not in cog4j.data");
        FaceData paper = FaceData.read(data);
        for (int condition = 0; condition < 2; condition++) {
            double[] means = paper.lighting().get(condition).means();
            for (int level = 0; level < FaceDesign.LEVELS; level++) {
                assertThat(IntStream.range(5 * level, 5 * level + 5)
                                        .mapToDouble(i -> means[i])
                                        .sum()
                                / 5)
                        .isCloseTo(Published.LIGHTING[condition][level], within(0.02));
            }
        }
        Pairs pairs = paper.matching().get(0);
        assertThat(pairs.answers().orElseThrow().participants().size()).isEqualTo(48);
        assertThat(Vectors.correlation(
                        pairs.same(),
                        Agreement.of(pairs.answers().orElseThrow()).shares()))
                .isCloseTo(0.74, within(0.005));
    }

    @Test
    void aPreviewHasAStage1ThatWorks() {
        StudyRun run = StudyRun.of("study", Scale.QUICK, Seed.of(5), folder, Progress.NONE);
        Eig preview = Trained.mainTrainer(FaceModel.builtIn(), new Effort(32, 4, 1, 1, 1, 1, 1), run)
                .train();
        Clutter face = FaceSet.of(FaceDesign.RANDOM, Photographer.of(FaceModel.builtIn(), 96), 1, Seed.of(1))
                .onClutter()
                .clutter(0);

        assertThat(preview.segmenter().orElseThrow().mask(face.image()))
                .isEqualTo(Eig.builtIn().segmenter().orElseThrow().mask(face.image()));
    }

    @Test
    void missingPicturesOfPosesAreNoticedBeforeTraining() {
        Image.of(1, 1, new byte[3]).write(folder.resolve("1.png"));

        assertThatThrownBy(() -> FaceData.peopleByPoses(folder))
                .hasMessageContainingAll(folder.toString(), "175", "has 1");
    }
}
