package org.cog4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.cog4j.core.triplet.Embedding;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TripletsCommandTest {
    private static final String FEATURES = "label,a,b\ncat,3,0\ndog,2,0.5\ncar,0,2\nbus,0.25,4\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"txt", "npy", "csv"})
    void aModelAgreesWithItsOwnSampledChoices(String extension) throws IOException {
        Path features = Files.writeString(folder.resolve("features.csv"), FEATURES);
        Path trials = folder.resolve("trials." + extension);
        assertThat(Run.cog4j("triplets", "sample", "--features", features, "--count", 200, "--out", trials, "--json")
                        .json())
                .hasToString("{\"count\":200}");
        assertThat(Run.cog4j("triplets", "score", "--embedding", features, "--trials", trials, "--json")
                        .json()
                        .get("accuracy")
                        .asDouble())
                .isOne();
        assertThat(Run.cog4j("triplets", "ceiling", "--trials", trials, "--json")
                        .json())
                .hasToString("{\"ceiling\":1.0,\"triples\":4,\"answers\":50.0,\"standardError\":0.0}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"spose", "vice"})
    void aFitPredictsNewChoices(String model) throws IOException {
        StringBuilder groups = new StringBuilder("label,a,b,c\n");
        for (int i = 0; i < 30; i++) {
            groups.append(
                    "object" + i + List.of(",3,0,0\n", ",0,3,0\n", ",0,0,3\n").get(i % 3));
        }
        Path features = Files.writeString(folder.resolve("features.csv"), groups);
        Path training = folder.resolve("training.csv");
        Path test = folder.resolve("test.csv");
        Path embedding = folder.resolve("embedding.csv");
        Run.cog4j("triplets", "sample", "--features", features, "--count", 2000, "--out", training);
        Run.cog4j("triplets", "sample", "--features", features, "--count", 2000, "--seed", 1, "--out", test);
        assertThat(Run.cog4j(
                                "triplets",
                                "fit",
                                "--trials",
                                training,
                                "--model",
                                model,
                                "--epochs",
                                400,
                                "--out",
                                embedding,
                                "--json")
                        .json()
                        .get("epochs")
                        .asInt())
                .isEqualTo(400);
        // In 67% of triples two objects share a group, and the rest are guesses: at best 0.78.
        assertThat(Run.cog4j("triplets", "score", "--embedding", embedding, "--trials", test, "--json")
                        .json()
                        .get("accuracy")
                        .asDouble())
                .isGreaterThan(0.74);
    }

    @Test
    void fitsTakeFeaturesSeedsAndAFileOfUncertainties() throws IOException {
        StringBuilder rows = new StringBuilder();
        for (int i = 0; i < 12; i++) {
            rows.append(List.of("3,0,0\n", "0,3,0\n", "0,0,3\n").get(i % 3));
        }
        Path features = Files.writeString(folder.resolve("features.csv"), rows);
        Path names = Files.writeString(folder.resolve("names.txt"), String.join("\n", "abcdefghijkl".split("", 12)));
        Path trials = folder.resolve("trials.txt");
        Path out = folder.resolve("embedding.csv");
        Path sigma = folder.resolve("sigma.csv");
        Run.cog4j("triplets", "sample", "--features", features, "--count", 1000, "--out", trials);
        Function<List<Object>, Run> fit = more -> Run.cog4j(Stream.concat(
                        Stream.of(
                                "triplets",
                                "fit",
                                "--trials",
                                trials,
                                "--objects",
                                names,
                                "--epochs",
                                200,
                                "--out",
                                out,
                                "--json",
                                "--model"),
                        more.stream())
                .toArray());

        var vice =
                fit.apply(List.of("vice", "--seeds", 2, "--uncertainty", sigma)).json();
        assertThat(vice.get("reproducibility").size())
                .isEqualTo(Embedding.read(sigma).dimensions());
        assertThat(fit.apply(List.of("spose", "--published"))
                        .json()
                        .at("/settings/schedule")
                        .asText())
                .isEqualTo("published");
        assertThat(fit.apply(List.of("guided", "--features", features))
                        .json()
                        .at("/settings/model")
                        .asText())
                .isEqualTo("guided");
        assertThat(Embedding.read(out).objects().get(11)).isEqualTo("l");
        fit.apply(List.of("guided")).assertRefused("--features");
        fit.apply(List.of("spose", "--uncertainty", sigma)).assertRefused("--uncertainty", "spose");
    }

    @Test
    void answeredListsGiveACeiling() throws IOException {
        Path objects = Files.writeString(folder.resolve("objects.txt"), "cat\ndog\neel\nfox\ngnu\n");
        Path lists = folder.resolve("lists");
        Run.cog4j(
                "triplets",
                "lists",
                "--objects",
                objects,
                "--participants",
                2,
                "--count",
                6,
                "--shared",
                6,
                "--out",
                lists);
        for (String name : List.of("participant1.csv", "participant2.csv")) {
            // Everyone chooses the last name in the alphabet.
            Files.write(
                    folder.resolve(name),
                    Files.readAllLines(lists.resolve(name)).stream()
                            .map(line -> line + ","
                                    + (line.contains("left") ? "response" : Collections.max(List.of(line.split(",")))))
                            .toList());
        }
        assertThat(Run.cog4j(
                                "triplets",
                                "ceiling",
                                "--trials",
                                folder.resolve("participant1.csv"),
                                folder.resolve("participant2.csv"),
                                "--json")
                        .json())
                .hasToString("{\"ceiling\":1.0,\"triples\":6,\"answers\":2.0,\"standardError\":0.0}");
    }

    @Test
    void idsThatMayCountFromOneAreSettledByAnOption() throws IOException {
        Path trials = Files.writeString(folder.resolve("trials.txt"), "1 2 3\n2 1 3\n3 1 2\n2 1 3\n");
        Run.cog4j("triplets", "ceiling", "--trials", trials).assertRefused("trials.txt", "--ids");
        assertThat(Run.cog4j("triplets", "ceiling", "--trials", trials, "--ids", "from-1")
                        .out())
                .contains("75.0%");
    }

    @Test
    void aMissingFeatureIsNamed() throws IOException {
        Path features = Files.writeString(folder.resolve("features.csv"), FEATURES.replace("0.5", "NaN"));
        Run.cog4j("triplets", "sample", "--features", features, "--count", 5, "--out", folder.resolve("trials.txt"))
                .assertRefused("features.csv", "dog");
    }
}
