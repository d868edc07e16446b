package org.cog4j.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cog4j.core.choice.Predictions;
import org.cog4j.core.data.Patterns;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadoutCommandTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"y,0,1", "y,False,True", "label,no,yes", "class,-1,1"})
    void twoClassesGiveAProbability(String target, String no, String yes) throws IOException {
        Path train = table(
                "train", "id,group,a,b," + target, i -> "t" + i + ",g," + features(i) + "," + (i < 20 ? no : yes));
        JsonNode json = readout(
                        train,
                        target,
                        write("test", "id,b," + target + ",a", "p,0.5," + no + ",2.5", "q,0.5," + no + ",38.5"))
                .json();
        assertThat(json.get("count").asInt()).isEqualTo(2);
        assertThat(json.get("features").asInt()).isEqualTo(2);
        assertThat(json.get("accuracy").asDouble()).isEqualTo(0.5);
        List<String> saved = Files.readAllLines(out());
        assertThat(saved.get(0)).isEqualTo("label,prediction,probability");
        assertThat(saved.get(1)).startsWith("p," + no + ",");
        assertThat(saved.get(2)).startsWith("q," + yes + ",");
        assertThat(readout(train, target, write("test", "id,A,b", "p,2.5,0.5", "q,38.5,0.5"))
                        .json()
                        .has("accuracy"))
                .isFalse();
        assertThat(Files.readAllLines(out())).isEqualTo(saved);
    }

    @Test
    void numbersAreRegressed() throws IOException {
        Path train = table("train", "a,b,y,z", i -> features(i) + "," + (2 * i + 1) + "," + -i);
        Path test = write("test", "a,b,z,y", "100.5,0.5,-100,201", "0.5,1.5,0,1");
        assertThat(readout(train, "y", test, "--ignore", "z")
                        .json()
                        .get("rSquared")
                        .asDouble())
                .isCloseTo(1, within(1e-6));
        assertThat(Files.readAllLines(out()).get(0)).isEqualTo("label,prediction");
        readout(train, "y", test, "--target", "z", "--method", "lad").json();
        Patterns predicted = Patterns.read(out());
        assertThat(predicted.channelNames()).containsExactly("prediction_y", "prediction_z");
        assertThat(predicted.row(0)).containsExactly(new double[] {201, -100}, within(0.01));
    }

    @Test
    void targetsAreLookedUpInAnotherFile() throws IOException {
        Path train = folder.resolve("train.npz");
        Patterns.read(table("train", "label,a,b", i -> "t" + i + "," + features(i)))
                .write(train);
        Path truth = write(
                "truth",
                Stream.concat(
                                Stream.of("file,kind"),
                                IntStream.range(0, 50)
                                        .map(i -> 49 - i)
                                        .mapToObj(i -> "images/t" + i + ".png,"
                                                + (i < 13 ? "low" : i < 27 ? "middle" : "high")))
                        .toArray(String[]::new));
        Path test = write("test", "label,a,b", "t45,45.5,0.5", "t1,1.5,0.5");
        assertThat(readout(train, "kind", test, "--train-targets", truth, "--test-targets", truth)
                        .json()
                        .get("accuracy")
                        .asDouble())
                .isEqualTo(1);
        assertThat(Files.readAllLines(out()).get(0))
                .isEqualTo("label,prediction,probability_high,probability_low,probability_middle");
        readout(train, "kind", test).assertRefused("train.npz", "--train-targets");
    }

    @Test
    void groundTruthBesideSavedFeaturesIsNoFeature() throws IOException {
        Path train = table(
                "train",
                "label,channel1,channel2,falls,margin",
                i -> "t" + i + "," + features(i) + "," + i / 20 + "," + (i - 19.5));
        assertThat(readout(train, "falls", train, "--method", "multilayer")
                        .json()
                        .get("features")
                        .asInt())
                .isEqualTo(2);
        assertThat(Predictions.read(out()).get(0).labels().size()).isEqualTo(40);
    }

    @Test
    void badInputLeavesNoOutput() throws IOException {
        Path train = table("train", "label,a,b,y", i -> "t" + i + "," + features(i) + "," + i / 20);
        readout(train, "y", write("test", "label,a", "p,1.5")).assertRefused("test.csv", "'b'");
        readout(train, "y", write("test", "label,a,b", "p,1.5,2.5", "q,NA,2.5"))
                .assertRefused("test.csv", "'q'", "'a'");
        readout(train, "z", train).assertRefused("train.csv", "'z'");
        readout(
                        table("gap", "label,a,b,y", i -> "t" + i + "," + features(i) + "," + (i == 7 ? "" : i / 20)),
                        "y",
                        train)
                .assertRefused("gap.csv", "'t7'", "no value");
        readout(
                        table("unit", "label,a,b,y", i -> "t" + i + "," + features(i) + "," + (i == 7 ? "7 ms" : i)),
                        "y",
                        train)
                .assertRefused("unit.csv", "'t7'", "'7 ms'");
        assertThat(out()).doesNotExist();
        Run.cog4j("readout", "--train", train, "--target", "y", "--test", train, "--out", train)
                .assertRefused("overwrite");
    }

    private static String features(int item) {
        return (item + 0.5) + "," + (item % 3 + 0.5);
    }

    private Run readout(Path train, String target, Path test, Object... more) {
        Stream<Object> usual =
                Stream.of("readout", "--json", "--train", train, "--target", target, "--test", test, "--out", out());
        return Run.cog4j(Stream.concat(usual, Stream.of(more)).toArray());
    }

    private Path out() {
        return folder.resolve("out.csv");
    }

    private Path table(String name, String header, IntFunction<String> row) throws IOException {
        return write(
                name,
                Stream.concat(Stream.of(header), IntStream.range(0, 40).mapToObj(row))
                        .toArray(String[]::new));
    }

    private Path write(String name, String... lines) throws IOException {
        return Files.write(folder.resolve(name + ".csv"), List.of(lines));
    }
}
