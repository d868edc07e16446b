package org.cog4j.models.eig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.core.random.Seed;
import org.cog4j.stimuli.face.Clutter;
import org.cog4j.stimuli.face.FaceDesign;
import org.cog4j.stimuli.face.FaceSet;
import org.cog4j.stimuli.face.Photographer;
import org.cog4j.stimuli.face.Portrait;
import org.cog4j.stimuli.face.View;
import org.cog4j.stimuli.morphable.Face;
import org.cog4j.stimuli.morphable.FaceModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** These use the shipped weights, and so also fail if the built-in face model drifts away from them. */
class EigTest {
    private static final Eig EIG = Eig.builtIn();
    private static final FaceModel MODEL = FaceModel.builtIn();
    private static final Photographer PHOTOGRAPHER = Photographer.of(MODEL, 160);
    private static final FaceSet FACES = FaceSet.of(FaceDesign.RANDOM, PHOTOGRAPHER, 30, Seed.of(41));

    private static double squaredError(float[] a, float[] b) {
        return IntStream.range(0, a.length)
                .mapToDouble(i -> Math.pow(a[i] - b[i], 2))
                .average()
                .orElseThrow();
    }

    @Test
    void manyImagesAreInferredAsSingleOnesAndReported() {
        Images two = Images.of(Labels.positional(2), FACES.images()::get);
        List<Long> reported = new ArrayList<>();
        assertThat(EIG.withProgress((task, done, total) -> reported.add(done))
                        .infer(two)
                        .get(1)
                        .orElseThrow()
                        .view())
                .isEqualTo(EIG.infer(two.get(1)).orElseThrow().view());
        assertThat(reported).containsExactly(2L);
    }

    @Test
    void theCausesOfNewFacesAreRecoveredOnWhiteAndOnClutter() {
        for (FaceSet faces : List.of(FACES, FACES.onClutter())) {
            List<Portrait> seen = EIG.inferKnownFaces(faces.images());
            double[] errors = new double[4];
            for (int i = 0; i < seen.size(); i++) {
                Portrait truth = faces.get(i);
                errors[0] += Math.abs(seen.get(i).view().yaw() - truth.view().yaw()) / seen.size();
                errors[1] += Math.abs(seen.get(i).view().lightElevation()
                                - truth.view().lightElevation())
                        / seen.size();
                errors[2] +=
                        squaredError(seen.get(i).face().shape(), truth.face().shape()) / seen.size();
                errors[3] +=
                        squaredError(seen.get(i).face().texture(), truth.face().texture()) / seen.size();
            }
            assertThat(errors[0]).isLessThan(5);
            assertThat(errors[1]).isLessThan(9);
            // Guessing the mean face would give 1.
            assertThat(errors[2]).isLessThan(0.85);
            assertThat(errors[3]).isLessThan(0.7);
        }
    }

    @Test
    void theMaskCoversTheFace() {
        Clutter picture = FACES.onClutter().clutter(0);
        assertThat(squaredError(EIG.segmenter().orElseThrow().mask(picture.image()), picture.coverage()))
                .isLessThan(0.01);
    }

    @Test
    void aFaceIsFoundInAWiderPicture() {
        Image face = PHOTOGRAPHER.image(Portrait.of(MODEL.sample(Seed.of(1)), new View(30, 10, 0, 0)));
        assertThat(EIG.infer(face.crop(-150, -20, 340, 210))
                        .orElseThrow()
                        .view()
                        .yaw())
                .isCloseTo(30, within(5.0));
    }

    @Test
    void whatIsNoFaceGivesNothing() {
        byte[] noise = new byte[3 * 90 * 60];
        Seed.of(1).generator().nextBytes(noise);
        byte[] white = new byte[3 * 5000];
        Arrays.fill(white, (byte) 255);
        assertThat(List.of(
                        Image.of(90, 60, noise),
                        Image.of(1, 1, new byte[3]),
                        Image.of(5000, 1, white),
                        Image.of(50, 100, white)))
                .allSatisfy(image -> assertThat(EIG.infer(image)).isEmpty());
        for (int i = 0; i < 20; i++) {
            assertThat(EIG.infer(Clutter.alone(120, Seed.of(i)).image())).isEmpty();
            assertThat(EIG.infer(Clutter.decoy(PHOTOGRAPHER, FACES.get(i), Seed.of(i))
                            .image()))
                    .isEmpty();
        }
    }

    @Test
    void aJumbleOfAFacesPartsIsNoFace() {
        assertThat(IntStream.range(0, 30)
                        .filter(i -> EIG.infer(Clutter.lookalike(PHOTOGRAPHER, FACES.get(i), Seed.of(i))
                                        .image())
                                .isPresent()))
                .isEmpty();
    }

