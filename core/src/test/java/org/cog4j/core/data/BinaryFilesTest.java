package org.cog4j.core.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.cog4j.core.data.TestFiles.fixture;
import static org.cog4j.core.data.TestFiles.values;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.cog4j.core.io.InvalidInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BinaryFilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"settings.mat", "stimuli.mat", "attribute.h5"})
    void findsLabelsInStructsAndAttributes(String name) {
        assertThat(Rdms.read(fixture(name)).labels()).isEqualTo(Labels.of("cat", "dog", "café", "猫"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"npy", "npz", "mat", "h5", "csv"})
    void savesAgainWhatWasRead(String extension, @TempDir Path scratch) {
        Path floats = scratch.resolve("floats.npy");
        Patterns.of(Labels.positional(2), new float[][] {{1.5f, 2.5f}, {3.5f, 4.5f}})
                .write(floats);
        for (Path source : List.of(floats, fixture("fortran_maps.npy"))) {
            Patterns first = Patterns.read(source);
            first.write(scratch.resolve("again." + extension));
            assertThat(TestFiles.values(Patterns.read(scratch.resolve("again." + extension))))
                    .isDeepEqualTo(TestFiles.values(first));
        }
    }

    @Test
    void refusesLabelsThatDoNotFit() {
        assertThatThrownBy(() -> Rdms.read(fixture("short.npz"))).hasMessageContaining("'stimuli' has 3 values for 4");
        assertThatThrownBy(() -> Rdms.read(fixture("attributes.h5")))
                .hasMessageContaining("'labels' of 'rdm1' differs");
        assertThatThrownBy(() -> Patterns.read(fixture("transposed.mat")))
                .hasMessageContaining("'conditions' has 3 values for 2 items, one per row");
    }

    @Test
    void readsEveryElementTypeInBothByteAndAxisOrders() throws IOException {
        try (ZipFile archive = new ZipFile(fixture("types.npz").toFile())) {
            assertThat(archive.size()).isEqualTo(44);
            for (ZipEntry entry : Collections.list(archive.entries())) {
                Path file = Files.write(
                        folder.resolve("a.NPY"), archive.getInputStream(entry).readAllBytes());
                assertThat(values(Patterns.read(file)))
                        .as(entry.getName())
                        .isDeepEqualTo(new double[][] {{0, 1, 2}, {30, 100, 120}});
            }
        }
        assertThat(Patterns.read(fixture("unsigned.npy")).row(0)).containsExactly(200, 255);
        assertThat(Patterns.read(fixture("halves.npy")).row(0)).containsExactly(-1.5, 0x1p-24, 65504, Double.NaN);
        assertThat(Patterns.read(fixture("fortran_maps.npy")).row(1))
                .containsExactly(IntStream.range(12, 24).asDoubleStream().toArray());
    }

    @Test
    void averagesTheTrialsOfAMatFile() {
        Patterns means = Patterns.read(fixture("trials.mat"), ReadOptions.DEFAULT.withCondition("condition"));
        assertThat(means.labels()).isEqualTo(Labels.of("a", "b"));
        assertThat(values(means)).isDeepEqualTo(new double[][] {{1, 1}, {150, 2}});
    }

    @ParameterizedTest
    @ValueSource(strings = {"triangles", "squares", "squares_last"})
    void readsEachLayoutOfAStack(String name) {
        assertStack(Rdms.read(fixture(name + ".npy")), Labels.positional(4), name + " 1", name + " 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"labelled.npz", "variables.npz", "stack.mat", "structs.mat", "workspace.mat"})
    void readsNamesAndLabels(String name) {
        assertStack(Rdms.read(fixture(name)), Labels.of("cat", "dog", "café", "猫"), "ann", "bob");
    }

    @Test
    void asksWhichDescriptorLabelsTheConditions() {
        List<Path> file = List.of(fixture("rsatoolbox.h5"));
        assertThatThrownBy(() -> Rdms.read(file)).hasMessageContainingAll("'code'", "'image'", "--label");
        assertStack(
                Rdms.read(file, ReadOptions.DEFAULT.withLabel("code")), Labels.of("7", "5", "3", "1"), "ann", "bob");
        assertStack(Rdms.read(file, ReadOptions.DEFAULT.withLabel("index")), Labels.positional(4), "ann", "bob");
        assertThatThrownBy(() -> Rdms.read(file, ReadOptions.DEFAULT.withLabel("animate")))
                .hasMessageContaining("same label '1'");
        assertThatThrownBy(() -> Rdms.read(file, ReadOptions.DEFAULT.withLabel("colour")))
                .hasMessageContainingAll("'colour'", "'image'");
    }

    private static void assertStack(Rdms rdms, Labels labels, String first, String second) {
        assertThat(rdms.map(rdm -> rdm.describedBy(RdmDescriptors.NONE)))
                .containsExactly(
                        Rdm.of(first, labels, new double[] {1, 2, 3, 4, 5, 6}),
                        Rdm.of(second, labels, new double[] {7, 8, 9, 10, 11, 12}));
    }

    @Test
    void doesNotFallBackOnPositionsWhenLabelsAreUnreadable() {
        assertThatThrownBy(() -> Rdms.read(fixture("pickled.npz"))).hasMessageContaining("'labels' holds pickled");
    }

    @ParameterizedTest
    @ValueSource(strings = {"squares.npy", "labelled.npz", "stack.mat", "structs.mat", "rsatoolbox.h5", "cells_73.mat"})
    void refusesTruncatedFiles(String name) throws IOException {
        byte[] whole = Files.readAllBytes(fixture(name));
        for (int length = 0; length < whole.length - 8; length += 1 + whole.length / 97) {
            Path file = Files.write(folder.resolve(name), Arrays.copyOf(whole, length));
            // A MATLAB file that is cut between two variables is a whole file with fewer variables.
            if (name.endsWith(".mat") && !name.contains("73") && endsBetweenVariables(whole, length)) {
                continue;
            }
            assertThatThrownBy(() -> Rdms.read(List.of(file), ReadOptions.DEFAULT.withLabel("index")), "%d", length)
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageStartingWith(file + ": ");
        }
    }

    private static boolean endsBetweenVariables(byte[] file, int length) {
        int end = 128;
        while (end < length) {
            end += 8 + ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).getInt(end + 4);
        }
        return end == length;
    }

    private static byte[] npyHeader(String shape) {
        String fields = "{'descr': '<f8', 'fortran_order': False, 'shape': (" + shape + ")}\n";
        return ("\u0093NUMPY\1\0" + (char) fields.length() + "\0" + fields).getBytes(StandardCharsets.ISO_8859_1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2000000000, 2000000000", "2000000000, 0", "99999999999999999999, 1"})
    void refusesAHeaderThatClaimsTooMuch(String shape) throws IOException {
        Path file = Files.write(folder.resolve("huge.npy"), npyHeader(shape));
        assertThatThrownBy(() -> Patterns.read(file)).hasMessageMatching(".*(claim|but there are 0).*");
    }

    @Test
    void refusesAnArchiveThatClaimsToUnpackHugely() throws IOException {
        Path file = folder.resolve("bomb.npz");
        byte[] header = npyHeader("15000, 15000");
        try (ZipOutputStream archive = new ZipOutputStream(Files.newOutputStream(file))) {
            archive.putNextEntry(new ZipEntry("rdm.npy"));
            archive.write(header);
        }
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN);
        int directory = bytes.getInt(bytes.limit() - 6);
        Files.write(
                file,
                bytes.putInt(directory + 24, header.length + 15_000 * 15_000 * 8)
                        .array());
        assertThatThrownBy(() -> Rdms.read(file)).hasMessageContaining("claim to unpack");
    }

    @Test
    void readsThe92Objects() {
        Path data = Path.of(System.getProperty("cog4j.data", "absent"), "objects92");
        assumeTrue(Files.isDirectory(data), "the objects92 data are not in cog4j.data");
        assertThat(Rdms.read(data.resolve("92_modelRDMs.mat")).names())
                .hasSize(8)
                .startsWith("animacy")
                .endsWith("RADON");
        assertThat(Rdms.read(data.resolve("92_behavRDMs.mat")).names())
                .hasSize(16)
                .endsWith("simJudge | subject16");
        Rdms scans = Rdms.read(data.resolve("92_brainRDMs.mat"));
        Rdms people = Rdms.read(data.resolve("human_it.h5"));
        assertThat(scans.get(5).name()).isEqualTo("hIT | KO | Session: 2");
        assertThat(people.names()).containsExactly("s1", "s2", "s3", "s4");
        assertThat(people.labels().get(91)).isEqualTo("92");
        assertThat(people.get(1).upperTriangle())
                .isEqualTo(Rdms.read(data.resolve("human_it.npy")).get(1).upperTriangle())
                .containsExactly(scans.averageBy("subject").get(1).upperTriangle(), within(1e-6));
    }
}
