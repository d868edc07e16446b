package org.cog4j.stimuli.room;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.cog4j.core.clip.Clip;
import org.cog4j.core.clip.Clips;
import org.cog4j.core.data.Labels;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.io.Require;
import org.cog4j.core.layout.DepthMap;
import org.cog4j.core.layout.Layout;
import org.cog4j.core.layout.Segmentation;
import org.cog4j.core.random.Seed;
import org.cog4j.stimuli.render.Geometry;
import org.cog4j.stimuli.render.Renderer;
import org.cog4j.stimuli.render.Scene;

/**
 * Short sequences in which objects slide and spin through a room while the camera steps and turns. Room <i>i</i> depends
 * only on the settings, the seed and <i>i</i>, and is drawn only when asked for. Immutable.
 *
 * <pre>{@code
 * Rooms rooms = Rooms.of(1000, Seed.of(1));
 * Clips training = rooms.clips(); // frames and camera motion alone
 * Layout truth = rooms.layout(0); // of rooms.images().get(0)
 * }</pre>
 *
 * By default a sequence has three frames of 64 × 64 pixels and one to three textured objects, of any shape, which spin by
 * up to 10° a frame.
 */
public final class Rooms {
    /** The angle from one edge of a frame to the other, in degrees. */
    public static final double FIELD_OF_VIEW = 90;

    /** The most frames in a sequence. In longer ones, objects would seldom keep clear of the walls and each other. */
    public static final int MAX_FRAMES = 15;

    public static final int MAX_OBJECTS = 3;

    private final Plan plan;
    private final Renderer renderer;
    private final Wallpapers wallpapers;

    /** Changed only while a copy is being made. */
    static final class Plan {
        int count;
        Seed seed;
        int side = 64;
        int frames = Clips.FRAMES;
        int fewestObjects = 1;
        int mostObjects = MAX_OBJECTS;
        List<Shape> shapes = List.of(Shape.values());
        double spin = 10;
        boolean textured = true;

        Plan(int count, Seed seed) {
            this.count = count;
            this.seed = seed;
        }
    }

    private Rooms(Plan plan) {
        Require.within("the number of rooms", plan.count, 1, Integer.MAX_VALUE / MAX_FRAMES);
        this.plan = plan;
        renderer = Renderer.of(plan.side, plan.side).withSamples(4);
        wallpapers = new Wallpapers(plan.seed.derive("wallpapers"), plan.textured);
    }

    public static Rooms of(int count, Seed seed) {
        return new Rooms(new Plan(count, seed));
    }

    public Rooms withCount(int count) {
        return with(copy -> copy.count = count);
    }

    /** Returns other rooms of the same kind, as for a test set. */
    public Rooms withSeed(Seed seed) {
        return with(copy -> copy.seed = seed);
    }

    /** Sets the width and height of a frame in pixels. */
    public Rooms withImageSize(int side) {
        return with(copy -> copy.side = side);
    }

    public Rooms withFrames(int frames) {
        Require.within("the number of frames", frames, Clips.FRAMES, MAX_FRAMES);
        return with(copy -> copy.frames = frames);
    }

    /** Gives each number of objects in this range an equal chance. */
    public Rooms withObjects(int fewest, int most) {
        Require.within("the fewest objects", fewest, 1, MAX_OBJECTS);
        Require.within("the most objects", most, fewest, MAX_OBJECTS);
        return with(copy -> {
            copy.fewestObjects = fewest;
            copy.mostObjects = most;
        });
    }

    public Rooms withShapes(List<Shape> shapes) {
        if (shapes.isEmpty()) {
            throw new InvalidInputException("objects need at least one shape");
        }
        return with(copy -> copy.shapes = List.copyOf(shapes));
    }

    /** Sets the fastest spin, in degrees a frame. */
    public Rooms withSpin(double degrees) {
        if (!(degrees >= 0 && degrees <= 180)) {
            throw new InvalidInputException("the spin must be 0 to 180 degrees a frame, not " + degrees);
        }
        return with(copy -> copy.spin = degrees);
    }

    /** Paints the room grey and each object one strong colour, so that colour alone separates them. */
    public Rooms withoutTextures() {
        return with(copy -> copy.textured = false);
    }

    public int size() {
        return plan.count;
    }

    /** Returns the number of frames in each sequence. */
    public int frames() {
        return plan.frames;
    }

    public Room get(int index) {
        return new Director(plan, plan.seed.derive(Objects.checkIndex(index, size()))).direct();
    }

    /** Draws one of a room's frames, counted from 0. */
    public Image image(int index, int frame) {
        return image(get(index), frame);
    }

    /** Returns every three frames in a row, room by room, for a learner. */
    public Clips clips() {
        int each = plan.frames - Clips.FRAMES + 1;
        return Clips.of(size() * each, FIELD_OF_VIEW, i -> clip(get(i / each), i % each));
    }

    /** Returns each room's middle frame, for which its objects were placed in view. */
    public Images images() {
        return Images.of(Labels.numbered("room", size(), 6), i -> image(i, plan.frames / 2));
    }

    /** Returns the truth about a room's middle frame. */
    public Layout layout(int index) {
        return layout(index, plan.frames / 2);
    }

    /** Returns the truth about a frame, counted from 0, at the centre of each pixel. */
    public Layout layout(int index, int frame) {
        Room room = get(index);
        Scene scene = Stage.scene(room, frame, wallpapers);
        Geometry geometry = renderer.geometry(scene);
        int side = plan.side;
        double focal = scene.camera().focalLength(side);
        int[] segments = geometry.bodies();
        float[] depths = geometry.depths();
        for (int i = 0; i < depths.length; i++) {
            int row = i / side;
            double across = (i % side + 0.5 - side / 2.0) / focal;
            double down = (row + 0.5 - side / 2.0) / focal;
            depths[i] = (float) (depths[i] * Math.sqrt(1 + across * across + down * down));
            segments[i] = Math.max(Segmentation.BACKGROUND, segments[i] - Room.SURFACES + 1);
        }
        return new Layout(
                Segmentation.of(side, side, segments),
                DepthMap.of(side, side, depths),
                room.objects(frame).stream().map(RoomObject::location).toList());
    }

    private Clip clip(Room room, int from) {
        int to = from + Clips.FRAMES;
        return new Clip(
                IntStream.range(from, to).mapToObj(frame -> image(room, frame)).toList(),
                room.motions().subList(from, to - 1));
    }

    private Image image(Room room, int frame) {
        return renderer.image(Stage.scene(room, frame, wallpapers));
    }

    private Rooms with(Consumer<Plan> change) {
        Plan copy = new Plan(plan.count, plan.seed);
        copy.side = plan.side;
        copy.frames = plan.frames;
        copy.fewestObjects = plan.fewestObjects;
        copy.mostObjects = plan.mostObjects;
        copy.shapes = plan.shapes;
        copy.spin = plan.spin;
        copy.textured = plan.textured;
        change.accept(copy);
        return new Rooms(copy);
    }
}
