package org.cog4j.stimuli.morphable;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.jhdf.HdfFile;
import io.jhdf.WritableHdfFile;
import io.jhdf.api.Dataset;
import io.jhdf.api.Group;
import io.jhdf.api.Node;
import io.jhdf.api.WritableGroup;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import org.cog4j.core.format.ArrayFile;
import org.cog4j.core.io.InvalidInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import us.hebi.matlab.mat.format.Mat5;
import us.hebi.matlab.mat.types.MatFile;

/** The fixtures and their reference values come from {@code face_models.py}. */
class ModelFilesTest {
    private static final Path FIXTURES = Path.of("src/test/resources/org/cog4j/stimuli/morphable");
    private static final float[] WHOLE = {1, -2, 0.5f};
    private static final float[] REGIONAL = {-1, -.8f, -.6f, -.4f, -.2f, 0, .2f, .4f, .6f, .8f, 1, 1.2f};

    @TempDir
    Path folder;

    private static void assertMatches(FaceModel model, String kind, float[] latents) {
        ArrayFile expected = ArrayFile.read(FIXTURES.resolve("expected.npz"));
        Face face = new Face(latents, latents);
        assertThat(model.positions(face)).containsExactly(expected.floats(kind + "_positions"), within(1e-3f));
        assertThat(model.colours(face)).containsExactly(expected.floats(kind + "_colours"), within(1e-5f));
        assertThat(model.triangles()).hasSize(3 * 128).startsWith(0, 1, 10);
        assertThat(model.landmarks().noseTip()).isEqualTo(40);
    }

    private static void assertRefused(Path source, String... words) {
        assertThatThrownBy(() -> FaceModel.read(source))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll(words);
    }

    private Path statismo(Set<String> without, Map<String, Object> replaced) {
        Path file = folder.resolve("changed.h5");
        try (HdfFile original = new HdfFile(FIXTURES.resolve("basel2017.h5"));
                WritableHdfFile copy = HdfFile.write(file)) {
            copy(original, "", copy, without, replaced);
        }
        return file;
    }

    private static void copy(
            Group from, String path, WritableGroup to, Set<String> without, Map<String, Object> replaced) {
        for (Node node : from) {
            String name = path + node.getName();
            if (node instanceof Group group && !without.contains(name)) {
                copy(group, name + "/", to.putGroup(node.getName()), without, replaced);
            } else if (node instanceof Dataset dataset && !without.contains(name)) {
                to.putDataset(node.getName(), replaced.getOrDefault(name, dataset.getData()));
            }
        }
    }

    private Path basel2009(Set<String> without) throws IOException {
        MatFile copy = Mat5.newMatFile();
        for (MatFile.Entry entry :
                Mat5.readFromFile(FIXTURES.resolve("basel2009.mat").toFile()).getEntries()) {
            if (!without.contains(entry.getName())) {
                copy.addArray(entry.getName(), entry.getValue());
            }
        }

        Mat5.writeToFile(copy, folder.resolve("changed.mat").toFile());
        return folder.resolve("changed.mat");
    }

    @Test
    void readsBasel2017() {
        FaceModel model = FaceModel.read(FIXTURES.resolve("basel2017.h5"));
        assertMatches(model, "whole", WHOLE);
        assertThat(model.name()).isEqualTo("basel2017.h5");
    }

    @Test
    void blendsTheRegionsOfBasel2009AsSciPyDoes() {
        assertMatches(FaceModel.read(FIXTURES.resolve("basel2009.mat")), "regional", REGIONAL);
    }

    @Test
    void blendsByASystemThatIsNotSymmetric() {
        assertMatches(FaceModel.read(FIXTURES.resolve("asymmetric.mat")), "regional", REGIONAL);
    }

    @Test
    void usesWholeFacesWhereRegionsCannotBeBlended() throws IOException {
        assertMatches(FaceModel.read(basel2009(Set.of("segMM", "segMB"))), "whole", WHOLE);
        assertMatches(FaceModel.read(FIXTURES.resolve("shrinking.mat")), "whole", WHOLE);
        assertMatches(FaceModel.read(FIXTURES.resolve("vast.mat")), "whole", WHOLE);
    }

