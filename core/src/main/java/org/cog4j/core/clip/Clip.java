package org.cog4j.core.clip;

import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.image.Image;
import org.cog4j.core.io.InvalidInputException;

/**
 * Evenly timed frames of one size, and nothing else about them but how the camera moved.
 *
 * @param motions one fewer than the frames: motion <i>i</i> leads from frame <i>i</i> to the next
 */
public record Clip(List<Image> frames, List<SelfMotion> motions) {
    public Clip {
        frames = List.copyOf(frames);
        motions = List.copyOf(motions);
        if (motions.size() != frames.size() - 1) {
            throw new InvalidInputException("a clip needs a camera motion between each two frames, but has "
                    + frames.size() + " frames and " + motions.size() + " motions");
        }
        Image first = frames.get(0);
        for (int i = 1; i < frames.size(); i++) {
            Image frame = frames.get(i);
            if (frame.width() != first.width() || frame.height() != first.height()) {
                throw new InvalidInputException("frame " + (i + 1) + " has " + frame.width() + " × " + frame.height()
                        + " pixels, but frame 1 has " + first.width() + " × " + first.height());
            }
        }
    }

    /** Plays the clip backwards. */
    public Clip reversed() {
        return new Clip(
                backwards(frames),
                backwards(motions).stream().map(SelfMotion::reversed).toList());
    }

    /** Swaps left and right. */
    public Clip mirrored() {
        return new Clip(
                frames.stream().map(Image::mirrored).toList(),
                motions.stream().map(SelfMotion::mirrored).toList());
    }

    private static <T> List<T> backwards(List<T> items) {
        return IntStream.range(0, items.size())
                .mapToObj(i -> items.get(items.size() - 1 - i))
                .toList();
    }
}
