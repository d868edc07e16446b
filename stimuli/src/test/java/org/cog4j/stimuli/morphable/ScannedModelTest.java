package org.cog4j.stimuli.morphable;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.cog4j.stimuli.morphable.BuiltInTest.at;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScannedModelTest {
    private static final Path FILE = Path.of(System.getProperty("cog4j.data", ""), "face-model", "ict_face_50.h5");

    @BeforeEach
    void needsTheData() {
        assumeTrue(Files.exists(FILE), "the scanned face model is not under cog4j.data");
    }

    @Test
    void findsTheFeaturesWithoutTheirList(@TempDir Path folder) throws IOException {
        Landmarks listed = FaceModel.read(FILE).landmarks();
        FaceModel model = FaceModel.read(Files.copy(FILE, folder.resolve("alone.h5")));
        float[] mean = model.positions(model.meanFace());

        for (int point : new int[] {8, 30, 36, 37, 39, 42, 45, 47, 48, 51, 54, 57}) {
            assertThat(at(mean, model.landmarks().point(point)).distance(at(mean, listed.point(point))))
                    .as("point " + point)
                    .isLessThan(4);
        }
    }

    @Test
    void readsTheCutOfIctFaceKit() {
        FaceModel model = FaceModel.read(FILE);
        float[] mean = model.positions(model.meanFace());
        int tip = 3 * model.landmarks().noseTip();

        assertThat(model.shapeDimensions()).isEqualTo(50);
        assertThat(model.textureDimensions()).isEqualTo(30);
        assertThat(mean).hasSize(3 * 10_405);
        assertThat(Arrays.copyOfRange(mean, tip, tip + 3)).containsExactly(new float[] {0, 4, 131}, within(1e-3f));
        assertThat(model.landmarks().leftCheek()).isEqualTo(4408);
        assertThat(model.landmarks().rightCheek()).isEqualTo(2217);
    }
}
