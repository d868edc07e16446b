package org.cog4j.core.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.cog4j.core.data.TestFiles.fixture;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.cog4j.core.format.internal.FileFormat;
import org.cog4j.core.io.InvalidInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The files come from src/test/python/matlab_fixtures.py. */
class MatlabFilesTest {
    @TempDir
    Path folder;

    private static void assertValues(Rdms rdms) {
        assertThat(rdms.asList().stream().map(Rdm::upperTriangle))
                .containsExactly(new double[] {1, 2, 3, 4, 5, 6}, new double[] {7, 8, 9, 10, 11, 12});
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "toolbox_5",
                "toolbox_73",
                "vectors_5",
                "vectors_73",
                "cells_5",
                "cells_73",
                "chars_73",
                "sparse_5",
                "octave_7"
            })
    void readsEachLayoutInEachVersion(String name) {
        Rdms rdms = Rdms.read(fixture(name + ".mat"));
        assertValues(rdms);
        assertThat(rdms.labels()).isEqualTo(Labels.of("cat", "dog", "café", "猫"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"toolbox_5.mat", "toolbox_73.mat"})
    void takesSubjectAndSessionFromTheToolboxsNames(String name) {
        assertThat(Rdms.read(fixture(name)).get(1).descriptors())
                .isEqualTo(Map.of("region", "hIT", "subject", "BE", "session", "2"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"_5.mat", "_73.mat"})
    void placesCosmosPairsByTheirTargets(String version) {
        Rdms rdms = Rdms.read(fixture("cosmo_rdm" + version));
        assertValues(rdms);
        assertThat(rdms.labels()).isEqualTo(Labels.of("14", "11", "12", "13"));
        assertThat(rdms.descriptors()).isEqualTo(Map.of("chunks", List.of("1", "2")));
        assertThatThrownBy(() -> Rdms.read(fixture("cosmo" + version))).hasMessageContaining("patterns, not RDMs");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cosmo_5.mat", "cosmo_73.mat", "responses_5.mat", "responses_73.mat"})
    void readsThePatternsOfCosmoAndTheToolbox(String name) {
        String condition = name.startsWith("cosmo") ? "targets" : "condition";
        Patterns means = Patterns.read(fixture(name), ReadOptions.DEFAULT.withCondition(condition));
        assertThat(means.labels()).isEqualTo(Labels.of("1", "2"));
        assertThat(means.row(1)).containsExactly(12, 13, 14, 15, 16, 17);
    }

    @Test
    void readsAVariableWhoseSizeOctaveOverstates() {
        Rdms rdms = Rdms.read(fixture("octave_letters.mat"));
        assertValues(rdms);
        assertThat(rdms.labels()).isEqualTo(Labels.of("a", "b", "c", "d"));
    }

    @Test
    void expandsASparseLogicalArray() throws IOException {
        assertThat(FileFormat.MAT
                        .variables(fixture("sparse_5.mat"))
                        .arrays()
                        .get("mask")
                        .rows()
                        .get(0)
                        .doubles())
                .containsExactly(0, 1, 1, 0);
    }

    @Test
    void saysHowToSaveWhatItCannotRead() throws IOException {
        assertThatThrownBy(() -> Rdms.read(fixture("string_73.mat"))).hasMessageContainingAll("'labels'", "cellstr");
        Path text = Files.writeString(folder.resolve("text.mat"), "# Created by Octave 10.3.0" + "\n".repeat(200));
        assertThatThrownBy(() -> Rdms.read(text)).hasMessageContaining("save -v7");
    }

    @ParameterizedTest
    @ValueSource(strings = {"workspace.mat", "structs.mat", "toolbox_5.mat"})
    void aDamagedFileIsReadOrRefusedInOneMessage(String name) throws IOException {
        Random random = new Random(1);
        int refused = 0;
        for (int trial = 0; trial < 150; trial++) {
            byte[] bytes = Files.readAllBytes(fixture(name));
            bytes[128 + random.nextInt(bytes.length - 128)] ^= (byte) (1 << random.nextInt(8));
            Path file = Files.write(folder.resolve(name), bytes);
            try {
                Rdms.read(file);
            } catch (InvalidInputException e) {
                assertThat(e).hasMessageStartingWith(file + ": ");
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(30);
    }
}
