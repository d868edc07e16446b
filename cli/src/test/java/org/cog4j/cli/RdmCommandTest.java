package org.cog4j.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cog4j.cli.Run.cog4j;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
                .hasToString("{\"labels\":[\"cat\",\"dög\",\"owl\"],\"dissimilarities\":[2.0,10.0,8.0]}");
        assertThat(cog4j("rdm", "--patterns", file(PATTERNS), "--estimator", "euclidean")
                        .out())
                .hasLineCount(4)
                .contains("dög  2.00000        0  8.00000");
    }

    @Test
    void savesTheMatrix() throws IOException {
        Path out = folder.resolve("rdm.csv");
        Run run = cog4j("rdm", "--patterns", file(PATTERNS), "--estimator", "euclidean", "--out", out, "--json");
        assertThat(run.json().fieldNames()).toIterable().containsExactly("labels");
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