    @Test
    void aSparseMatrixOfBaselsSizeIsNotExpanded() {
        ArrayFile file = ArrayFile.read(FIXTURES.resolve("vast.mat"));

        assertThat(file.sparse("segMM").get(53_489, 7)).isEqualTo(2);
        assertThatThrownBy(() -> file.floats("segMM")).hasMessageContaining("53490 × 53490, too large to expand");
        assertThatThrownBy(() -> file.sparse("tl")).hasMessageEndingWith("'tl' is not sparse");
    }

    @Test
    void paintsEvenACoarseModelWithoutColours() {
        FaceModel model = FaceModel.read(statismo(Set.of("color"), Map.of()));
        float[] colours = model.colours(model.meanFace());

        assertThat(model.textureDimensions()).isEqualTo(30);
        assertThat(BuiltInTest.at(colours, 4).distance(0.85, 0.66, 0.55)).isLessThan(0.1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "shape/model/mean",
                "shape/model/pcaBasis",
                "shape/model/pcaVariance",
                "shape/representer/cells",
                "color/model/mean",
                "color/model/pcaBasis",
                "color/model/pcaVariance"
            })
    void namesWhatAStatismoFileLacks(String part) {
        assertRefused(statismo(Set.of(part), Map.of()), "changed.h5: '" + part + "' is missing");
    }

    @ParameterizedTest
    @ValueSource(strings = {"shapeMU", "shapePC", "shapeEV", "texMU", "texPC", "texEV", "tl", "segMM", "segMB"})
    void namesWhatAMatlabFileLacks(String part) throws IOException {
        assertRefused(basel2009(Set.of(part)), "changed.mat: '" + part + "' is missing");
    }

    @Test
    void namesPartsThatDoNotFit() {
        String variance = "shape/model/pcaVariance";
        String cells = "shape/representer/cells";
        assertRefused(
                statismo(Set.of(), Map.of(variance, new float[2])), "pcaBasis' has the shape [243, 3]", "[243, 2]");
        assertRefused(statismo(Set.of(), Map.of(variance, new float[] {1, -1, 1})), variance, "negative");
        assertRefused(statismo(Set.of(), Map.of(variance, new float[] {1, Float.NaN, 1})), variance, "NaN");
        assertRefused(statismo(Set.of(), Map.of(cells, new int[][] {{0}, {1}, {81}})), cells, "vertex 81,", "0 to 80");
        assertRefused(statismo(Set.of(), Map.of(cells, new int[4][4])), cells, "three vertices");
        assertRefused(statismo(Set.of(), Map.of("shape/model/mean", new float[243])), "no width");
    }

    @Test
    void refusesWhatIsNoModel() throws IOException {
        byte[] whole = Files.readAllBytes(FIXTURES.resolve("basel2017.h5"));
        assertRefused(Files.write(folder.resolve("cut.h5"), Arrays.copyOf(whole, whole.length / 2)), "cut.h5");
        assertRefused(Files.write(folder.resolve("model.zip"), whole), "model.zip", ".h5", "ICT-FaceKit");
        assertRefused(folder.resolve("absent"), "absent: no such file or folder");
    }

    @Test
    void refusesLandmarksThatAreNotThisModels() throws IOException {
        Path file = statismo(Set.of(), Map.of());
        Path list = folder.resolve("landmarks68.txt");
        Files.writeString(list, "1\n".repeat(67));
        assertRefused(file, "landmarks68.txt", "lists 67");
        Files.writeString(list, "81\n".repeat(68));
        assertRefused(file, "landmarks68.txt", "'81'", "0 to 80");
        Files.writeString(list, "\uFEFF# 68 points, from 0\r\n" + "4.0e+01,\r\n".repeat(68));
        assertRefused(file, "landmarks68.txt", "(vertex 40) is far from its place");
        Files.writeString(list, "40\n".repeat(68), StandardCharsets.UTF_16);
        assertRefused(file, "landmarks68.txt", "save it as UTF-8");
    }
}
