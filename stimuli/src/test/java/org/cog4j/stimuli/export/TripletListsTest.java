package org.cog4j.stimuli.export;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import javax.imageio.ImageIO;
import org.cog4j.core.data.Labels;
import org.cog4j.core.random.Seed;
import org.cog4j.stimuli.export.TripletLists.Trial;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TripletListsTest {
    private static Set<String> shown(Trial trial) {
        return Set.of(trial.left(), trial.middle(), trial.right());
    }

    private static Set<Set<String>> triples(List<Trial> list, boolean shared) {
        return list.stream()
                .filter(trial -> trial.shared() == shared)
                .map(TripletListsTest::shown)
                .collect(toSet());
    }

    @Test
    void everyoneSeesTheSharedTriplesAndEachObjectAboutEquallyOften() {
        TripletLists lists = TripletLists.of(Labels.positional(60), 200, Seed.of(1));
        List<Trial> first = lists.trialsOf(0);
        assertThat(triples(first, true)).hasSize(20).isEqualTo(triples(lists.trialsOf(1), true));
        assertThat(triples(first, false)).hasSize(180).isNotEqualTo(triples(lists.trialsOf(1), false));
        assertThat(first.subList(0, 20)).anyMatch(trial -> !trial.shared());
        assertThat(first.stream()
                        .flatMap(trial -> shown(trial).stream())
                        .collect(groupingBy(name -> name, counting()))
                        .values())
                .hasSize(60)
                .allMatch(count -> count >= 9 && count <= 11);
    }

    @Test
    void aListCanHoldEveryTripleButNoMore() {
        List<Trial> all = TripletLists.of(Labels.positional(7), 35, Seed.of(1)).trialsOf(0);
        assertThat(all.stream().map(TripletListsTest::shown).distinct()).hasSize(35);
        assertThatThrownBy(() -> TripletLists.of(Labels.positional(7), 36, Seed.of(1)))
                .hasMessageContaining("1 to 35");
    }

    @Test
    void listsNameTheImagesFilesAndAreNeverOverwritten(@TempDir Path folder) throws IOException {
        Path images = Files.createDirectory(folder.resolve("pets"));
        for (String name : List.of("cat.png", "dog.PNG", "eel.jpg", "cat.txt")) {
            ImageIO.write(
                    new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB),
                    "png",
                    images.resolve(name).toFile());
        }
        TripletLists lists = TripletLists.ofImages(images, 1, Seed.of(1));
        lists.write(folder.resolve("lists"), 2);
        assertThat(folder.resolve("lists/participant2.json"))
                .content()
                .contains("pets/cat.png", "pets/dog.PNG", "pets/eel.jpg");
        assertThat(folder.resolve("lists/export.json")).content().containsSubsequence("seed", "shared", "trials");
        assertThatThrownBy(() -> lists.write(folder.resolve("lists"), 2)).hasMessageContaining("not empty");
    }
}
