package org.cog4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChunksCommandTest {
    @TempDir
    Path folder;

    private Run stimuli(Object... options) {
        return Run.cog4j(
                Stream.concat(Stream.of("stimuli", "chunks", "--image-size", 32, "--out", folder), Stream.of(options))
                        .toArray());
    }

    private Run chunks(Object... options) {
        Stream<Object> start = Stream.of(
                "chunks",
                "--scenes",
                folder.resolve("design/scenes.csv"),
                "--tests",
                folder.resolve("design/tests.csv"));
        return Run.cog4j(Stream.concat(start, Stream.of(options)).toArray());
    }

    @Test
    void goesFromAnInventoryToTheFitOfPeoplesAnswers() throws IOException {
        Run made = stimuli(
                "--inventory", "A B", "C / D", "E F / . G", "H I J", "--count", 40, "--participants", 2, "--json");
        assertThat(made.json().get("count").asInt()).isEqualTo(40);
        Path data = Files.createDirectory(folder.resolve("data"));
        for (int participant = 1; participant <= 2; participant++) {
            // Each knows the chunks, and guesses one key on their parts.
            List<String> lines =
                    Files.readAllLines(folder.resolve("trials/participant" + participant + "/test.csv")).stream()
                            .map(line -> line
                                    + (line.startsWith("participant")
                                            ? ",response"
                                            : line.contains(",Chunk,") ? line.substring(line.lastIndexOf(',')) : ",f"))
                            .toList();
            Files.write(data.resolve(participant + ".csv"), lines);
        }
        Path out = folder.resolve("out");
        JsonNode result = chunks("--answers", data, "--steps", 500, "--exposures", "0,10", "--out", out, "--json")
                .json();
        assertThat(result.get("inventory").findValues("shapes").toString())
                .isEqualTo("[[\"A\",\"B\"], [\"C\",\"D\"], [\"E\",\"F\",\"G\"], [\"H\",\"I\",\"J\"]]");
        assertThat(result.get("logRatios")).hasSize(16);
        assertThat(result.get("fits")).hasSize(5);
        assertThat(result.at("/fits/0/learner").asText()).isEqualTo("chunk");
        assertThat(Files.readAllLines(out.resolve("parses.csv"))).hasSize(41);
        assertThat(out.resolve("report.html")).content().contains("Against people", "Learning over exposure");

        JsonNode counted = chunks("--learner", "frequency", "--json").json();
        assertThat(counted.get("inventory")).isEmpty();
        assertThat(counted.get("logRatios")).allMatch(ratio -> Math.abs(ratio.asDouble()) < 1);
    }

    @Test
    void readsMarksOfRightAnswersAndCrownsNoLearnerOfGuesses() throws IOException {
        Path design = Files.createDirectory(folder.resolve("design"));
        Files.writeString(design.resolve("scenes.csv"), "r1c1,r1c2\nA,B\nA,B\nC,A\n");
        Files.writeString(design.resolve("tests.csv"), "trial,item,r1c1,r1c2\nt,target,A,B\nt,foil,B,C\n");
        Path answers = Files.writeString(folder.resolve("answers.csv"), "participant,trial,correct\n1,t,1\n2,t,0\n");
        Path out = folder.resolve("out");
        assertThat(chunks("--answers", answers, "--out", out, "--json").json().get("fits"))
                .hasSize(5);
        assertThat(out.resolve("report.html")).content().contains("better than guessing");

        Files.writeString(answers, "participant,trial,response,correct\n1,t,f,1\n2,t,j,1\n3,t,f,0\n");
        chunks("--answers", answers).assertRefused("with --response");
        assertThat(chunks("--answers", answers, "--response", "correct", "--json")
                        .json()
                        .at("/fits/0/beta")
                        .asDouble())
                .isPositive();
    }

    @Test
    void namesBadInputAndWritesNothing() throws IOException {
        stimuli("--inventory", "A B C D", "E F", "--grid", "3x3").assertRefused("'A B C D' cannot fit a grid of 3 × 3");
        stimuli("--design", "base", "--grid", "4x4").assertRefused("--inventory");
        stimuli("--count", 0).assertRefused("count");
        assertThat(folder).isEmptyDirectory();

        Path design = Files.createDirectory(folder.resolve("design"));
        Path out = folder.resolve("out");
        Files.writeString(design.resolve("scenes.csv"), "scene,shape,row,column\n1,A,1,1\n1,B,1,1\n");
        chunks("--out", out).assertRefused("scenes.csv", "line 3", "'A' and 'B' are in one cell");
        Files.writeString(design.resolve("scenes.csv"), "scene,shape,row,column\n1,A,1,1\n1,B,1,2\n");
        Files.writeString(design.resolve("tests.csv"), "trial,item,shape,row,column\n1,target,A,1,1\n1,foil,Z,1,1\n");
        chunks("--out", out).assertRefused("tests.csv", "line 3", "'Z' is in no scene");
        assertThat(out).doesNotExist();
    }
}
