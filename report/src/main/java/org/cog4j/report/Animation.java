package org.cog4j.report;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.cog4j.core.image.Image;
import org.cog4j.core.io.AtomicFile;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.report.internal.Html;

/** Frames of one size, shown in an endless loop. It is a GIF, so each frame is cut to 256 colours. Immutable. */
public final class Animation {
    private static final String METADATA = "javax_imageio_gif_image_1.0";

    private final byte[] gif;

    private Animation(byte[] gif) {
        this.gif = gif;
    }

    /** Shows each frame for a time of 20 ms to a minute. */
    public static Animation of(List<Image> frames, Duration each) {
        if (frames.stream()
                        .map(frame -> List.of(frame.width(), frame.height()))
                        .distinct()
                        .count()
                != 1) {
            throw new InvalidInputException("an animation needs at least one frame, and all of one size");
        }
        if (each.toMillis() < 20 || each.toMillis() > 60_000) {
            throw new InvalidInputException("a frame must last from 20 ms to a minute, not " + each.toMillis() + " ms");
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.prepareWriteSequence(null);
            for (int i = 0; i < frames.size(); i++) {
                BufferedImage picture = frames.get(i).toBufferedImage();
                writer.writeToSequence(new IIOImage(picture, null, timing(writer, picture, each, i == 0)), null);
            }
            writer.endWriteSequence();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            writer.dispose();
        }
        return new Animation(bytes.toByteArray());
    }

    /** Saves it as a GIF, whole or not at all. */
    public void write(Path file) {
        AtomicFile.write(file, temporary -> Files.write(temporary, gif));
    }

    Html render(String caption) {
        return Html.of(
                "<figure><img class=\"animation\" alt=\"An animation\" src=\"data:image/gif;base64,{}\"><figcaption>{}</figcaption></figure>",
                Base64.getEncoder().encodeToString(gif),
                caption);
    }

    private static IIOMetadata timing(ImageWriter writer, BufferedImage picture, Duration each, boolean first)
            throws IOException {
        IIOMetadataNode control = new IIOMetadataNode("GraphicControlExtension");
        control.setAttribute("disposalMethod", "none");
        control.setAttribute("userInputFlag", "FALSE");
        control.setAttribute("transparentColorFlag", "FALSE");
        control.setAttribute("transparentColorIndex", "0");
        control.setAttribute("delayTime", Long.toString(each.toMillis() / 10));
        IIOMetadataNode root = new IIOMetadataNode(METADATA);
        root.appendChild(control);
        if (first) {
            IIOMetadataNode endless = new IIOMetadataNode("ApplicationExtension");
            endless.setAttribute("applicationID", "NETSCAPE");
            endless.setAttribute("authenticationCode", "2.0");
            endless.setUserObject(new byte[] {1, 0, 0});
            root.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(endless);
        }
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(picture), null);
        metadata.mergeTree(METADATA, root);
        return metadata;
    }
}
