package org.cog4j.core.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.cog4j.core.data.TestFiles.values;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoundTripTest {
    private static final List<String> AWKWARD = List.of(
            "=1+1",
            "'=a",
            "-5",
            "+x",
            "@y",
            "a,b",
            "a;1",
            "say \"so\"",
            "\"q\"",
            "two\nlines",
            "# c",
            "#1",
            "NaN",
            "1.50",
            "café 猫",
            "😀",
            "label",
            "channel1",
            "V1",
            "0",
            "1",
            "2",
            "3",
            "a\tb",
            "'",
            "1 2 3");

    @TempDir
    Path folder;

    @Provide
    Arbitrary<Labels> labels() {
        return Arbitraries.oneOf(
                Arbitraries.of(AWKWARD)
                        .list()
                        .uniqueElements()
                        .ofMinSize(2)
                        .ofMaxSize(6)
                        .map(Labels::of),
                Arbitraries.integers().between(2, 10).map(Labels::positional),
                Arbitraries.of(2, 3, 92)
                        .map(size -> Labels.of(Labels.positional(size).asList())),
                Arbitraries.of(2, 3, 10)
                        .map(size -> Labels.of(Labels.rowNumbers(0, size).asList())));
    }

    @Provide
    Arbitrary<String> extensions() {
        return Arbitraries.of(".csv", ".tsv", ".TXT", ".npy", ".npz", ".mat", ".h5");
    }

    @Provide
    Arbitrary<Integer> counts() {
        return Arbitraries.of(1, 2, 3, 6);
    }

    @Property(tries = 400, seed = "1")
    void patternsComeBackTheSame(
            @ForAll("labels") Labels labels,
            @ForAll("extensions") String extension,
            @ForAll("counts") int channels,
            @ForAll boolean floats)
            throws IOException {
        Patterns.Builder builder = Patterns.builder(labels);
        for (int i = 0; i < labels.size(); i++) {
            double[] row = Arrays.copyOf(new double[] {i, i / 7.0, -1e-300, Double.NaN, 1e22, Math.PI}, channels);
            float[] narrow = Arrays.copyOf(new float[] {i, i / 7f, -1e-30f, Float.NaN, 1e22f, 0.1f}, channels);
            builder = floats ? builder.add(narrow) : builder.add(row);
        }
        Patterns patterns = builder.build();
        Path file = Files.createTempFile("patterns", extension);
        try {
            patterns.write(file);
            Patterns read = Patterns.read(file);
            assertThat(Arrays.deepToString(values(read))).isEqualTo(Arrays.deepToString(values(patterns)));
            assertThat(read.labels()).isEqualTo(extension.equals(".npy") ? Labels.positional(labels.size()) : labels);
        } finally {
            Files.delete(file);
        }
    }

    @Property(tries = 400, seed = "1")
    void rdmsComeBackTheSame(
            @ForAll("labels") Labels labels, @ForAll("extensions") String extension, @ForAll("counts") int wanted)
            throws IOException {
        boolean holdsNames = List.of(".npz", ".mat", ".h5").contains(extension);
        int count = holdsNames || extension.equals(".npy") ? wanted : 1;
        Rdms rdms = Rdms.of(IntStream.range(0, count)
                .mapToObj(
                        s -> Rdm.of(s == 1 ? "Zoë" : "s" + s, labels, (i, j) -> j == 4 ? Double.NaN : s + j - i / 7.0))
                .toList());
        Path file = Files.createTempFile("rdms", extension);
        try {
            rdms.write(file);
            Rdms read = Rdms.read(file);
            assertThat(read.asList().stream().map(Rdm::upperTriangle))
                    .containsExactlyElementsOf(
                            rdms.asList().stream().map(Rdm::upperTriangle).toList());
            assertThat(read.labels()).isEqualTo(extension.equals(".npy") ? Labels.positional(labels.size()) : labels);
            if (holdsNames) {
                assertThat(read.names()).isEqualTo(rdms.names());
            }
        } finally {
            Files.delete(file);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.csv", "a.npz", "a.mat", "a.h5"})
    void descriptorsComeBack(String name) {
        Patterns patterns = Patterns.of(Labels.of("a", "b"), new double[][] {{1, 2}, {3, 4}})
                .withDescriptor("contrast", List.of("0.5", "0.5"));
        patterns.write(folder.resolve(name));
        assertThat(Patterns.read(folder.resolve(name)).descriptors()).isEqualTo(patterns.descriptors());
    }

    @Test
    void streamsFloatsFromAReusedArray() throws IOException {
        Path file = folder.resolve("features.npy");
        float[] row = new float[100_000];
        int channels = PatternWriter.write(file, Labels.positional(3), writer -> {
            for (int i = 0; i < 3; i++) {
                row[row.length - 1] = i;
                writer.add(row);
            }
        });
        assertThat(channels).isEqualTo(row.length);
        assertThat(Files.size(file)).isEqualTo(128 + 3 * 4 * row.length);
        assertThat(Patterns.read(file).get(1, row.length - 1)).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.csv", "a.npy", "a.npz", "a.mat", "a.h5"})
    void leavesNothingWhenRowsAreLacking(String name) {
        assertThatThrownBy(() -> PatternWriter.write(
                        folder.resolve(name), Labels.of("a", "b"), writer -> writer.add(new float[2])))
                .hasMessageContaining("2 labels but 1 patterns");
        assertThat(folder).isEmptyDirectory();
    }
}
