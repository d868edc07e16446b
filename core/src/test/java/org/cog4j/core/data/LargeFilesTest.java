package org.cog4j.core.data;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that are large enough to be read in pieces. */
class LargeFilesTest {
    private static final int ROWS = 20_000;

    @TempDir
    Path folder;

    private static String lines(String header, IntFunction<String> line) {
        return IntStream.range(0, ROWS).mapToObj(line).collect(Collectors.joining("\n", header + "\n", ""));
    }

    private Patterns read(String text) throws IOException {
        return Patterns.read(Files.writeString(folder.resolve("large.csv"), text));
    }

    @Test
    void roundsEveryNumberAsTheJdkDoes() throws IOException {
        Random random = new Random(1);
        List<List<String>> cells = IntStream.range(0, ROWS)
                .mapToObj(i -> {
                    double value = random.nextGaussian() * Math.pow(10, random.nextInt(160) - 80);
                    BigDecimal halfway = new BigDecimal(value).add(new BigDecimal(Math.ulp(value) / 2));
                    return List.of(
                            Double.toString(value),
                            halfway.round(new MathContext(1 + i % 21)).toString(),
                            BigDecimal.valueOf(random.nextLong(), i % 30).toPlainString(),
                            Long.toUnsignedString(i % 2 == 0 ? random.nextLong() : (1L << 53) + i / 2),
                            List.of("-0.0", "0", "5.", "0.000", "1e+05", "0.99999999999999999", "00.5")
                                    .get(i % 7));
                })
                .toList();
        Patterns patterns = read(lines("a,b,c,d,e", i -> String.join(",", cells.get(i))));
        assertThat(IntStream.range(0, ROWS)
                        .filter(i -> !Arrays.equals(
                                patterns.row(i),
                                cells.get(i).stream()
                                        .mapToDouble(Double::parseDouble)
                                        .toArray()))
                        .mapToObj(cells::get))
                .isEmpty();
    }

    @Test
    void keepsRowsWholeWhereverTheCutsFall() throws IOException {
        String plain = lines("label,x", i -> "é" + i + "," + i + ".5\r");
        Path wide = Files.writeString(folder.resolve("utf16.csv"), plain, UTF_16);
        for (Patterns patterns : List.of(
                read("\ufeff" + plain),
                read("# a long note\n".repeat(ROWS) + plain),
                read(lines("label;x", i -> "é" + i + ";" + i + ",5")),
                read(lines("label,x", i -> "\"é" + i + "\n7,7\n\"," + i + ".5")),
                Patterns.read(wide))) {
            assertThat(patterns.rows()).isEqualTo(ROWS);
            assertThat(IntStream.range(0, ROWS))
                    .allMatch(i -> patterns.get(i, 0) == i + 0.5
                            && patterns.labels().get(i).startsWith("é" + i));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.5x", "1e", "1.5e1.5", "-", "1,5", "3d", "0x1p3", "-0X1P3"})
    void namesTheLineOfAFault(String cell) {
        assertThatThrownBy(() -> read(lines("label;x", i -> "item" + i + ";" + (i == 19_000 ? cell : "0.25"))))
                .hasMessageContaining("'" + cell + "' (line 19002, column 2)");
    }

    /** One label spans the middle of the file, where a cut falls, and its lines look like rows. */
    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void aCutInsideQuotesNeitherAddsRowsNorShiftsLineNumbers(String lineEnd) throws IOException {
        String label = "top" + (lineEnd + "inner,7.5").repeat(5_000) + lineEnd + "end";
        String text = lines("label,x", i -> (i == ROWS / 2 ? '"' + label + '"' : "item" + i) + "," + i + ".5");
        Patterns patterns = read(text);
        assertThat(patterns.rows()).isEqualTo(ROWS);
        assertThat(patterns.labels().get(ROWS / 2)).isEqualTo(label);
        assertThat(patterns.get(ROWS / 2, 0)).isEqualTo(ROWS / 2 + 0.5);
        assertThatThrownBy(() -> read(text + "\nlast,1.5x")).hasMessageContaining("(line 25003, column 2)");
        assertThatThrownBy(() -> read(text + "\nlast")).hasMessageContaining("line 25003 has 1 cells");
    }

    @ParameterizedTest
    @ValueSource(strings = {"npy", "npz", "mat", "h5"})
    void binaryBlocksFitTogether(String extension) {
        Random random = new Random(2);
        double[][] values = IntStream.range(0, 131)
                .mapToObj(i -> random.doubles(8_209).toArray())
                .toArray(double[][]::new);
        Path file = folder.resolve("large." + extension);
        Patterns.of(Labels.positional(values.length), values).write(file);
        assertThat(Arrays.deepEquals(TestFiles.values(Patterns.read(file)), values))
                .isTrue();
    }
}
