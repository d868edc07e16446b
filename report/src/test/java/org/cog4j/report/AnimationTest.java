package org.cog4j.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.cog4j.core.image.Image;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AnimationTest {
    private static final Image FIRST = Image.of(2, 1, new byte[] {10, 20, 30, 100, 0, 50});
    private static final Image SECOND = Image.of(2, 1, new byte[] {1, 120, 3, 77, 66, 55});
    private static final Duration PAUSE = Duration.ofMillis(500);

    @Test
    void eachFrameKeepsItsColoursAndTheLoopIsEndless(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("film.gif");
        Animation.of(List.of(FIRST, SECOND), PAUSE).write(file);
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream in = ImageIO.createImageInputStream(file.toFile())) {
            reader.setInput(in);
            assertThat(List.of(Image.of(reader.read(0)), Image.of(reader.read(1))))
                    .containsExactly(FIRST, SECOND);
        }
        assertThat(Files.readString(file, StandardCharsets.ISO_8859_1)).contains("NETSCAPE2.0");
    }

    @Test
    void framesMustBeOfOneSize() {
        assertThatThrownBy(() -> Animation.of(List.of(FIRST, SECOND.resize(3, 1)), PAUSE))
                .hasMessageContaining("one size");
    }
}
