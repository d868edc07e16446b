package org.cog4j.stimuli.room;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.cog4j.stimuli.render.Body;
import org.cog4j.stimuli.render.Camera;
import org.cog4j.stimuli.render.Mesh;
import org.cog4j.stimuli.render.Scene;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Sets a frame of a room up for the renderer, whose x is east and whose z is south. The objects follow the room's surfaces. */
final class Stage {
    /** The side of a tile on a wall. Objects are nearer and have smaller tiles, so that both patterns look alike in size. */
    private static final double TILE = 2.5;

    private static final Mesh WALL = panel(Room.SIDE, Room.HEIGHT);
    private static final Mesh FLOOR = panel(Room.SIDE, Room.SIDE);
    private static final Map<Shape, Mesh> SHAPES =
            Arrays.stream(Shape.values()).collect(Collectors.toMap(shape -> shape, Lathe::turn));

    private Stage() {}

    static Scene scene(Room room, int frame, Wallpapers wallpapers) {
        List<Body> bodies = new ArrayList<>();
        for (int surface = 0; surface < Room.SURFACES; surface++) {
            bodies.add(Body.of(surface < 4 ? WALL : FLOOR, wallpapers.forRoom(room.textures.get(surface)))
                    .transformed(placement(surface)));
        }
        for (Mover mover : room.movers) {
            Stance stance = mover.at(frame);
            bodies.add(Body.of(Objects.requireNonNull(SHAPES.get(mover.shape())), wallpapers.forObject(mover.texture()))
                    .scaled(2 * mover.radius())
                    .turned(stance.heading())
                    .moved(stance.east(), 0, -stance.north()));
        }
        Stance eye = room.cameras.get(frame);
        Camera camera = Camera.lookingAt(atEyeHeight(eye.moved(0, 1, 0)), atEyeHeight(eye));
        // Light that depends on tilt alone keeps a surface's colour the same while it slides and spins.
        return Scene.of(camera.withFieldOfView(Rooms.FIELD_OF_VIEW), bodies).withAmbient(1.2, 0.6);
    }

    private static Matrix4d placement(int surface) {
        if (surface < 4) {
            return new Matrix4d()
                    .rotateY(surface * Math.PI / 2)
                    .translate(0, Room.HEIGHT / 2, -Room.SIDE / 2)
                    .scale(Room.SIDE, Room.HEIGHT, 1);
        }
        boolean floor = surface == 4;
        return new Matrix4d()
                .translate(0, floor ? 0 : Room.HEIGHT, 0)
                .rotateX(floor ? -Math.PI / 2 : Math.PI / 2)
                .scale(Room.SIDE);
    }

    private static Mesh panel(double width, double height) {
        float across = (float) (width / TILE);
        float down = (float) (height / TILE);
        return Mesh.square().withTextureCoordinates(new float[] {0, down, across, down, across, 0, 0, 0});
    }

    private static Vector3d atEyeHeight(Stance stance) {
        return new Vector3d(stance.east(), Room.EYE_HEIGHT, -stance.north());
    }
}
