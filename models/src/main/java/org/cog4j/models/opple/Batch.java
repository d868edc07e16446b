package org.cog4j.models.opple;

import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.clip.Clip;
import org.cog4j.core.clip.SelfMotion;
import org.cog4j.core.train.ImageLoader;

/**
 * Some clips, as tensors.
 *
 * @param between the camera's motions from the first frame to the second
 * @param next those from the second to the third
 */
record Batch(Frame first, Frame second, Frame third, List<SelfMotion> between, List<SelfMotion> next) {
    static Batch of(List<Clip> clips, int side) {
        ImageLoader loader = ImageLoader.of(side, side, 0, 1);
        int[] all = IntStream.range(0, clips.size()).toArray();
        List<Frame> frames = IntStream.range(0, 3)
                .mapToObj(t -> new Frame(loader.load(i -> clips.get(i).frames().get(t), all)))
                .toList();
        return new Batch(frames.get(0), frames.get(1), frames.get(2), motions(clips, 0), motions(clips, 1));
    }

    private static List<SelfMotion> motions(List<Clip> clips, int from) {
        return clips.stream().map(clip -> clip.motions().get(from)).toList();
    }
}
