package org.cog4j.core.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.cog4j.core.data.TestFiles.fixture;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The fixtures named cog4j_… are cog4j's own, and src/test/python has rsatoolbox, SciPy and Octave open them. To renew
 * one, copy it from target/written and run those scripts again.
 */
class RsatoolboxFilesTest {
    private static final Path WRITTEN = Path.of("target", "written");
    private static final Labels LABELS = Labels.of("cat", "dog", "café", "猫");
    private static final Rdms DESCRIBED = Rdms.of(
                    Rdm.of("first", LABELS, new double[] {1, 2, 3, 4, 5, 6}),
                    Rdm.of("second", LABELS, new double[] {7, 8, 9, 10, 11, 12}))
            .withDescriptor(Rdm.MEASURE, "squared euclidean")
            .withDescriptor("region", "IT")
            .withDescriptor("tesla", "3")
            .withDescriptor("subject", List.of("Ann", "Zoë"))
            .withDescriptor("session", List.of("1", "2"))
            .withConditionDescriptor("kind", List.of("animal", "animal", "place", "animal"))
            .withConditionDescriptor("size", List.of("0.5", "1", "2", "0.5"));

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"cog4j_rdms.h5", "cog4j_rdms.mat"})
    void writesTheRdmsThatOtherProgramsOpened(String name) {
        DESCRIBED.write(WRITTEN.resolve(name));
        assertThat(WRITTEN.resolve(name)).hasSameBinaryContentAs(fixture(name));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.h5", "a.mat", "a.npz"})
    void descriptorsComeBack(String name) {
        Rdms unlabelled = DESCRIBED.map(rdm -> rdm.withLabels(Labels.positional(4)));
        for (Rdms rdms : List.of(
                DESCRIBED,
                DESCRIBED.select(1),
                DESCRIBED.select(0, 1, 1, 0),
                DESCRIBED.whereConditions("kind", "animal").select(0, 1, 0),
                DESCRIBED.withDescriptor(Rdm.MEASURE, List.of("", "cosine")),
                DESCRIBED.withDescriptor("code", List.of("007", "1.50")),
                DESCRIBED.withConditionDescriptor("labels", List.of("w", "x", "y", "z")),
                DESCRIBED.withConditionDescriptor("word", List.of("é", "", "", "z")),
                unlabelled,
                unlabelled.withConditionDescriptor("image", List.of("w", "x", "y", "z")),
                Rdms.read(fixture("gappy.h5")))) {
            rdms.write(folder.resolve(name));
            Rdms read = Rdms.read(folder.resolve(name));
            assertThat(read.descriptors()).isEqualTo(rdms.descriptors());
            assertThat(read.conditionDescriptors()).isEqualTo(rdms.conditionDescriptors());
            assertThat(read).isEqualTo(rdms);
        }
    }

    @Test
    void readsRsatoolboxsThreeLevelsOfDescriptors() {
        Rdm rdm = Rdms.read(fixture("scans.h5")).get(2);
        assertThat(rdm.descriptors())
                .isEqualTo(Map.of(
                        "region",
                        "IT",
                        "tesla",
                        "3",
                        "subject",
                        "ann",
                        "session",
                        "2",
                        Rdm.MEASURE,
                        "squared euclidean"));
        assertThat(rdm.conditionDescriptors()).containsOnlyKeys("conds", "kind");
    }

    @Test
    void savesLongListsOfAnyText() {
        Labels many = Labels.of(IntStream.range(0, 9000).mapToObj(i -> "猫" + i).toList());
        Patterns.of(many, new float[9000][1]).write(folder.resolve("many.h5"));
        assertThat(Patterns.read(folder.resolve("many.h5")).labels()).isEqualTo(many);
    }

    @Test
    void refusesANameThatTheFormatForbids() {
        assertThatThrownBy(() -> DESCRIBED.withDescriptor("a/b", "c").write(folder.resolve("a.h5")))
                .hasMessageContaining("'a/b'");
        assertThatThrownBy(() -> DESCRIBED.withDescriptor("eye colour", "c").write(folder.resolve("a.mat")))
                .hasMessageContaining("'eye colour'");
        assertThat(folder).isEmptyDirectory();
    }
}
