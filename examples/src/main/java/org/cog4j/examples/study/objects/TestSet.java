package org.cog4j.examples.study.objects;

import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.cog4j.core.clip.Clip;
import org.cog4j.core.clip.Clips;
import org.cog4j.core.image.Image;
import org.cog4j.core.layout.Layout;
import org.cog4j.core.layout.Segmentation;
import org.cog4j.core.work.Parallel;
import org.cog4j.metrics.layout.LayoutScore;
import org.cog4j.metrics.layout.MaskScore;
import org.cog4j.stimuli.room.Rooms;

/** Rooms that no model has learnt from. The middle frame of each clip is the single image that a model is shown. */
record TestSet(Rooms rooms, List<Clip> clips, List<Layout> truth) {
    static TestSet of(Rooms rooms) {
        Clips clips = rooms.clips();
        return new TestSet(rooms, Parallel.map(rooms.size(), clips::get), Parallel.map(rooms.size(), rooms::layout));
    }

    Image image(int scene) {
        return clips.get(scene).frames().get(1);
    }

    <T> List<T> show(Function<Image, T> model) {
        return Parallel.map(rooms.size(), scene -> model.apply(image(scene)));
    }

    List<Segmentation> trueMasks() {
        return truth.stream().map(Layout::masks).toList();
    }

    MaskScore score(List<Segmentation> masks) {
        return MaskScore.of(trueMasks(), masks);
    }

    LayoutScore score(Layout always) {
        return LayoutScore.of(truth, Collections.nCopies(truth.size(), always));
    }

    /** Returns the mean absolute error of predicted third frames, for colours from 0 to 1. */
    double error(Function<Clip, Image> predictor) {
        return Parallel.map(rooms.size(), scene -> {
                    Clip clip = clips.get(scene);
                    byte[] predicted = predictor.apply(clip).toBytes();
                    byte[] actual = clip.frames().get(2).toBytes();
                    return IntStream.range(0, actual.length)
                                    .map(i -> Math.abs((predicted[i] & 0xff) - (actual[i] & 0xff)))
                                    .sum()
                            / (255.0 * actual.length);
                })
                .stream()
                .mapToDouble(Double::doubleValue)
                .average()
                .orElseThrow();
    }
}
