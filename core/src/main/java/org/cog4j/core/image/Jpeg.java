package org.cog4j.core.image;

import com.twelvemonkeys.imageio.color.YCbCrConverter;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.Raster;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.IIOException;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.spi.ImageReaderSpi;

/** Decodes JPEG files with the JDK's libjpeg, to the pixels that Pillow gives. */
final class Jpeg {
    static final String SIGNATURE = "\377\330\377";

    private static final ImageReaderSpi DECODER = ImageFile.decoder("jpeg", "com.sun.imageio");

    /** In the decoder's own byte order, which lets it copy whole rows; its default, BGR, goes sample by sample. */
    private static final ImageTypeSpecifier RGB = ImageTypeSpecifier.createInterleaved(
            ColorSpace.getInstance(ColorSpace.CS_sRGB), new int[] {0, 1, 2}, DataBuffer.TYPE_BYTE, false, false);

    private Jpeg() {}

    /** Decodes a file, whose bytes are changed on the way. */
    static Image decode(byte[] bytes) throws IOException {
        JpegHeader header = new JpegHeader(bytes);
        Image.checkedLength(header.width(), header.height());
        boolean printProfile = header.channels() == 4 && header.hasProfile();
        byte[] original = printProfile ? bytes.clone() : bytes;
        Image image = ImageFile.decodeWith(DECODER, header.tidied(), reader -> decodeWhole(reader, header));
        if (printProfile) {
            // The first decoding has shown that the file is sound, which this lenient reader would not.
            image = ImageFile.decodeWith(
                    ImageFile.decoder("jpeg", "com.twelvemonkeys"), original, reader -> Image.of(reader.read(0)));
        }
        return header.orientation().upright(image);
    }

    private static Image decodeWhole(ImageReader reader, JpegHeader header) throws IOException {
        List<String> faults = new ArrayList<>();
        // The reader fills in what it cannot decode, and merely warns.
        reader.addIIOReadWarningListener((source, warning) -> faults.add(warning));
        try {
            byte[] rgb = switch (header.channels()) {
                case 1 -> fromGrey(samples(reader.readRaster(0, null)));
                case 3 -> readRgb(reader, header);
                case 4 -> fromInks(samples(reader.readRaster(0, null)), header.isYcck());
                default -> throw new IIOException(header.channels() + " colour channels");
            };
            if (faults.isEmpty()) {
                return new Image(header.width(), header.height(), rgb);
            }
        } catch (IIOException e) {
            if (faults.isEmpty()) {
                throw e;
            }
        }
        throw faults.get(0).contains("Truncated")
                ? ImageFile.truncated()
                : new IOException("is corrupt (" + faults.get(0) + ")");
    }

    private static byte[] readRgb(ImageReader reader, JpegHeader header) throws IOException {
        BufferedImage target = RGB.createBufferedImage(header.width(), header.height());
        ImageReadParam param = new ImageReadParam();
        param.setDestination(target);
        return samples(reader.read(0, param).getRaster());
    }

    private static byte[] samples(Raster raster) {
        return ((DataBufferByte) raster.getDataBuffer()).getData();
    }

    private static byte[] fromGrey(byte[] grey) {
        byte[] rgb = new byte[3 * grey.length];
        for (int i = 0; i < grey.length; i++) {
            rgb[3 * i] = grey[i];
            rgb[3 * i + 1] = grey[i];
            rgb[3 * i + 2] = grey[i];
        }
        return rgb;
    }

    /** Red is (1 − cyan)(1 − black), and so on. Files store 1 − ink, but YCCK codes the three coloured inks as such. */
    private static byte[] fromInks(byte[] inks, boolean ycck) {
        byte[] rgb = new byte[inks.length / 4 * 3];
        int invert = ycck ? 0xff : 0;
        for (int from = 0, to = 0; from < inks.length; from += 4) {
            if (ycck) {
                YCbCrConverter.convertJPEGYCbCr2RGB(inks, inks, from);
            }
            int light = inks[from + 3] & 0xff;
            for (int c = 0; c < 3; c++) {
                rgb[to++] = (byte) ((((inks[from + c] & 0xff) ^ invert) * light + 127) / 255);
            }
        }
        return rgb;
    }
}
