package org.cog4j.core.clip;

import java.nio.file.Path;
import java.util.Objects;
import java.util.function.IntFunction;
import org.cog4j.core.io.InvalidInputException;

/**
 * Clips of three frames from one camera, each made only when asked for. They hold no ground truth, so a learner that takes
 * them cannot see any. Safe to share between threads.
 */
public final class Clips {
    /** The frames in a clip: two to predict from, and one to predict. */
    public static final int FRAMES = 3;

    private final int size;
    private final double fieldOfView;
    private final IntFunction<Clip> source;

    private Clips(int size, double fieldOfView, IntFunction<Clip> source) {
        this.size = size;
        this.fieldOfView = fieldOfView;
        this.source = source;
    }

    /**
     * Stands for generated clips.
     *
     * @param fieldOfView the angle from a frame's left edge to its right edge, in degrees
     * @param source makes the clip at an index; it is called from several threads, and must give the same each time
     */
    public static Clips of(int size, double fieldOfView, IntFunction<Clip> source) {
        if (size < 1) {
            throw new InvalidInputException("there must be at least one clip, not " + size);
        }
        if (!(fieldOfView > 0 && fieldOfView < 180)) {
            throw new InvalidInputException("the field of view must be between 0 and 180 degrees, not " + fieldOfView);
        }
        return new Clips(size, fieldOfView, source);
    }

    /**
     * Reads a folder's {@code frames.csv}, or such a table by its own name, and gives every three frames in a row. It has a
     * row for each frame, with the columns {@code file}, {@code fieldOfView}, and {@code right}, {@code forward} and {@code
     * turn} for the {@link SelfMotion} that led to it. {@code sequence} and {@code frame} are optional.
     *
     * @throws InvalidInputException naming the frame, if one has no motion, cannot be decoded, or differs in size
     */
    public static Clips read(Path folder) {
        return ClipFolder.read(folder);
    }

    public int size() {
        return size;
    }

    /** Returns the angle from a frame's left edge to its right edge, in degrees. */
    public double fieldOfView() {
        return fieldOfView;
    }

    /** Decodes or generates a clip; nothing is cached. */
    public Clip get(int index) {
        Clip clip = source.apply(Objects.checkIndex(index, size));
        if (clip.frames().size() != FRAMES) {
            throw new InvalidInputException(
                    "clip " + index + " has " + clip.frames().size() + " frames, not " + FRAMES);
        }
        return clip;
    }

    @Override
    public String toString() {
        return size + " clips";
    }
}
