package org.cog4j.core.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cog4j.core.format.Npy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Columns and variables beside the data, which must not be taken for channels, labels or RDMs. */
class DescriptorsTest {
    private static final ReadOptions FALLS = ReadOptions.DEFAULT.withTargets(List.of("falls"));
    private static final ReadOptions TRIALS = ReadOptions.DEFAULT.withCondition("condition");

    @TempDir
    Path folder;

    private Path table(String text) throws IOException {
        return Files.writeString(folder.resolve("table.csv"), text);
    }

    private Path table(String header, IntFunction<String> row) throws IOException {
        return table(IntStream.range(0, 12).mapToObj(row).collect(Collectors.joining("\n", header + "\n", "\n")));
    }

    @Test
    void rowNumbersFromRGiveWayToTheLabelsOfTargets() throws IOException {
        Descriptor falls = Descriptor.read(table("\"\",\"image\",\"falls\"\n\"1\",3,0\n\"2\",1,1\n\"3\",2,0\n"), FALLS)
                .get(0);
        assertThat(falls.select(Labels.of("1", "2", "3"), "targets", "features").numbers())
                .containsExactly(1, 0, 0);
        Path unsure = table("\"\",\"order\",\"falls\"\n\"1\",3,0\n\"2\",1,1\n\"3\",2,0\n");
        assertThatThrownBy(() -> Descriptor.read(unsure, FALLS)).hasMessageContaining("--label order");
    }

    @Test
    void aChoiceOfLabelsPassesOverFeaturesThatHaveTheirOwn() throws IOException {
        assertThat(Patterns.read(table("label,a,b\ncat,0.5,1\ndog,1.5,2\n"), FALLS.withLabel("pic"))
                        .labels())
                .containsExactly("cat", "dog");
    }

    @Test
    void aTableMayHaveOneColumnOrNoNumber() throws IOException {
        assertThat(Descriptor.read(table("My targets\nFalls\nat once\nnever, ever\n"), FALLS)
                        .get(0)
                        .words())
                .containsExactly("at once", "never, ever");
        Patterns two = Patterns.of(Labels.positional(2), new double[2][1]);
        for (String text : List.of(
                "image\nbig cat\nsmall dog\n",
                "image;\nbig cat;\nsmall dog;\n",
                "image;run\nbig cat;a\nsmall dog;a\n",
                "Image\n\nimage,run\nbig cat,a\nsmall dog,a\n")) {
            assertThat(DesignTable.read(table(text), List.of("image"))
                            .describe(two)
                            .descriptors())
                    .containsEntry("image", List.of("big cat", "small dog"));
        }
    }

    @Test
    void aDesignIsMatchedByTheLabelsThatItShares() throws IOException {
        Patterns labelled = Patterns.of(Labels.of("1", "2", "10"), new double[3][1]);
        Patterns described = Patterns.of(Labels.positional(3), new double[3][1])
                .withDescriptor("labels", labelled.labels().asList());
        for (String text : List.of("label,kind\n1,a\n10,c\n11,d\n2,b\n", "image,kind\n1.png,a\n10.png,c\n2.png,b\n")) {
            for (Patterns patterns : List.of(labelled, described)) {
                assertThat(DesignTable.read(table(text), List.of("kind"))
                                .describe(patterns)
                                .descriptors())
                        .containsEntry("kind", List.of("a", "b", "c"));
            }
        }
        DesignTable others = DesignTable.read(table("label,kind\n1,a\n2,b\n3,c\n"), List.of("kind"));
        assertThatThrownBy(() -> others.describe(labelled)).hasMessageContaining("lacks 1");
        DesignTable unsure = DesignTable.read(table("image_id,kind\n10,a\n1,b\n2,c\n"), List.of("kind"));
        assertThatThrownBy(() -> unsure.describe(labelled)).hasMessageContaining("'image_id' may");
    }

