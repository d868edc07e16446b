package org.cog4j.models.eig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.core.layer.Pass;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Progress;
import org.cog4j.stimuli.face.Clutter;
import org.cog4j.stimuli.face.FaceDesign;
import org.cog4j.stimuli.face.FaceSet;
import org.cog4j.stimuli.face.Photographer;
import org.cog4j.stimuli.face.Portrait;
import org.cog4j.stimuli.morphable.FaceModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EigTrainerTest {
    private static final FaceModel MODEL = FaceModel.builtIn().withDimensions(3, 2);
    private static final EigTrainer TINY =
            EigTrainer.of(MODEL).withImageSize(32).withChannels(8);
    private static final FaceSet FACES = FaceSet.of(FaceDesign.RANDOM, Photographer.of(MODEL, 32), 40, Seed.of(5));

    @Test
    void aLittleTrainingLearnsTheYaw() {
        Eig eig = TINY.withSegmenter(Eig.builtIn().segmenter().orElseThrow())
                .withSteps(70)
                .train();
        List<Portrait> seen = eig.inferKnownFaces(FACES.images());
        assertThat(Vectors.correlation(
                        seen.stream()
                                .mapToDouble(portrait -> portrait.view().yaw())
                                .toArray(),
                        IntStream.range(0, 40)
                                .mapToDouble(i -> FACES.get(i).view().yaw())
                                .toArray()))
                .isGreaterThan(0.7);
    }

    @Test
    void stage1LearnsWhereFacesAreInMirroredPicturesToo() {
        MaskNetwork network = new MaskNetwork(Seed.of(1));
        MaskLesson lesson = new MaskLesson(MODEL, network);
        float[] corner = new float[64 * 64];
        corner[64] = 1;
        assertThat(lesson.mirrored(corner)[127]).isEqualTo(1);

        new Course(40, Seed.of(1), Progress.NONE, null).teach("segmenter", network, 64, lesson, Map.of());
        double agreement = 0;
        for (int i = 0; i < 20; i++) {
            Clutter picture = Clutter.behind(Photographer.of(MODEL, 64), FACES.get(i), Seed.of(i));
            float[] truth = picture.coverage();
            float[] logits = network.forward(Blocks.loader(64).load(k -> picture.image(), 0), Pass.inference())
                    .toArray();
            agreement += Vectors.correlation(
                            IntStream.range(0, truth.length)
                                    .mapToDouble(p -> truth[p])
                                    .toArray(),
                            IntStream.range(0, truth.length)
                                    .mapToDouble(p -> logits[p])
                                    .toArray())
                    / 20;
        }
        assertThat(agreement).isGreaterThan(0.3);
    }

    @Test
    void anInterruptedRunResumesToTheSameNetwork(@TempDir Path folder) {
        EigTrainer trainer =
                TINY.withSegmenter(Eig.builtIn().segmenter().orElseThrow()).withSteps(4);
        assertThatThrownBy(trainer.withCheckpoints(folder).withProgress((task, done, total) -> {
                    if (done == 2) {
                        Thread.currentThread().interrupt();
                    }
                })::train)
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThatThrownBy(trainer.withoutSegmentation().withCheckpoints(folder)::train)
                .hasMessageContaining("on other segmenters");
        Images images = FACES.images();
        assertThat(trainer.withCheckpoints(folder)
                        .train()
                        .features(images)
                        .get(2)
                        .row(0))
                .isEqualTo(trainer.train().features(images).get(2).row(0));
    }

    @Test
    void aFaceModelIsKnownByItsFacesAndNotByItsName(@TempDir Path folder) throws IOException {
        Path file = Path.of("../stimuli/src/test/resources/org/cog4j/stimuli/morphable/basel2017.h5");
        FaceModel own = FaceModel.read(file);
        FaceModel renamed = FaceModel.read(Files.copy(file, folder.resolve("renamed.h5")));
        FaceModel namesake = FaceModel.builtIn();
        Eig shipped = Eig.builtIn();
        Design design = new Design(32, 8, true, own.shapeDimensions(), own.textureDimensions());
        Pathway pathway = new Pathway(null, new InverseNetwork(design, Seed.of(0)));
        Eig.trained(pathway, new Verifier(design, Seed.of(0)), own, design.settings())
                .write(folder.resolve("eig.safetensors"));
        Eig eig = Eig.read(folder.resolve("eig.safetensors"));
        Map<String, String> misnamed = new HashMap<>(eig.settings());
        misnamed.put("faceModel", namesake.name());

        assertThat(eig.restrict(renamed).name()).isEqualTo("renamed.h5");
        assertThat(FaceModelStamp.matches(misnamed, namesake, design)).isFalse();
        assertThatThrownBy(() -> eig.restrict(namesake)).hasMessageContainingAll("'basel2017.h5'", "'built-in'");
        assertThatThrownBy(() -> shipped.restrict(own)).hasMessageContainingAll("'basel2017.h5'", "'built-in'");
    }

    @Test
    void opensFilesOfTheFirstVersion(@TempDir Path folder) throws IOException {
        Path saved = Path.of("src/test/resources/org/cog4j/models/eig");
        Eig eig = Eig.read(saved.resolve("version-1.safetensors"));
        Images image =
                Images.of(Labels.positional(1), i -> Image.of(2, 1, new byte[] {(byte) 192, 100, 50, 0, 10, 90}));
        assertThat(eig.features(image).get(2).row(0))
                .containsExactly(new double[] {-0.0778, 0.1771, -0.1032, 0.1203, 0.0266}, within(1e-3));

        Files.copy(saved.resolve("face-model.safetensors"), folder.resolve("face-model.safetensors"));
        assertThatThrownBy(TINY.withoutSegmentation().withSteps(1).withCheckpoints(folder)::train)
                .hasMessageContaining("is from a run on the face model 'basel2017.h5'");
    }

    @Test
    void checkpointsOfAnotherFaceModelAreRefused(@TempDir Path folder) {
        FaceModel other = FaceModel.read(
                        Path.of("../stimuli/src/test/resources/org/cog4j/stimuli/morphable/basel2017.h5"))
                .withDimensions(3, 2);
        TINY.withoutSegmentation().withSteps(1).withCheckpoints(folder).train();

        assertThatThrownBy(EigTrainer.of(other)
                        .withImageSize(32)
                        .withChannels(8)
                        .withoutSegmentation()
                        .withSteps(1)
                        .withCheckpoints(folder)::train)
                .hasMessageContainingAll(folder.toString(), "'built-in'", "another folder");
    }
}
