package org.cog4j.stimuli.tower;

import org.apache.commons.rng.UniformRandomProvider;
import org.cog4j.stimuli.render.Camera;
import org.joml.Vector3d;

/** Where the camera stands. A block is about an eighth of the image high, whatever the size of its tower. */
public enum Viewpoint {
    /** The paper's Direct set: straight in front of the tower's centre. */
    DIRECT,
    /** The paper's Perspective set: aimed at the centre from up to 30° aside, 20° above, and 10% nearer or further. */
    PERSPECTIVE,
    /** Like a photograph from a tripod: off centre, not quite level, and at any zoom that keeps the tower in view. */
    SNAPSHOT;

    /** In sides. */
    private static final double DISTANCE = 12;

    /** The height, in sides, that the image spans at the tower. */
    private static final double FRAME = 8;

    Camera camera(Tower tower, UniformRandomProvider random) {
        // Taller towers than the paper's are seen from further away.
        double unit = tower.side() * Math.max(1, (double) tower.size() / Stacker.MOST);
        return switch (this) {
            case DIRECT -> front(centre(tower), unit);
            case PERSPECTIVE ->
                Camera.orbiting(
                                centre(tower),
                                unit * DISTANCE * random.nextDouble(0.9, 1.1),
                                random.nextDouble(-30, 30),
                                random.nextDouble(0, 20))
                        .withFieldOfView(angle(FRAME, DISTANCE));
            case SNAPSHOT -> snapshot(tower, centre(tower), random);
        };
    }

    static Camera front(Vector3d target, double side) {
        return Camera.orbiting(target, side * DISTANCE, 0, 0).withFieldOfView(angle(FRAME, DISTANCE));
    }

    private static Camera snapshot(Tower tower, Vector3d centre, UniformRandomProvider random) {
        double side = tower.side();
        double height = side * (tower.size() + 1.4);
        double frame = Math.max(height, 5.4 * side) * random.nextDouble(1, 1.4);
        double distance = frame * random.nextDouble(1.4, 2.8);
        centre.add(frame * random.nextDouble(-0.17, 0.17), (frame - height) * random.nextDouble(-0.1, 0.5), 0);
        return Camera.orbiting(centre, distance, random.nextDouble(-10, 10), random.nextDouble(3, 22))
                .withFieldOfView(angle(frame, distance))
                .rolled(random.nextDouble(-1.5, 1.5));
    }

    /** The middle of the box around the blocks' centres. */
    private static Vector3d centre(Tower tower) {
        Vector3d least = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d most = new Vector3d(Double.NEGATIVE_INFINITY);
        for (Block block : tower.blocks()) {
            Vector3d place = new Vector3d(block.x(), tower.size() * tower.side() / 2, -block.depth());
            least.min(place);
            most.max(place);
        }
        return least.lerp(most, 0.5);
    }

    private static double angle(double frame, double distance) {
        return 2 * Math.toDegrees(Math.atan(frame / 2 / distance));
    }
}
