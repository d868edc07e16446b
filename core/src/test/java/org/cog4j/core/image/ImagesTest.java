package org.cog4j.core.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ImagesTest {
    @TempDir
    Path folder;

    @Test
    void listsImagesInNaturalOrderAndSkipsClutter() throws IOException {
        create(
                "10.JPG",
                "2.jpeg",
                "1.5.Png",
                "faces/3.png",
                "._2.jpeg",
                ".DS_Store",
                ".thumbs/2.png",
                "notes.txt",
                "README");
        assertThat(Images.read(folder).labels()).containsExactly("1.5", "2", "3", "10");
    }

    @Test
    void decodesOnlyWhatIsAskedFor() throws IOException {
        create("broken.jpg");
        ImageTest.noise(3, 2).write(folder.resolve("a.png"));
        Images images = Images.read(folder);
        assertThat(images.get(0)).isEqualTo(ImageTest.noise(3, 2));
        assertThatThrownBy(() -> images.get(1)).hasMessageContaining("broken.jpg");
    }

    @Test
    void threadsGetTheSamePixels() throws IOException {
        List<Path> files = ImageFileTest.files();
        Images images = Images.of(Labels.positional(4 * files.size()), i -> Image.read(files.get(i % files.size())));
        assertThat(IntStream.range(0, images.size())
                        .parallel()
                        .mapToObj(images::get)
                        .toList())
                .isEqualTo(
                        IntStream.range(0, images.size()).mapToObj(images::get).toList());
    }

    @Test
    void namesBothFilesThatShareALabel() throws IOException {
        create("cat.jpg", "old/cat.png");
        assertThatThrownBy(() -> Images.read(folder)).hasMessageContainingAll("cat.jpg", "cat.png", "'cat'");
    }

    @Test
    void neverDropsAStimulusOfAnotherFormat() throws IOException {
        create("1.png", "2.TIF");
        assertThatThrownBy(() -> Images.read(folder)).hasMessageContainingAll("2.TIF", "convert it");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege")
    void followsLinksOnce() throws IOException {
        create(".store/1.png");
        Files.createSymbolicLink(folder.resolve("linked"), folder.resolve(".store"));
        Files.createSymbolicLink(folder.resolve("loop"), folder);
        assertThat(Images.read(folder).labels()).containsExactly("1");
    }

    @Test
    void needsAFolderWithImages() throws IOException {
        create("notes.txt");
        assertThatThrownBy(() -> Images.read(folder)).hasMessageContaining("holds no images");
        assertThatThrownBy(() -> Images.read(folder.resolve("notes.txt"))).hasMessageContaining("is a file");
        assertThatThrownBy(() -> Images.read(folder.resolve("none"))).hasMessageContaining("no such file or folder");
    }

    private void create(String... names) throws IOException {
        for (String name : names) {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.createFile(folder.resolve(name));
        }
    }
}
