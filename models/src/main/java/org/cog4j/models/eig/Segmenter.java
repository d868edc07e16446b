package org.cog4j.models.eig;

import java.util.Arrays;
import java.util.Optional;
import org.cog4j.core.image.Image;
import org.cog4j.core.layer.Pass;
import org.cog4j.core.tensor.Scope;
import org.cog4j.stimuli.face.Photographer;

/**
 * Stage 1, which finds the largest face in an image and shows it as the generative model would: alone, on white, filling
 * a square. The face should span a third or more of the image's longer side. Immutable, and safe to share between threads.
 */
public final class Segmenter {
    /** The share of the second, closer look that the face takes. */
    private static final double CLOSER = 0.75;

    /** With this much overlap between the face and all that is not white, there is nothing else in the image. */
    private static final double ALONE = 0.8;

    /** Ink that spans more than this many faces includes something else, such as a caption, a border or a speck. */
    private static final double LOOSEST = 1.15;

    final MaskNetwork network;

    Segmenter(MaskNetwork network) {
        this.network = network;
    }

    /** Returns the attended image, of {@code side × side} pixels, or nothing if no region looks like a face. */
    public Optional<Image> attend(Image image, int side) {
        return attend(image, side, true);
    }

    /** For training, whose pictures have no caption, border or speck to look out for. */
    Optional<Image> attendStimulus(Image image, int side) {
        return attend(image, side, false);
    }

    private Optional<Image> attend(Image image, int side, boolean wary) {
        Window whole = Window.whole(image);
        Image glance = whole.of(image, MaskNetwork.SIDE);
        return outline(whole, glance).flatMap(rough -> {
            // A face that is alone on white keeps its own outline, which is finer than the network's.
            if (rough.overlapWithInk(glance) > ALONE) {
                Window ink = Bounds.aroundInk(image, Photographer.FILL);
                boolean strayMarks =
                        ink.side() > LOOSEST * rough.framed(Photographer.FILL).side();
                Image framed = ink.of(image, side);
                if (!wary || (!strayMarks && !Bounds.isOffWhite(framed))) {
                    return Optional.of(framed);
                }
            }
            return closerLook(image, rough).map(outline -> cutOut(image, outline, side));
        });
    }

    /** Returns each pixel's probability of being part of the face, row by row. They are all 0 if none is found. */
    public float[] mask(Image image) {
        float[] mask = new float[image.width() * image.height()];
        Window whole = Window.whole(image);
        outline(whole, whole.of(image, MaskNetwork.SIDE))
                .flatMap(rough -> closerLook(image, rough))
                .ifPresent(outline -> {
                    for (int i = 0; i < mask.length; i++) {
                        int row = i / image.width();
                        mask[i] = (float) outline.probability(i % image.width() + 0.5, row + 0.5);
                    }
                });
        return mask;
    }

    private Optional<Outline> closerLook(Image image, Outline rough) {
        Window closer = rough.framed(CLOSER);
        return closer.side() >= Window.whole(image).side()
                ? Optional.of(rough)
                : outline(closer, closer.of(image, MaskNetwork.SIDE));
    }

    private Optional<Outline> outline(Window window, Image picture) {
        try (Scope scope = Scope.on(network.backend)) {
            float[] logits = network.forward(Blocks.loader(MaskNetwork.SIDE).load(i -> picture, 0), Pass.inference())
                    .toArray();
            return Outline.largestIn(window, logits);
        }
    }

    private static Image cutOut(Image image, Outline outline, int side) {
        Window frame = outline.framed(Photographer.FILL);
        byte[] rgb = frame.of(image, side).toBytes();
        double step = (double) frame.side() / side;
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                double kept = outline.probability(frame.left() + (x + 0.5) * step, frame.top() + (y + 0.5) * step);
                for (int i = 3 * (y * side + x); i < 3 * (y * side + x + 1); i++) {
                    rgb[i] = (byte) Math.round(255 - kept * (255 - (rgb[i] & 0xff)));
                }
            }
        }
        return Image.of(side, side, rgb);
    }

    String digest() {
        return Integer.toHexString(network.state().values().stream()
                .map(array -> Arrays.hashCode(array.values()))
                .toList()
                .hashCode());
    }
}