    @Test
    void aDesignIsMatchedByFileNamesOrTrialsAndElseInOrder() throws IOException {
        Patterns betas = Patterns.of(Labels.of("beta_1", "beta_2", "beta_3"), new double[3][1])
                .withDescriptor("trial", List.of("1", "2", "3"));
        for (String text : List.of(
                "file,kind\nx/beta_3.nii.gz,c\nx/beta_1.nii.gz,a\nx/beta_2.nii.gz,b\n",
                "trial,kind\n3,c\n1,a\n2,b\n",
                "label,kind\nx,a\ny,b\nz,c\n")) {
            assertThat(DesignTable.read(table(text), List.of("kind"))
                            .describe(betas)
                            .descriptors())
                    .containsEntry("kind", List.of("a", "b", "c"));
        }
        DesignTable slip = DesignTable.read(table("file,kind\nbeta_3,c\nbeta_1,a\nbeta2,b\n"), List.of("kind"));
        assertThatThrownBy(() -> slip.describe(betas)).hasMessageContainingAll("lacks 1", "beta_2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"NA", "n/a", "NaN"})
    void aMissingConditionIsNoCondition(String missing) throws IOException {
        Path file = table("condition,a,b\nba,0.5,1\n" + missing + ",1.5,2\nda,1,3\n");
        assertThatThrownBy(() -> Patterns.read(file, TRIALS)).hasMessageContaining("pattern 2 has no value");
    }

    @Test
    void oneNumberInTwoSpellingsIsOneCondition() throws IOException {
        Patterns means = Patterns.read(table("condition,a\n1,0.5\n1.1,2\n1.0,1.5\n1.10,4\n"), TRIALS);
        assertThat(means.labels()).containsExactly("1", "1.1", "1.10");
        assertThat(means.column(0)).containsExactly(1, 2, 4);
    }

    @Test
    void whatDescribesATrialIsNoElectrode() throws IOException {
        IntFunction<String> row = i -> i / 2 * 100 + ",c" + i % 2 + ",0.5,1.5,2.5,3.5,4.5";
        assertThat(Patterns.read(table("epoch,condition,Fz,Cz,Pz,O1,O2", row), TRIALS)
                        .columns())
                .isEqualTo(5);
        for (String stray : List.of("time", "Time (ms)", "onset")) {
            Path file = table(stray + ",condition,Fz,Cz,Pz,O1,O2", row);
            assertThatThrownBy(() -> Patterns.read(file, TRIALS)).hasMessageContaining("'" + stray + "' may");
        }
        Path late = table("latency,condition,Fz,Cz,Pz", i -> 100.5 * i + ",c" + i % 2 + ",0.5," + i % 3 + ".5,2.5");
        assertThatThrownBy(() -> Patterns.read(late, TRIALS)).hasMessageContaining("'latency' may");
        Path numbered = table("rt1,condition,v1,v2,v3,v4,v5", row);
        assertThatThrownBy(() -> Patterns.read(numbered, TRIALS)).hasMessageContaining("'rt1' may");
        assertThat(Patterns.read(table("label,time,space\ncat,0.5,1\ndog,1.5,2\n"))
                        .channelNames())
                .containsExactly("time", "space");
    }

    @Test
    void aReadoutLearnsFromNoRowNumberAndLosesNoCount() throws IOException {
        Path numbered = table("X,height,falls", i -> i + 1 + ",0.5," + i / 6);
        assertThatThrownBy(() -> Patterns.read(numbered, FALLS)).hasMessageContaining("'X' may describe the rows");
        assertThat(Patterns.read(table("X,height,falls", i -> i * 5 % 12 + ",0.5," + i / 6), FALLS)
                        .channelNames())
                .containsExactly("X", "height");
        Path counts = table("blocks,height,falls", i -> i % 3 + ",0.5," + i / 6);
        assertThatThrownBy(() -> Patterns.read(counts, FALLS)).hasMessageContaining("'n_blocks'");
        assertThat(Patterns.read(counts, FALLS.withTargets(List.of("falls", "blocks")))
                        .channelNames())
                .containsExactly("height");
    }

    @Test
    void theHeaderThatPandasGivesToCountsIsNoPattern() throws IOException {
        Path file = table("0,1,2,3\n4,0,2,2\n1,5,0,3\n");
        assertThatThrownBy(() -> Patterns.read(file)).hasMessageContaining("may be a header");
    }

    @Test
    void otherVariablesAreNeitherLabelsNorRdms() {
        Path file = folder.resolve("rdms.npz");
        Npy rdms = Npy.of(new float[] {1, 2, 3, 4, 5, 6, 6, 5, 4, 3, 2, 1}, 2, 6);
        Npy.writeArchive(file, Map.of("rdms", rdms, "order", Npy.of(new int[] {2, 4, 1, 3}, 4)));
        assertThatThrownBy(() -> Rdms.read(file)).hasMessageContaining("--label order or --label index");
        assertThat(Rdms.read(List.of(file), ReadOptions.DEFAULT.withLabel("order"))
                        .labels())
                .containsExactly("2", "4", "1", "3");
        Npy.writeArchive(file, Map.of("data", rdms, "rt", rdms));
        assertThatThrownBy(() -> Rdms.read(file)).hasMessageContaining("'rt' may hold RDMs like 'data'");
        Npy model = Npy.of(new float[] {1, 2, 3, 4, 5, 6}, 6);
        Npy.writeArchive(file, Map.of("shape", model, "category_rdm", model));
        assertThat(Rdms.read(file).names()).containsExactlyInAnyOrder("shape", "category_rdm");
    }

    @Test
    void numbersAreSortedByValueBesideWords() {
        Patterns four = Patterns.of(Labels.positional(4), new double[4][1])
                .withDescriptor("k", List.of("0.5", "0.25", "none", "-1"));
        assertThat(four.sortBy("k").descriptors().get("k")).containsExactly("-1", "0.25", "0.5", "none");
    }

    @Test
    void plainTablesAreNotDoubted() throws IOException {
        for (String header : List.of(
                "t-0.2,t-0.1,t0,t0.1,t0.2,t0.3,t0.4,t0.5,t0.6", "V1,V2,V3,V3A,V4,V5,V6,V7,V8", "a,b,c,d,e,f,g,h,i")) {
            assertThat(Patterns.read(
                                    table("condition," + header, i -> "c" + i % 2 + "," + i + ",0.5".repeat(8)), TRIALS)
                            .columns())
                    .isEqualTo(9);
        }
        assertThat(Patterns.read(table("0,1,2,3\n4,5,6,7\n")).rows()).isEqualTo(2);
    }
}
