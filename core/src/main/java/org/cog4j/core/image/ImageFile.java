package org.cog4j.core.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Objects;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.spi.ImageReaderSpi;
import org.cog4j.core.io.InvalidInputException;

/** Tells a file's format from its content, and turns whatever goes wrong in decoding into one message. */
final class ImageFile {
    private static final long MAX_BYTES = 2_000_000_000;

    private ImageFile() {}

    static Image read(Path file, int background) {
        try {
            if (Files.size(file) > MAX_BYTES) {
                throw new IOException("is larger than the limit of 2 GB for an image file");
            }
            return decode(Files.readAllBytes(file), background);
        } catch (InvalidInputException e) {
            throw InvalidInputException.in(file, String.valueOf(e.getMessage()));
        } catch (IIOException | RuntimeException | OutOfMemoryError e) {
            throw new InvalidInputException(file + ": " + describe(e), e);
        } catch (IOException e) {
            throw InvalidInputException.in(file, e);
        }
    }

    private static Image decode(byte[] bytes, int background) throws IOException {
        String start = new String(bytes, 0, Math.min(bytes.length, 8), ISO_8859_1);
        if (start.startsWith(Jpeg.SIGNATURE)) {
            return Jpeg.decode(bytes);
        }
        if (start.equals(Png.SIGNATURE)) {
            return Png.decode(bytes, background);
        }
        throw new IOException(start.isEmpty() ? "is empty" : "is not a JPEG or PNG image");
    }

    private static String describe(Throwable failure) {
        // The PNG reader wraps even a lack of memory.
        if (failure instanceof OutOfMemoryError || failure.getCause() instanceof OutOfMemoryError) {
            return "there is too little memory to decode it; give Java more with -Xmx, or use fewer threads";
        }
        return "is corrupt or of a rare kind that cannot be decoded ("
                + Objects.requireNonNullElse(failure.getMessage(), "no further detail") + ")";
    }

    static IOException truncated() {
        return new IOException("is truncated: the file ends before the image does");
    }

    /** Finds a decoder by its package, so that other plug-ins on the class path cannot change the pixels. */
    static ImageReaderSpi decoder(String format, String packagePrefix) {
        for (Iterator<ImageReader> readers = ImageIO.getImageReadersByFormatName(format); readers.hasNext(); ) {
            ImageReader reader = readers.next();
            reader.dispose();
            if (reader.getClass().getName().startsWith(packagePrefix)) {
                return reader.getOriginatingProvider();
            }
        }
        throw new IllegalStateException("the " + format + " decoder of " + packagePrefix + " is not installed");
    }

    /** What is done with an open reader. */
    interface Decoding {
        Image apply(ImageReader reader) throws IOException;
    }

    /** Decodes with a reader of its own, so that threads share nothing. */
    static Image decodeWith(ImageReaderSpi decoder, byte[] bytes, Decoding decoding) throws IOException {
        ImageReader reader = decoder.createReaderInstance();
        try (ByteArrayImageInputStream in = new ByteArrayImageInputStream(bytes)) {
            reader.setInput(in, true, true);
            return decoding.apply(reader);
        } finally {
            reader.dispose();
        }
    }
}
