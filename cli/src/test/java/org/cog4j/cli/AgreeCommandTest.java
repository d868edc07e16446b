package org.cog4j.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.cog4j.cli.Run.cog4j;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AgreeCommandTest {
    /** The shares of yes are 1, 2/3, 1/3 and 0. */
    private static final String WIDE = "image,p1,p2,p3\na,1,1,1\nb,1,1,0\nc,0,1,0\nd,0,0,0\n";

    @TempDir
    Path folder;

    private Path save(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void scoresModelsAndWritesTheReport() throws IOException {
        Path models = save("models.csv", "label,=<b>net</b>,flat\nd.png,0,1\nc.png,0.2,1\nb.png,0.4,1\na.png,0.6,1\n");
        Path truth = save("truth.csv", "image,fell,size\na,1,2\nb,1,3\nc,0,4\nd,0,5\n");
        Path out = folder.resolve("out");
        JsonNode json = cog4j(
                        "agree",
                        "--trials",
                        save("t.csv", WIDE),
                        "--predictions",
                        models,
                        "--truth",
                        truth,
                        "--slope",
                        "size",
                        "--out",
                        out,
                        "--json")
                .json();

        assertThat(json.get("ceiling").asDouble()).isBetween(0.5, 1.0);
        assertThat(json.at("/people/accuracy").asDouble()).isEqualTo(10 / 12.0);
        assertThat(json.at("/models/0/r").asDouble()).isCloseTo(1, within(1e-12));
        assertThat(json.at("/models/0/accuracy").asDouble()).isEqualTo(0.75);
        assertThat(json.at("/models/0/slope").asDouble()).isCloseTo(0.1, within(1e-12));
        assertThat(json.at("/models/1/r").isNull()).isTrue();
        assertThat(json.at("/models/1/rUndefined").asText()).contains("the same answer");
        assertThat(Files.readString(Path.of(json.get("report").asText())))
                .contains("&lt;b&gt;net", "Random responder", "the same answer to every stimulus")
                .doesNotContain("<b>net", "NaN");
        assertThat(out.resolve("figures/agreement.svg")).isRegularFile();
        assertThat(Files.readAllLines(out.resolve("agreement-stimuli.csv")))
                .startsWith("stimulus,truth,raters,share,'=<b>net</b>,flat", "a,1,3,1.0,0.6,1.0");
        assertThat(Files.readAllLines(out.resolve("agreement-participants.csv")).get(2))
                .startsWith("p2,4,0.75,");
        assertThat(Files.readString(out.resolve("agreement-summary.csv"))).contains("flat,accuracy,0.5,");
    }

    @Test
    void readsBackTheListsThatStimuliExports() throws IOException {
        Path experiment = folder.resolve("experiment");
        cog4j(
                        "stimuli",
                        "towers",
                        "--count",
                        20,
                        "--image-size",
                        32,
                        "--participants",
                        2,
                        "--out",
                        experiment,
                        "--json")
                .json();
        Path data = Files.createDirectory(folder.resolve("data"));
        for (String name : List.of("participant1.csv", "participant2.csv")) {
            List<String> lines = Files.readAllLines(experiment.resolve("trials").resolve(name));
            int right = List.of(lines.get(0).split(",", -1)).indexOf("correct_key");
            List<String> saved = new ArrayList<>(List.of(lines.get(0) + ",key_resp.keys,"));
            lines.stream().skip(1).forEach(line -> saved.add(line + "," + line.split(",", -1)[right] + ","));
            Files.write(data.resolve(name), saved);
        }
        Path truth = experiment.resolve("truth.csv");
        for (Path source : List.of(truth, experiment.resolve("manifest.jsonl"))) {
            JsonNode json = cog4j("agree", "--trials", data, "--truth", source, "--json")
                    .json();
            assertThat(json.at("/people/accuracy").asDouble()).isEqualTo(1);
            assertThat(json.get("ceiling").asDouble()).isCloseTo(1, within(1e-12));
        }
    }

    @Test
    void needsNeitherModelsNorTrueAnswersNorOthers() throws IOException {
        Run run = cog4j(
                "agree",
                "--trials",
                save("ann.csv", "image,response\na,1\nb,0\nc,1\n"),
                "--out",
                folder.resolve("out"));
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.out()).contains("undefined: there is only one participant", "No true answers are known");
    }

    @Test
    void refusesBadInputBeforeWritingAnything() throws IOException {
        Path trials = save("t.csv", WIDE);
        Path out = folder.resolve("out");
        cog4j("agree", "--trials", trials, "--predictions", save("net.csv", "label,score\na,1\nb,2\n"), "--out", out)
                .assertRefused("'net' lacks 2", "'c', 'd'");
        cog4j("agree", "--trials", trials, "--slope", "size", "--out", out).assertRefused("no condition 'size'");
        cog4j("agree", "--trials", trials, "--where", "a").assertRefused("COLUMN=VALUE");
        cog4j("agree", "--trials", trials, "--yes", "1", "--no", "1").assertRefused("both yes and no");
        assertThat(out).doesNotExist();
    }

    @Test
    void theTablesAreWrittenAllOrNone() throws IOException {
        Path taken = Files.createDirectories(folder.resolve("out/agreement-stimuli.csv"));
        cog4j("agree", "--trials", save("t.csv", WIDE), "--out", folder.resolve("out"))
                .assertRefused("agreement-stimuli.csv");
        assertThat(folder.resolve("out").toFile().listFiles()).containsExactly(taken.toFile());
    }
}
