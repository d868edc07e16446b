package org.cog4j.cli;

import java.util.List;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Progress;
import org.cog4j.report.Numbers;
import org.cog4j.stimuli.export.Export;
import org.cog4j.stimuli.room.Rooms;
import org.cog4j.stimuli.room.Shape;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "rooms",
        description = "Sequences of frames in which objects and the camera move, with true depth and masks.",
        footer = "  cog4j stimuli rooms --count 100 --frames 7 --out rooms")
final class RoomStimuliCommand extends Subcommand {
    @Option(names = "--count", required = true, paramLabel = "N", description = "The number of sequences.")
    int count;

    @Mixin
    ExportOption out;

    @Option(names = "--frames", paramLabel = "N", description = "The frames in each, from 3 to 15. Default: 3.")
    int frames = 3;

    @Option(
            names = "--objects",
            paramLabel = "N",
            description = "The objects in each, from 1 to 3. Default: any of those.")
    @Nullable
    Integer objects;

    @Option(
            names = "--shapes",
            split = ",",
            arity = "1..*",
            paramLabel = "SHAPE,...",
            hideParamSyntax = true,
            converter = Shapes.class,
            description = "Any of sphere, box, cylinder, cone and prism. Default: all.")
    Shape[] shapes = Shape.values();

    @Option(names = "--spin", paramLabel = "DEGREES", description = "The fastest spin in a frame. Default: 10.")
    double spin = 10;

    @Option(names = "--plain", description = "Paint the room grey and each object one colour.")
    boolean plain;

    @Option(names = "--image-size", paramLabel = "N", description = "Pixels a side. Default: 64.")
    int imageSize = 64;

    @Option(names = "--seed", paramLabel = "N", description = "Seeds the rooms. Default: 0.")
    long seed;

    @Override
    Output run(Progress progress) {
        Rooms rooms = Rooms.of(count, Seed.of(seed))
                .withFrames(frames)
                .withShapes(List.of(shapes))
                .withSpin(spin)
                .withImageSize(imageSize);
        rooms = objects == null ? rooms : rooms.withObjects(objects, objects);
        Export.of(plain ? rooms.withoutTextures() : rooms)
                .withSettings(out.settings())
                .withProgress(progress)
                .write(out.folder);
        return out.output(count)
                .line("Saved " + Numbers.count(count, "sequence") + " of " + frames
                        + " frames, the camera's motion and the ground truth to " + out.folder);
    }

    static final class Shapes extends Choices<Shape> {
        Shapes() {
            super(Shape.class);
        }
    }
}
