package org.cog4j.stimuli.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.cog4j.core.clip.Clips;
import org.cog4j.core.layout.Layout;
import org.cog4j.core.layout.Location;
import org.cog4j.core.random.Seed;
import org.cog4j.stimuli.export.Export;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RoomsTest {
    @Property(tries = 50, seed = "1")
    void objectsAreInViewAndNothingCollides(@ForAll long seed, @ForAll @IntRange(min = 3, max = 15) int frames) {
        Room room = Rooms.of(1, Seed.of(seed)).withFrames(frames).get(0);
        assertThat(room.motions()).hasSize(frames - 1);
        assertThat(room.objects(frames / 2)).hasSizeBetween(1, 3).allSatisfy(object -> {
            assertThat(object.location().bearing()).isBetween(-40.0, 40.0);
            assertThat(object.location().distance()).isBetween(1.0, 2.2);
        });
        for (int frame = 0; frame < frames; frame++) {
            List<RoomObject> objects = room.objects(frame);
            for (int i = 1; i < objects.size(); i++) {
                Location a = objects.get(0).location();
                Location b = objects.get(i).location();
                assertThat(Math.hypot(a.right() - b.right(), a.forward() - b.forward()))
                        .isGreaterThan(objects.get(0).radius() + objects.get(i).radius());
            }
        }
    }

    @Property(tries = 20, seed = "2")
    void aSphereIsDrawnWhereItsLocationSays(@ForAll long seed) {
        Rooms rooms = Rooms.of(1, Seed.of(seed)).withObjects(1, 1).withShapes(List.of(Shape.SPHERE));
        RoomObject sphere = rooms.get(0).objects(1).get(0);
        Location at = sphere.location();
        int column = (int) (32 + 32 * at.right() / at.forward());
        int row = (int) (32 - 32 * at.up() / at.forward());
        Layout layout = rooms.layout(0);
        assertThat(layout.masks().segment(column, row)).isEqualTo(1);
        assertThat((double) layout.depth().depth(column, row))
                .isCloseTo(Math.hypot(at.distance(), at.up()) - sphere.radius(), within(0.025));
    }

    @Test
    void anotherSeedAndCountKeepTheOtherSettings() {
        Rooms rooms =
                Rooms.of(1, Seed.of(1)).withImageSize(16).withSeed(Seed.of(2)).withCount(3);
        assertThat(rooms.image(2, 0))
                .isEqualTo(Rooms.of(3, Seed.of(2)).withImageSize(16).image(2, 0));
    }

    @Test
    void someObjectsWearTheirRoomsOwnTexture() {
        Rooms rooms = Rooms.of(400, Seed.of(3)).withObjects(1, 1);
        int camouflaged = 0;
        for (int i = 0; i < rooms.size(); i++) {
            Room room = rooms.get(i);
            camouflaged += room.textures.contains(room.movers.get(0).texture()) ? 1 : 0;
        }
        assertThat(camouflaged).isBetween(70, 130);
    }

    @Test
    void anExportIsReadBackAsTheSameClips(@TempDir Path folder) {
        Rooms rooms = Rooms.of(2, Seed.of(4)).withFrames(4).withImageSize(16);
        Export.of(rooms).write(folder);
        Clips read = Clips.read(folder);
        assertThat(read.size()).isEqualTo(4);
        assertThat(read.fieldOfView()).isEqualTo(90);
        for (int i = 0; i < read.size(); i++) {
            assertThat(read.get(i)).isEqualTo(rooms.clips().get(i));
        }
        assertThat(folder.resolve("depth/room000002-4.npy"))
                .hasBinaryContent(rooms.layout(1, 3).depth().toNpy().toBytes());
    }
}
