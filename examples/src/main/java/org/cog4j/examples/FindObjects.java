package org.cog4j.examples;

import java.nio.file.Path;
import org.cog4j.core.image.Image;
import org.cog4j.core.layout.Layout;
import org.cog4j.core.random.Seed;
import org.cog4j.models.opple.Opple;
import org.cog4j.report.Overlay;
import org.cog4j.stimuli.room.Rooms;

/** Draws a room, and tints the objects that OPPLE finds in it. The argument is a PNG file to write. */
public final class FindObjects {
    private FindObjects() {}

    public static void main(String[] args) {
        if (args.length != 1) {
            throw new IllegalArgumentException("give a PNG file to write");
        }
        Image room = Rooms.of(1, Seed.of(7)).withImageSize(256).images().get(0);
        Layout seen = Opple.builtIn().infer(room);
        Overlay.of(room, seen.masks()).write(Path.of(args[0]));
    }
}
