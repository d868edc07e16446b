package org.cog4j.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.cog4j.cli.Run.cog4j;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.volume.Volume;
import org.cog4j.metrics.rsa.RdmComparator;
import org.cog4j.metrics.rsa.RdmScorer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import us.hebi.matlab.mat.format.Mat5;
import us.hebi.matlab.mat.types.Matrix;
import us.hebi.matlab.mat.types.Struct;

class SearchlightCommandTest {
    private static final double[][] AFFINE = {{-2, 0, 0, 90}, {0, 2, 0, -126}, {0, 0, 3, -72}, {0, 0, 0, 1}};

    @TempDir
    Path folder;

    private Volume betas;
    private Volume mask;

    /** Two runs of four images. Animals differ from tools in every voxel, and the first voxel is outside the mask. */
    @BeforeEach
    void writeStudy() throws IOException {
        Random random = new Random(1);
        double[] values = new double[3 * 4 * 5 * 8];
        Arrays.setAll(values, i -> (i % 4 < 2 ? 100 : 0) + random.nextGaussian());
        values[values.length - 1] = Double.NaN;
        betas = Volume.of(List.of(3, 4, 5, 8), values).withAffine(AFFINE);
        betas.write(folder.resolve("betas.nii.gz"));
        mask = Volume.of(
                List.of(3, 4, 5), IntStream.range(0, 60).asDoubleStream().toArray());
        mask.withAffine(AFFINE).write(folder.resolve("mask.nii"));
        Files.writeString(
                folder.resolve("trials.csv"), "image,run\ncat,1\nowl,1\naxe,1\nsaw,1\ncat,2\nowl,2\naxe,2\nsaw,2\n");
        Labels shuffled = Labels.of("cat", "axe", "owl", "saw");
        Rdm.of("kind", shuffled, (i, j) -> (i + j) % 2).write(folder.resolve("kind.csv"));
        Rdm.of("opposite", shuffled, (i, j) -> 1 - (i + j) % 2).write(folder.resolve("opposite.csv"));
    }

    private Run searchlight(String patterns, String out) {
        String words = "searchlight --json --patterns @" + patterns + " --design @trials.csv --condition image"
                + " --fold run --mask @mask.nii --models @kind.csv @opposite.csv --radius 2 --estimator crossnobis"
                + " --comparator corr --out @" + out;
        return run(words);
    }

    private Run run(String words) {
        return cog4j(Arrays.stream(words.split(" ", -1))
                .map(word -> word.startsWith("@") ? folder.resolve(word.substring(1)) : word)
                .toArray());
    }

    @Test
    void writesAVolumePerModelInTheMasksSpace() {
        JsonNode json = searchlight("betas.nii.gz", "map.nii.gz").json();
        assertThat(json.get("centres").asInt()).isEqualTo(60 - 8);
        assertThat(json.get("models")).hasToString("[\"kind\",\"opposite\"]");
        assertThat(json.get("skipped").toString()).contains("\"reason\":\"missing-values\",\"count\":8", "[2, 3, 4]");
        Volume map = Volume.read(folder.resolve("map.nii.gz"));
        assertThat(map.shape()).containsExactly(3, 4, 5, 2);
        assertThat(map.affine().orElseThrow()).isDeepEqualTo(AFFINE);
        assertThat(map.get(1, 2, 2, 0)).isCloseTo(1, within(1e-3));
        assertThat(map.get(1, 2, 2, 1)).isCloseTo(-1, within(1e-3));
        assertThat(map.get(1, 1, 1, 0)).isNaN();
    }

    @Test
    void everyLayoutOfThePatternsGivesTheSameMap() throws IOException {
        searchlight("betas.nii.gz", "expected.npy").json();
        int[] all = IntStream.range(0, 60).toArray();
        betas.write(folder.resolve("volume.npy"));
        betas.patterns(all).write(folder.resolve("grid.npy"));
        betas.patterns(mask.nonZeroVoxels()).write(folder.resolve("inside.h5"));
        betas.patterns(all).write(folder.resolve("grid.mat"));
        searchlight("grid.mat", "map.npy").assertRefused("grid.mat", "another order");
        writeAsInMatlab();
        double[] byTrial = new double[8 * 60];
        Arrays.setAll(byTrial, i -> betas.get(i % 60, i / 60));
        Volume.of(List.of(8, 3, 4, 5), byTrial).write(folder.resolve("first.npy"));
        for (String patterns : List.of("volume.npy", "grid.npy", "inside.h5", "first.npy", "volume.mat", "cosmo.mat")) {
            searchlight(patterns, "map.npy").json();
            assertThat(folder.resolve("map.npy")).hasSameBinaryContentAs(folder.resolve("expected.npy"));
        }
    }