    private static Face seen(int person, int picture) {
        Portrait portrait =
                FACES.get(person).withView(View.sample(Seed.of(person).derive(picture)));
        return EIG.infer(PHOTOGRAPHER.image(portrait)).orElseThrow().face();
    }

    @Test
    void peopleAreKnownAgainInNewViews() {
        Identities known = Identities.enrol(IntStream.range(0, 8)
                .boxed()
                .collect(
                        Collectors.toMap(person -> "p" + person, person -> List.of(seen(person, 0), seen(person, 1)))));
        for (int person = 0; person < 8; person++) {
            assertThat(known.identify(seen(person, 2))).isEqualTo("p" + person);
        }
    }

    @Test
    void onePictureEachGivesTheGaussianPosterior() {
        Identities known = Identities.enrol(Map.of(
                "a", List.of(new Face(new float[] {0}, new float[] {0})),
                "b", List.of(new Face(new float[] {1}, new float[] {0}))));
        assertThat(known.probabilities(new Face(new float[] {0.75f}, new float[] {3}))
                        .get("b"))
                .isCloseTo(1 / (1 + Math.exp(-0.25 / 0.1)), within(1e-9));
        assertThatThrownBy(() -> known.identify(MODEL.meanFace())).hasMessageContaining("different face models");
    }

    @Test
    void refiningBringsTheLatentsNearerToTheTruth() {
        Portrait truth = FACES.get(1).withView(new View(25, 5, -20, 15));
        Image image = PHOTOGRAPHER.image(truth);
        Face before = EIG.infer(image).orElseThrow().face();
        Face after = Refiner.of(EIG, MODEL).infer(image).orElseThrow().face();
        assertThat(squaredError(after.shape(), truth.face().shape())
                        + squaredError(after.texture(), truth.face().texture()))
                .isLessThan(squaredError(before.shape(), truth.face().shape())
                        + squaredError(before.texture(), truth.face().texture()));
    }

    @Test
    void savedWeightsGiveTheSameAnswers(@TempDir Path folder) {
        EIG.write(folder.resolve("eig.safetensors"));
        Eig read = Eig.read(folder.resolve("eig.safetensors"));
        Image image = FACES.onClutter().images().get(2);
        assertThat(read.infer(image).orElseThrow().face())
                .isEqualTo(EIG.infer(image).orElseThrow().face());
        assertThat(read.settings()).isEqualTo(EIG.settings());
    }

    private static Image drawnOn(Image image, Consumer<Graphics2D> marks) {
        BufferedImage picture = image.toBufferedImage();
        Graphics2D pen = picture.createGraphics();
        pen.setColor(Color.BLACK);
        marks.accept(pen);
        pen.dispose();
        return Image.of(picture);
    }

    @Test
    void marksBesideAFaceOnWhiteAreIgnored() {
        Portrait truth = FACES.get(1).withView(new View(40, 0, 0, 0));
        Image page = Photographer.of(MODEL, 400).image(truth).crop(-150, -100, 700, 700);
        Face clean = EIG.infer(page).orElseThrow().face();

        assertThat(List.of(
                        drawnOn(page, pen -> pen.fillRect(5, 690, 1, 1)),
                        drawnOn(page, pen -> pen.fillRect(250, 620, 200, 8)),
                        drawnOn(page, pen -> pen.drawRect(0, 0, 699, 699))))
                .allSatisfy(marked -> assertThat(squaredError(
                                EIG.infer(marked).orElseThrow().face().shape(), clean.shape()))
                        .isLessThan(0.05));
    }

    @Test
    void aPaleBackgroundIsMadeWhite() {
        Clutter face = Clutter.none(PHOTOGRAPHER, FACES.get(1).withView(View.FRONTAL));
        byte[] rgb = face.image().toBytes();
        float[] coverage = face.coverage();
        for (int i = 0; i < rgb.length; i++) {
            rgb[i] -= (byte) (25 * (1 - coverage[i / 3]));
        }
        Image attended = EIG.segmenter()
                .orElseThrow()
                .attend(Image.of(160, 160, rgb), 96)
                .orElseThrow();

        assertThat(attended.pixel(4, 91)).isEqualTo(Image.WHITE);
    }

    @Test
    void aCleanFaceIsSeenAsInTraining() {
        Segmenter segmenter = EIG.segmenter().orElseThrow();
        for (int i = 0; i < FACES.size(); i++) {
            Image image = FACES.images().get(i);
            assertThat(segmenter.attend(image, 96)).isEqualTo(segmenter.attendStimulus(image, 96));
        }
    }
}
