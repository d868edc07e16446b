package org.cog4j.models.opple;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cog4j.core.clip.Clip;
import org.cog4j.core.clip.Clips;
import org.cog4j.core.image.Image;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.work.Parallel;

/** A few training clips, spread evenly, by which to judge the camera before training and the masks during it. */
final class Probe {
    private static final int CLIPS = 48;

    /** Depth is learnt from parallax, and is sought from 0.3 to 7.2 units. */
    private static final double SHORTEST_STEP = 0.005;

    private static final double LONGEST_STEP = 1;

    /** The masks have collapsed when one of them, the background's or a slot's, has this share of the pixels. */
    private static final double NEARLY_ALL = 0.99;

    private final Clips clips;
    private final int side;
    private final int width;
    private final int height;
    private final List<Clip> sample;

    Probe(Clips clips, int side) {
        this.clips = clips;
        this.side = side;
        Image first = clips.get(0).frames().get(0);
        width = first.width();
        height = first.height();
        int count = Math.min(CLIPS, clips.size());
        sample = Parallel.map(count, i -> resized((int) ((long) i * clips.size() / count)));
        requireParallax();
    }

    Pinhole camera() {
        return new Pinhole(side, clips.fieldOfView(), (double) width / height);
    }

    /** Hashes the number of clips and the sample, so that a checkpoint can tell one set from another. */
    String digest() {
        return Integer.toHexString(sample.stream()
                .flatMap(clip -> Stream.concat(
                        clip.frames().stream(),
                        clip.motions().stream().map(step -> List.of(step.right(), step.forward(), step.turn()))))
                .mapToInt(Object::hashCode)
                .reduce(clips.size(), (hash, next) -> 31 * hash + next));
    }

    /** Returns a clip at the model's size. */
    Clip resized(int index) {
        Clip clip = clips.get(index);
        Image frame = clip.frames().get(0);
        if (frame.width() != width || frame.height() != height) {
            throw new InvalidInputException("the frames of clip " + index + " have " + frame.width() + " × "
                    + frame.height() + " pixels, but those of clip 0 have " + width + " × " + height);
        }
        return new Clip(
                clip.frames().stream().map(each -> each.resize(side, side)).toList(), clip.motions());
    }

    void requireObjects(Opple model, long step) {
        if (hasDiverged(model)) {
            // The trainer looks at its losses only now and then, and will soon name the step.
            return;
        }
        long[] areas = new long[model.design().slots() + 1];
        for (Clip clip : sample) {
            Arrays.stream(model.infer(clip.frames().get(1)).masks().toArray()).forEach(segment -> areas[segment]++);
        }
        for (int segment = 0; segment < areas.length; segment++) {
            double share = (double) areas[segment] / ((long) sample.size() * side * side);
            if (share >= NEARLY_ALL) {
                throw new CollapseException(
                        String.format(
                                Locale.ROOT,
                                "the masks have collapsed: after step %d, %s has %.1f%% of the pixels. Check that objects"
                                        + " move by a few pixels a frame and that the camera's motion is right, or try"
                                        + " another seed, with fresh checkpoints",
                                step,
                                segment == 0 ? "the background" : "one slot",
                                100 * share),
                        model);
            }
        }
    }

    private static boolean hasDiverged(Opple model) {
        return model.networks().parameters().values().stream()
                .map(parameter -> parameter.value().toArray())
                .anyMatch(values -> IntStream.range(0, values.length).anyMatch(i -> !Float.isFinite(values[i])));
    }

    private void requireParallax() {
        double step = sample.stream()
                .flatMap(clip -> clip.motions().stream())
                .mapToDouble(motion -> Math.hypot(motion.right(), motion.forward()))
                .average()
                .orElseThrow();
        if (step < SHORTEST_STEP || step > LONGEST_STEP) {
            throw new InvalidInputException(String.format(
                    Locale.ROOT,
                    "the camera steps by %.3g a frame on average, but depth can be learnt only from steps of %s to %s."
                            + " Give them in a unit in which the scene is 0.3 to 7.2 away, such as metres in a room",
                    step,
                    SHORTEST_STEP,
                    LONGEST_STEP));
        }
    }
}
