package org.cog4j.core.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.zip.CRC32;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class ImageTest {
    static Image noise(int width, int height) {
        byte[] rgb = new byte[3 * width * height];
        for (int i = 0; i < rgb.length; i++) {
            rgb[i] = (byte) ((i * i * 0x9e3779b1) >>> 24);
        }
        return Image.of(width, height, rgb);
    }

    @ParameterizedTest
    @CsvFileSource(resources = "resized.csv")
    void resizesAsPillowDoes(int width, int height, int newWidth, int newHeight, long expected) {
        CRC32 checksum = new CRC32();
        checksum.update(noise(width, height).resize(newWidth, newHeight).toBytes());
        assertThat(checksum.getValue()).isEqualTo(expected);
    }

    @Property(seed = "1", tries = 100)
    void resizingKeepsAPlainColour(
            @ForAll @IntRange(min = 1, max = 600) int width, @ForAll @IntRange(min = 1, max = 600) int height) {
        Image dot = Image.of(1, 1, new byte[] {0, 77, (byte) 255});
        assertThat(dot.resize(width, height).resize(height, width).resize(1, 1)).isEqualTo(dot);
    }

    @Test
    void shrinkingTurnsFineStripesGrey() {
        byte[] stripes = new byte[3 * 900];
        for (int i = 0; i < stripes.length; i++) {
            stripes[i] = (byte) (i / 3 % 2 * 200);
        }
        assertThat(Image.of(900, 1, stripes).resize(100, 1).pixel(50, 0)).isEqualTo(0x646464);
    }

    @Test
    void mirroringSwapsLeftAndRightOnly() {
        Image image = Image.of(2, 2, new byte[] {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12});
        assertThat(image.mirrored().toBytes()).containsExactly(4, 5, 6, 1, 2, 3, 10, 11, 12, 7, 8, 9);
    }

    @Test
    void normalisesChannelsLast() {
        float[] target = new float[8];
        Image.of(2, 1, new byte[] {0, -1, 0, -1, 0, -1})
                .copyTo(target, 1, new float[] {0.5f, 0, 1}, new float[] {1, 2, 4});
        assertThat(target).containsExactly(0, -0.5f, 0.5f, -0.25f, 0.5f, 0, 0, 0);
    }

    @Test
    void survivesPngAndBufferedImage(@TempDir Path folder) {
        for (Image image : new Image[] {noise(1, 1), noise(7, 5), noise(300, 200)}) {
            assertThatThrownBy(() -> image.write(folder.resolve("a.jpg")))
                    .hasMessageEndingWith("an image is saved as .png");
            assertThat(folder.resolve("a.jpg")).doesNotExist();
            image.write(folder.resolve("a.png"));
            assertThat(Image.read(folder.resolve("a.png"))).isEqualTo(image);
            assertThat(Image.of(image.toBufferedImage())).isEqualTo(image);
        }
    }

    @Test
    void aGreyBufferedImageKeepsItsLevels() {
        BufferedImage grey = new BufferedImage(2, 2, BufferedImage.TYPE_BYTE_GRAY);
        grey.getRaster().setSample(1, 1, 0, 0x40);
        assertThat(Image.of(grey.getSubimage(1, 1, 1, 1)).pixel(0, 0)).isEqualTo(0x404040);
    }

    @Test
    void aColourHiddenByTransparencyDoesNotShow() {
        BufferedImage picture = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB);
        picture.setRGB(0, 0, 0x00ff0000);
        assertThat(Image.of(picture, 0x808080).pixel(0, 0)).isEqualTo(0x808080);
    }

    @Test
    void turnsPicturesWiderThanOneStrip() {
        Image image = noise(70, 131);
        Image turned = new Orientation(false, true, true).upright(image);
        for (int i = 0; i < 70 * 131; i++) {
            assertThat(turned.pixel(130 - i / 70, i % 70)).isEqualTo(image.pixel(i % 70, i / 70));
        }
    }

    @Test
    void refusesImpossibleSizes() {
        assertThatThrownBy(() -> noise(2, 2).resize(0, 5)).hasMessageContaining("0 × 5");
        assertThatThrownBy(() -> Image.of(2, 2, new byte[4])).hasMessageContaining("need 12 bytes, not 4");
    }
}