    /** Saves the volume as it is, and as a CoSMoMVPA dataset. In both, x runs fastest. */
    private void writeAsInMatlab() throws IOException {
        Matrix volume = Mat5.newMatrix(new int[] {3, 4, 5, 8});
        Matrix samples = Mat5.newMatrix(8, 60);
        Struct places = Mat5.newStruct()
                .set("i", Mat5.newMatrix(1, 60))
                .set("j", Mat5.newMatrix(1, 60))
                .set("k", Mat5.newMatrix(1, 60));
        for (int voxel = 0; voxel < 60; voxel++) {
            int[] at = {voxel % 3, voxel / 3 % 4, voxel / 12};
            for (int axis = 0; axis < 3; axis++) {
                places.getMatrix("ijk".substring(axis, axis + 1)).setInt(voxel, at[axis] + 1);
            }
            for (int trial = 0; trial < 8; trial++) {
                volume.setDouble(60 * trial + voxel, betas.get(at[0], at[1], at[2], trial));
                samples.setDouble(trial, voxel, betas.get(at[0], at[1], at[2], trial));
            }
        }
        Mat5.writeToFile(
                Mat5.newMatFile().addArray("betas", volume),
                folder.resolve("volume.mat").toFile());
        Struct dataset = Mat5.newStruct()
                .set("samples", samples)
                .set("sa", Mat5.newStruct().set("chunks", Mat5.newMatrix(8, 1)))
                .set("fa", places);
        Mat5.writeToFile(
                Mat5.newMatFile().addArray("ds", dataset),
                folder.resolve("cosmo.mat").toFile());
    }

    @Test
    void refusesAMaskOnAnotherGridAndWritesNothing() {
        searchlight("betas.nii.gz", "mask.nii").assertRefused("overwrite");
        searchlight("betas.nii.gz", "map.csv").assertRefused("map.csv", ".nii");
        mask.write(folder.resolve("mask.nii"));
        searchlight("betas.nii.gz", "map.nii").assertRefused("mask.nii", "betas.nii.gz", "affines");
        Volume.of(List.of(1, 1, 2), new double[] {1, 1}).write(folder.resolve("mask.nii"));
        searchlight("betas.nii.gz", "map.nii").assertRefused("1 × 1 × 2", "3 × 4 × 5");
        assertThat(folder.resolve("map.nii")).doesNotExist();
    }

    @Test
    void aMaskWithoutAnAffineTakesThatOfThePatterns() {
        mask.write(folder.resolve("mask.npy"));
        String words =
                "searchlight --json --patterns @betas.nii.gz --mask @mask.npy --models @kind.csv --radius 2 --out @map.nii";
        run(words).assertRefused("8 observations", "4 conditions", "--design");
        run(words + " --design @trials.csv --condition image").json();
        assertThat(Volume.read(folder.resolve("map.nii")).affine().orElseThrow())
                .isDeepEqualTo(AFFINE);
    }

    @Test
    void whitensByTheCovarianceOfTheConditions() throws IOException {
        Path sigma = Files.writeString(folder.resolve("sigma.csv"), "image,variance\nsaw,9\ncat,1\nowl,2\naxe,1\n");
        Rdm model = Rdm.of("graded", Labels.of("cat", "owl", "axe", "saw"), (i, j) -> Math.abs(i - j));
        model.write(folder.resolve("graded.csv"));
        run("searchlight --json --patterns @betas.nii.gz --design @trials.csv --condition image --mask @mask.nii"
                        + " --models @graded.csv --radius 2 --estimator euclidean --comparator cosine_cov --sigma-k @sigma.csv --out @map.npy")
                .json();
        double expected = RdmScorer.of(RdmComparator.COSINE_COV, Rdms.of(model))
                .withConditionCovariance(Patterns.read(sigma))
                .scores(new double[] {0, 1, 1, 1, 1, 0})[0];
        assertThat(Volume.read(folder.resolve("map.npy")).get(1, 2, 2, 0)).isCloseTo(expected, within(0.005));
    }
}
