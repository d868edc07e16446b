package org.cog4j.examples.study.objects;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.cog4j.core.clip.Clip;
import org.cog4j.core.clip.Clips;
import org.cog4j.core.image.Image;
import org.cog4j.core.layout.Layout;
import org.cog4j.models.opple.Opple;
import org.cog4j.report.Animation;
import org.cog4j.report.ImageGrid;
import org.cog4j.report.Overlay;
import org.cog4j.stimuli.room.Rooms;

/** The study's pictures. They show the first test scenes, not chosen ones. */
final class Exhibits {
    private static final int SCENES = 8;
    private static final int FILMED_ROOMS = 3;
    private static final int FILMED_FRAMES = 9;
    private static final int GAP = 2;

    private Exhibits() {}

    static ImageGrid percepts(Variant opple, TestSet tests) {
        List<Layout> inferred = opple.layouts();
        return ImageGrid.of(List.of(
                        row(tests, tests::image),
                        row(tests, scene -> depth(tests.truth().get(scene))),
                        row(tests, scene -> depth(inferred.get(scene))),
                        row(
                                tests,
                                scene -> Overlay.of(
                                        tests.image(scene),
                                        tests.truth().get(scene).masks())),
                        row(
                                tests,
                                scene -> Overlay.of(
                                        tests.image(scene), inferred.get(scene).masks())),
                        row(tests, scene -> tests.clips().get(scene).frames().get(2)),
                        row(tests, scene -> opple.model().predict(tests.clips().get(scene)))))
                .withRowCaptions(List.of(
                        "Input",
                        "True depth",
                        "Inferred depth",
                        "True masks",
                        "Inferred masks",
                        "Next frame",
                        "Predicted frame"));
    }

    static ImageGrid masks(List<Contender> contenders, TestSet tests) {
        List<List<Image>> rows = new ArrayList<>(List.of(row(tests, tests::image)));
        List<String> captions = new ArrayList<>(List.of("Input"));
        for (Contender contender : contenders) {
            rows.add(row(
                    tests,
                    scene -> Overlay.of(tests.image(scene), contender.masks().get(scene))));
            captions.add(contender.name());
        }
        return ImageGrid.of(rows).withRowCaptions(captions);
    }

    /** Films a room in each row: the frame, its depth, its masks, and the frame as predicted from the two before. */
    static Animation animation(Opple opple, Rooms unseen) {
        Clips clips = unseen.withObjects(2, 3).withFrames(FILMED_FRAMES).clips();
        int each = FILMED_FRAMES - Clips.FRAMES + 1;
        return Animation.of(
                IntStream.range(0, each)
                        .mapToObj(time -> sheet(IntStream.range(0, FILMED_ROOMS)
                                .mapToObj(room -> views(opple, clips.get(room * each + time)))
                                .toList()))
                        .toList(),
                Duration.ofMillis(600));
    }

    private static List<Image> views(Opple opple, Clip clip) {
        Image frame = clip.frames().get(2);
        Layout layout = opple.infer(frame);
        return List.of(frame, depth(layout), Overlay.of(frame, layout.masks()), opple.predict(clip));
    }

    private static Image sheet(List<List<Image>> rows) {
        int cell = rows.get(0).get(0).width() + GAP;
        BufferedImage sheet = new BufferedImage(
                rows.get(0).size() * cell - GAP, rows.size() * cell - GAP, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = sheet.createGraphics();
        graphics.setColor(Color.WHITE);
        graphics.fillRect(0, 0, sheet.getWidth(), sheet.getHeight());
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).size(); column++) {
                graphics.drawImage(rows.get(row).get(column).toBufferedImage(), column * cell, row * cell, null);
            }
        }
        graphics.dispose();
        return Image.of(sheet);
    }

    private static Image depth(Layout layout) {
        return Overlay.of(layout.depth(), 0.7, 5);
    }

    private static List<Image> row(TestSet tests, IntFunction<Image> picture) {
        return IntStream.range(0, Math.min(SCENES, tests.truth().size()))
                .mapToObj(picture)
                .toList();
    }
}
