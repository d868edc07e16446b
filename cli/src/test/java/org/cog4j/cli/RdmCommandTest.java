package org.cog4j.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.cog4j.cli.Run.cog4j;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.Rdms;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RdmCommandTest {
    private static final String PATTERNS = "item,x,y\ncat,0,0\ndög,2,0\nowl,2,4\n";

    @TempDir
    Path folder;

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("patterns.csv"), text);
    }

    @Test
    void printsTheUpperTriangleOrTheSquare() throws IOException {
        assertThat(cog4j("rdm", "--patterns", file(PATTERNS), "--estimator", "euclidean", "--json")
                        .json())
                .hasToString(
                        "{\"labels\":[\"cat\",\"dög\",\"owl\"],\"dissimilarities\":[2.0,10.0,8.0],\"channels\":[\"x\",\"y\"]}");
        assertThat(cog4j("rdm", "--patterns", file(PATTERNS), "--estimator", "euclidean")
                        .out())
                .hasLineCount(5)
                .contains("dög  2.00000        0  8.00000");
    }

    @Test
    void namesChannelsThatAreNoSeries() throws IOException {
        Path file = file("image,Fz,Cz,rt\ncat,1.5,2.5,0.6\ndog,0.5,1.5,0.9\n");
        assertThat(cog4j("rdm", "--patterns", file, "--estimator", "euclidean").out())
                .contains("Channels: Fz, Cz, rt");
        cog4j("rdm", "--patterns", file, "--estimator", "euclidean", "--out", "")
                .assertRefused("the name is empty");
    }

    @Test
    void savesTheMatrix() throws IOException {
        Path out = folder.resolve("rdm.csv");
        Run run = cog4j("rdm", "--patterns", file(PATTERNS), "--estimator", "euclidean", "--out", out, "--json");
        assertThat(run.json().fieldNames()).toIterable().containsExactly("labels", "channels");
        Rdm saved = Rdms.read(out).get(0);
        assertThat(saved.labels()).containsExactly("cat", "dög", "owl");
        assertThat(saved.upperTriangle()).containsExactly(2, 10, 8);
    }

    @Test
    void averagesEachConditionOverItsFolds() throws IOException {
        Path trials = file("run,image,x\n1,cat,0\n1,owl,4\n2,owl,6\n3,cat,2\n");
        Run run = cog4j(
                "rdm",
                "--patterns",
                trials,
                "--estimator",
                "euclidean",
                "--condition",
                "image",
                "--fold",
                "run",
                "--json");
        assertThat(run.json()).hasToString("{\"labels\":[\"cat\",\"owl\"],\"dissimilarities\":[16.0]}");
    }

    private static Run rdm(Path patterns, String options, Object... more) {
        return cog4j(Stream.of(
                        Stream.of("rdm", "--json", "--patterns", patterns),
                        Stream.of(options.split(" ", -1)),
                        Stream.of(more))
                .flatMap(words -> words)
                .toArray());
    }

    private static double only(Run run) {
        assertThat(run.json().get("dissimilarities")).hasSize(1);
        return run.json().get("dissimilarities").get(0).asDouble();
    }

    @Test
    void crossValidatesAndNormalises() throws IOException {
        // The differences are 4 in one run and 2 in the other, and the residuals ±1 and ±0 on 2 degrees of freedom.
        Path trials = file("run,image,x\n1,cat,0\n1,owl,4\n2,owl,4\n2,cat,2\n");
        String crossnobis = "--estimator crossnobis --condition image --fold run";
        assertThat(only(rdm(trials, crossnobis))).isEqualTo(8);
        assertThat(only(rdm(trials, crossnobis + " --noise shrinkage_diag"))).isCloseTo(8, within(1e-12));
        Path wide = Files.writeString(folder.resolve("wide.csv"), "x\n-2.0\n0.0\n2.0\n");
        Path narrow = Files.writeString(folder.resolve("narrow.csv"), "x\n-1.0\n0.0\n1.0\n");
        assertThat(only(rdm(trials, crossnobis + " --residuals", wide))).isCloseTo(2, within(1e-12));
        assertThat(only(rdm(trials, crossnobis + " --dof 1 --residuals", wide))).isCloseTo(1, within(1e-12));
        assertThat(only(rdm(trials, crossnobis + " --fold-residuals", "2=" + wide, "1=" + narrow)))
                .isCloseTo(8 / 2.5, within(1e-12));
        rdm(trials, crossnobis + " --fold-residuals", "1=" + wide, "3=" + narrow)
                .assertRefused("'2'", "'3'");
        rdm(trials, "--estimator euclidean --condition image --noise diag").assertRefused("takes no noise");
        rdm(trials, "--estimator crossnobis --label index").assertRefused("--condition");
    }

    @Test
    void takesTheDesignFromASideTableAndComputesAnRdmPerTime() throws IOException {
        Path samples = file("x\n0.0\n1.0\n0.0\n3.0\n");
        Path design = Files.writeString(
                folder.resolve("design.tsv"), "onset\timage\tms\n0.5\tcat\t-10\n2\towl\t-10\n4\towl\t0\n6\tcat\t0\n");
        assertThat(rdm(samples, "--estimator euclidean --condition image --time ms --design", design)
                        .json())
                .hasToString(
                        "{\"labels\":[\"cat\",\"owl\"],\"names\":[\"-10\",\"0\"],\"dissimilarities\":[[1.0],[9.0]]}");
        rdm(samples, "--estimator crossnobis --condition onset --fold ms --design", design)
                .assertRefused("design.tsv", "at least 2 folds");
        rdm(file("x\n0.0\n1.0\n"), "--estimator euclidean --condition image --design", design)
                .assertRefused("design.tsv", "4 rows", "2 patterns");
    }

    @Test
    void takesTheNoiseFromTheTrainingFoldsOrSaysThatItDidNot() throws IOException {
        // The differences are 4, 2 and 6, and the variances without each run (2 + 2)/2, (0 + 2)/2 and (2 + 0)/2.
        Path trials = file("run,image,x\n1,cat,0\n1,owl,4\n2,cat,2\n2,owl,4\n3,cat,0\n3,owl,6\n");
        String crossnobis = "--estimator crossnobis --condition image --fold run --noise diag";
        Run heldOut = rdm(trials, crossnobis + " --training-noise");
        assertThat(only(heldOut)).isCloseTo((4 * 4 / 2.0 + 2 * 5 + 6 * 3) / 3, within(1e-12));
        assertThat(heldOut.json().has("note")).isFalse();
        assertThat(rdm(trials, crossnobis).json().get("note").asText()).contains("--training-noise");
    }

    @Test
    void averagesOverBinsOfTime() throws IOException {
        Path samples = file("image,ms,x\ncat,-20,0\nowl,-20,1\ncat,-10,0\nowl,-10,3\ncat,0,1\nowl,0,6\n");
        assertThat(rdm(samples, "--estimator euclidean --condition image --time ms --bins -20 -5 10")
                        .json())
                .hasToString(
                        "{\"labels\":[\"cat\",\"owl\"],\"names\":[\"-15\",\"0\"],\"dissimilarities\":[[4.0],[25.0]]}");
        rdm(samples, "--estimator euclidean --condition image --bins 0 1").assertRefused("--time");
    }

    @Test
    void leavesOutMissingValuesOnlyWhenAsked() throws IOException {
        Path trials = file("image,x,y\ncat,0,NaN\ncat,2,NaN\nowl,4,NaN\n");
        rdm(trials, "--estimator euclidean --condition image").assertRefused("'cat'", "channel 2", "--unbalanced");
        assertThat(only(rdm(trials, "--estimator euclidean --condition image --unbalanced")))
                .isEqualTo(9);
    }

    @Test
    void takesLabelsFromTheChosenColumn() throws IOException {
        Path twoNames = file("english,german,x\ncat,Katze,0\nowl,Eule,1\n");
        Run run = cog4j("rdm", "--patterns", twoNames, "--estimator", "euclidean", "--label", "german", "--json");
        assertThat(run.json().get("labels")).hasToString("[\"Katze\",\"Eule\"]");
    }

    @Test
    void refusesBadInputAndWritesNothing() throws IOException {
        Path patterns = file(PATTERNS);
        cog4j("rdm", "--patterns", patterns, "--estimator", "correlation", "--out", folder.resolve("rdm.csv"))
                .assertRefused("patterns.csv", "'cat'", "same in all channels");
        cog4j("rdm", "--patterns", patterns, "--estimator", "taxi").assertRefused("'taxi'", "euclidean, correlation");
        cog4j("rdm", "--patterns", patterns, "--estimator", "euclidean", "--out", patterns)
                .assertRefused("overwrite");
        assertThat(folder.toFile().list()).containsExactly("patterns.csv");
        assertThat(Files.readString(patterns)).isEqualTo(PATTERNS);
    }
}
