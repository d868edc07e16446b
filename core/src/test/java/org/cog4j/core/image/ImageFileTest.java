package org.cog4j.core.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import org.cog4j.core.io.InvalidInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImageFileTest {
    static final Path EXACT = Path.of("src/test/resources/org/cog4j/core/image/exact");

    @TempDir
    Path folder;

    static List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(EXACT)) {
            return files.filter(file -> !file.toString().endsWith(".ppm"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("files")
    void givesTheReferencePixels(Path file) throws IOException {
        assertThat(Image.read(file).toBytes()).isEqualTo(expected(file).toBytes());
        assertThat(Image.read(file).width()).isEqualTo(expected(file).width());
    }

    @Test
    void appliesTheProfileOfACmykFile() throws IOException {
        Path file = EXACT.resolveSibling("near/cmyk-profile.jpg");
        byte[] actual = Image.read(file).toBytes();
        byte[] expected = expected(file).toBytes();
        // The two sides interpolate the profile's table differently.
        assertThat(IntStream.range(0, expected.length)
                        .map(i -> Math.abs((actual[i] & 0xff) - (expected[i] & 0xff)))
                        .max()
                        .orElseThrow())
                .isLessThanOrEqualTo(5);
    }

    @Test
    void readsInterlacedPng() throws IOException {
        Image image = ImageTest.noise(21, 10);
        ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
        ImageWriteParam interlaced = writer.getDefaultWriteParam();
        interlaced.setProgressiveMode(ImageWriteParam.MODE_DEFAULT);
        try (ImageOutputStream out =
                ImageIO.createImageOutputStream(folder.resolve("a.png").toFile())) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image.toBufferedImage(), null, null), interlaced);
        }
        assertThat(Image.read(folder.resolve("a.png"))).isEqualTo(image);
    }

    @Test
    void transparentPixelsTakeTheGivenBackground() {
        assertThat(Image.read(EXACT.resolve("bands3-bits16-clear.png"), 0x102030)
                        .pixel(3, 2))
                .isEqualTo(0x102030);
    }

    @ParameterizedTest
    @ValueSource(strings = {"colour420.jpg", "progressive.jpg", "grey.jpg", "cmyk.jpg", "jfif-2.jpg", "palette.png"})
    void aFileCutAnywhereIsTruncated(String name) throws IOException {
        byte[] whole = Files.readAllBytes(EXACT.resolve(name));
        for (int length = whole.length - 1; length >= 8; length -= length > whole.length - 10 ? 1 : 7) {
            assertRefused(Arrays.copyOf(whole, length), "is truncated");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"colour444.jpg", "jfif-2.jpg"})
    void aJpegThatLacksItsMiddleIsCorrupt(String name) throws IOException {
        byte[] whole = Files.readAllBytes(EXACT.resolve(name));
        byte[] cut = Arrays.copyOf(whole, whole.length - 40);
        System.arraycopy(whole, whole.length - 2, cut, cut.length - 2, 2);
        assertRefused(cut, "is corrupt");
    }

    @Test
    void aPngWithAChangedBitIsCorrupt() throws IOException {
        byte[] bytes = Files.readAllBytes(EXACT.resolve("rgba.png"));
        bytes[bytes.length / 2] ^= 1;
        assertRefused(bytes, "checksum");
    }

    @Test
    void anEnormousImageIsRefusedFromItsHeader() throws IOException {
        byte[] jpeg = Files.readAllBytes(EXACT.resolve("colour420.jpg"));
        int frame = new String(jpeg, ISO_8859_1).indexOf("\377\300");
        ByteBuffer.wrap(jpeg).putShort(frame + 5, (short) 30_000).putShort(frame + 7, (short) 60_000);
        assertRefused(jpeg, "60000 × 30000 pixels is outside the limits");

        byte[] png = Files.readAllBytes(EXACT.resolve("rgba.png"));
        ByteBuffer.wrap(png).putInt(16, 100_000).putInt(20, 100_000);
        CRC32 checksum = new CRC32();
        checksum.update(png, 12, 17);
        ByteBuffer.wrap(png).putInt(29, (int) checksum.getValue());
        assertRefused(png, "100000 × 100000 pixels is outside the limits");
    }

    @Test
    void namesWhatIsNoImage() throws IOException {
        assertRefused(new byte[0], "is empty");
        assertRefused("<html>Not found</html>".getBytes(ISO_8859_1), "is not a JPEG or PNG image");
        assertThatThrownBy(() -> Image.read(folder.resolve("none.png")))
                .hasMessageEndingWith("none.png: no such file or folder");
    }

    private void assertRefused(byte[] content, String cause) throws IOException {
        Path file = Files.write(folder.resolve("bad.jpg"), content);
        assertThatThrownBy(() -> Image.read(file), "%d bytes", content.length)
                .isInstanceOf(InvalidInputException.class)
                .hasMessageStartingWith(file + ": ")
                .hasMessageContaining(cause);
    }

    private static Image expected(Path file) throws IOException {
        String[] fields = Files.readString(Path.of(file + ".ppm"), ISO_8859_1).split("[ \n]", 5);
        return Image.of(Integer.parseInt(fields[1]), Integer.parseInt(fields[2]), fields[4].getBytes(ISO_8859_1));
    }
}
