package org.cog4j.stimuli.room;

import java.util.List;
import org.cog4j.core.clip.SelfMotion;

/** One sequence of frames in a room: its objects, and the camera's path among them. Immutable. */
public final class Room {
    static final double SIDE = 5;
    static final double HEIGHT = 1.8;
    static final double EYE_HEIGHT = 0.6;

    /** The four walls, the floor and the ceiling. */
    static final int SURFACES = 6;

    final List<Integer> textures;
    final List<Mover> movers;
    final List<Stance> cameras;
    private final List<SelfMotion> motions;

    Room(List<Integer> textures, List<Mover> movers, List<Stance> cameras, List<SelfMotion> motions) {
        this.textures = List.copyOf(textures);
        this.movers = List.copyOf(movers);
        this.cameras = List.copyOf(cameras);
        this.motions = List.copyOf(motions);
    }

    /** Returns how the camera moves from each frame to the next. */
    public List<SelfMotion> motions() {
        return motions;
    }

    /** Returns the objects as the camera finds them in a frame, counted from 0. Their order is the same in every frame. */
    public List<RoomObject> objects(int frame) {
        Stance camera = cameras.get(frame);
        return movers.stream()
                .map(mover -> {
                    Stance stance = mover.at(frame);
                    double pose = stance.heading() - camera.heading();
                    return new RoomObject(
                            mover.shape(),
                            mover.radius(),
                            camera.sees(stance, mover.radius() - EYE_HEIGHT),
                            pose - 360 * Math.floor(pose / 360));
                })
                .toList();
    }
}
