package org.cog4j.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.models.autoencoder.Autoencoder;
import org.cog4j.models.autoencoder.AutoencoderTrainer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainAutoencoderTest {
    @Test
    void savesTheModelTheLatentsAndAPicture(@TempDir Path folder) {
        Image.of(1, 1, new byte[] {-1, 0, 0}).write(folder.resolve("images/red.png"));
        Image.of(1, 1, new byte[] {0, 0, -1}).write(folder.resolve("images/blue.png"));
        Path out = folder.resolve("out");
        TrainAutoencoder.run(
                AutoencoderTrainer.adversarial().withImageSize(16).withEpochs(2),
                Images.read(folder.resolve("images")),
                out);

        assertThat(Autoencoder.read(out.resolve("autoencoder.safetensors")).latents())
                .isEqualTo(128);
        assertThat(Patterns.read(out.resolve("latents.csv")).labels()).containsExactly("blue", "red");
        Image picture = Image.read(out.resolve("autoencoder.png"));
        assertThat(picture.height()).isEqualTo(4 * 16);
        assertThat(picture.pixel(picture.width() - 1, 0)).isEqualTo(0xff0000);
    }
}
