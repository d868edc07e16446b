package org.cog4j.core.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.cog4j.core.data.TestFiles.fixture;

import java.nio.file.Path;
import java.util.Arrays;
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

    @ParameterizedTest
    @ValueSource(strings = {"earlier_rdms.h5", "earlier_rdms.mat"})
    void opensWhatAnEarlierVersionWrote(String name) {
        assertThat(Rdms.read(fixture(name))).isEqualTo(DESCRIBED);
    }

    @Test
    void unwrittenChunksHoldTheFillValueOrAreRefused() {
        assertThatThrownBy(() -> Patterns.read(fixture("unwritten_110.h5"))).hasMessageContaining("'x' has unwritten");
        double gap = Double.NaN;
        assertThat(Arrays.deepToString(TestFiles.values(Patterns.read(fixture("unwritten.h5")))))
                .isEqualTo(Arrays.deepToString(
                        new double[][] {{gap, gap, 0, gap, gap}, {gap, gap, gap, gap, gap}, {gap, gap, gap, gap, 7}}));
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
    void writesTheDatasetThatRsatoolboxOpened() {
        Path file = WRITTEN.resolve("cog4j_dataset.h5");
        Patterns.of(Labels.positional(4), new float[][] {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {9, 10, 11}})
                .withDescriptor("conds", List.of("猫", "a", "猫", "a"))
                .withDescriptor("run", List.of("1", "1", "2", "2"))
                .withChannelNames(List.of("Fz", "Cz", "Pz"))
                .write(file);
        assertThat(file).hasSameBinaryContentAs(fixture("cog4j_dataset.h5"));
    }

    @Test
    void readsDatasets() {
        Patterns trials = Patterns.read(fixture("dataset.h5"), ReadOptions.DEFAULT.withLabel("index"));
        assertThat(trials.where("run", "2").where("conds", "a").row(0)).containsExactly(9, 10, 11);
        assertThat(trials.channelNames()).containsExactly("Fz", "Cz", "Pz");
        assertThat(trials.averageBy("conds").descriptors()).isEqualTo(Map.of("subject", List.of("Zoë", "Zoë")));
        assertThatThrownBy(() -> Rdms.read(fixture("dataset.h5"))).hasMessageContaining("patterns, not RDMs");
        assertThatThrownBy(() -> Patterns.read(fixture("scans.h5"))).hasMessageContaining("RDMs, not patterns");

        Patterns chunked = Patterns.read(fixture("chunked.h5"));
        assertThat(chunked.labels()).isEqualTo(Labels.of("a", "é", "猫", "d", "e"));
        assertThat(chunked.where("animate", "0").row(1)).containsExactly(28, 29, 30, 31, 32, 33, 34);
    }

    @Test
    void binsTimeAsRsatoolboxDoes() {
        Patterns course = Patterns.read(fixture("temporal.h5"));
        assertThat(course.where("time", "0.1").row(1)).containsExactly(14 * 14, 18 * 18, 22 * 22);
        Patterns expected = Patterns.read(fixture("binned.h5"));
        // Without their runs, only their order tells the trials of a condition apart.
        for (Patterns trials : List.of(course, course.withDescriptor("run", "1"))) {
            Patterns binned = trials.binTime("time", -0.1, 0.1, 0.3);
            assertThat(TestFiles.values(binned)).isDeepEqualTo(TestFiles.values(expected));
            for (String descriptor : List.of("time", "conds", "subject")) {
                assertThat(binned.descriptors().get(descriptor))
                        .isEqualTo(expected.descriptors().get(descriptor));
            }
        }
        assertThatThrownBy(() -> course.binTime("time", 0, 1, 2)).hasMessageContaining("from 1 to under 2");
    }

    @Test
    void splitsAndJoinsPatterns() {
        Patterns course = Patterns.read(fixture("temporal.h5"));
        Patterns joined =
                Patterns.concat(List.copyOf(course.splitBy("run").values())).sortBy("time");
        assertThat(TestFiles.values(joined)).isDeepEqualTo(TestFiles.values(course));
        assertThat(joined.descriptors()).isEqualTo(course.descriptors());

        Patterns means = course.averageBy("conds");
        Patterns twice = Patterns.concat(
                List.of(means, means.selectChannels(List.of("Pz", "Fz", "Cz")).withDescriptor("day", "2")));
        assertThat(twice.row(2)).isEqualTo(twice.row(0));
        assertThat(twice.descriptors())
                .containsEntry("label", List.of("b", "a", "b", "a"))
                .containsEntry("day", List.of("", "", "2", "2"));
        assertThat(Patterns.concat(List.of(means.selectRows(1), means.selectRows(0)))
                        .labels())
                .isEqualTo(Labels.of("a", "b"));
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
        assertThatThrownBy(() -> DESCRIBED.withDescriptor("n".repeat(255), "c").write(folder.resolve("a.h5")))
                .hasMessageContaining("rename it");
        assertThat(folder).isEmptyDirectory();
    }
}
