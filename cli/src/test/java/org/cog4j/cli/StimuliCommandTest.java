package org.cog4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.cog4j.core.image.Image;
import org.cog4j.core.random.Seed;
import org.cog4j.stimuli.tower.Jitter;
import org.cog4j.stimuli.tower.Towers;
import org.cog4j.stimuli.tower.Variation;
import org.cog4j.stimuli.tower.Viewpoint;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StimuliCommandTest {
    @TempDir
    Path folder;

    @Test
    void everyOptionReachesTheFiles() throws IOException {
        Run run = towers("--count 8 --sizes 3,5 --set perspective --vary colour,light --jitter depth-and-turn"
                + " --image-size 32 --seed 7 --masks 2 --geometry --participants 3 --keys y,n --one-size-each --json");
        assertThat(run.json().get("count").asInt()).isEqualTo(8);
        Towers same = Towers.of(8, Seed.of(7))
                .withSizes(3, 5)
                .withViewpoint(Viewpoint.PERSPECTIVE)
                .withVariation(Variation.COLOUR, Variation.LIGHT)
                .withJitter(Jitter.DEPTH_AND_TURN)
                .withImageSize(32);
        assertThat(Image.read(folder.resolve("images/tower00008.png")))
                .isEqualTo(same.images().get(7));
        assertThat(folder.resolve("normals/tower00008.npy")).exists();
        assertThat(Files.readAllLines(folder.resolve("trials/participant3.csv")).subList(1, 5))
                .allMatch(line -> line.matches("3,\\d,1,images/\\S+,masks/\\S+,3,(1,n,y,n|0,n,y,y)"));
        assertThat(folder.resolve("export.json"))
                .content()
                .contains("\"--seed\" : \"7\"")
                .doesNotContain(folder.toString());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--count 0 | count",
                "--count 4 --sizes 7 | sizes",
                "--count 4 --set side | --set",
                "--count 4 --image-size 0 | size",
                "--count 4 --masks -1 | masks",
                "--count 10 --participants 2 --keys y | two keys",
                "--count 10 --participants -1 | participants"
            })
    void namesAnImpossibleSettingAndWritesNothing(String options, String words) {
        towers(options).assertRefused(words);
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 21})
    void anyCountGetsTrialListsUnlessNoneAreWanted(int count) throws IOException {
        towers("--image-size 16 --json --count " + count).json();
        assertThat(Files.readAllLines(folder.resolve("trials/participant10.csv")))
                .hasSize(count + 1);
        towers("--image-size 16 --json --one-size-each --count " + count).json();
        assertThat(Files.readAllLines(folder.resolve("trials/participant10.csv")))
                .hasSizeBetween(2, 6);
        towers("--image-size 16 --json --participants 0 --count " + count).json();
        assertThat(folder.resolve("trials")).doesNotExist();
    }

    private Run towers(String options) {
        return Run.cog4j(Stream.concat(Stream.of("stimuli", "towers", "--out", folder), Stream.of(options.split(" ")))
                .toArray());
    }
}
