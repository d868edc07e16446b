package org.cog4j.stimuli.room;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.cog4j.core.clip.SelfMotion;
import org.cog4j.core.random.Seed;

/** Draws a room at random, and again until nothing in it collides. Objects are in view in the middle frame. */
final class Director {
    private static final double CAMERA_CLEARANCE = 0.3;
    private static final int TRIES_FOR_AN_OBJECT = 30;

    /** The chance that an object wears the very texture of one of its room's walls, or of its floor. */
    private static final double CAMOUFLAGED = 0.25;

    private final Rooms.Plan plan;
    private final UniformRandomProvider random;
    private final int middle;

    Director(Rooms.Plan plan, Seed seed) {
        this.plan = plan;
        random = seed.generator();
        middle = plan.frames / 2;
    }

    Room direct() {
        int count = random.nextInt(plan.fewestObjects, plan.mostObjects + 1);
        List<Integer> textures =
                random.ints(Room.SURFACES, 0, Wallpapers.COUNT).boxed().toList();
        while (true) {
            // Steps are independent. With a steady camera, an object's depth could not be told from its speed.
            List<SelfMotion> motions =
                    IntStream.range(1, plan.frames).mapToObj(frame -> step()).toList();
            List<Stance> cameras = path(motions);
            List<Mover> movers = new ArrayList<>();
            boolean possible = cameras.stream().allMatch(camera -> camera.distanceToWalls() > CAMERA_CLEARANCE);
            while (possible && movers.size() < count) {
                possible = place(cameras, movers, textures).map(movers::add).isPresent();
            }
            if (possible) {
                return new Room(textures, movers, cameras, motions);
            }
        }
    }

    private SelfMotion step() {
        Stance step = new Stance(0, 0, random.nextDouble(360)).moved(0, random.nextDouble(0.1, 0.25), 0);
        return new SelfMotion(step.east(), step.north(), random.nextDouble(-5, 5));
    }

    private List<Stance> path(List<SelfMotion> motions) {
        List<Stance> cameras = new ArrayList<>();
        cameras.add(new Stance(random.nextDouble(-1.5, 1.5), random.nextDouble(-1.5, 1.5), random.nextDouble(360)));
        for (SelfMotion motion : motions) {
            cameras.add(cameras.get(cameras.size() - 1).moved(motion.right(), motion.forward(), motion.turn()));
        }
        return cameras;
    }

    private Optional<Mover> place(List<Stance> cameras, List<Mover> others, List<Integer> textures) {
        Shape shape = plan.shapes.get(random.nextInt(plan.shapes.size()));
        boolean camouflaged = random.nextDouble() < CAMOUFLAGED && plan.textured;
        int texture = camouflaged ? textures.get(random.nextInt(Room.SURFACES - 1)) : random.nextInt(Wallpapers.COUNT);
        for (int attempt = 0; attempt < TRIES_FOR_AN_OBJECT; attempt++) {
            Stance seen = cameras.get(middle)
                    .moved(0, 0, random.nextDouble(-40, 40))
                    .moved(0, random.nextDouble(1, 2.2), random.nextDouble(360));
            Stance pace = new Stance(0, 0, random.nextDouble(360)).moved(0, random.nextDouble(0.1, 0.2), 0);
            Stance start = new Stance(
                    seen.east() - middle * pace.east(), seen.north() - middle * pace.north(), seen.heading());
            double spin = plan.spin * random.nextDouble(-1, 1);
            Mover mover =
                    new Mover(shape, random.nextDouble(0.3, 0.45), texture, start, pace.east(), pace.north(), spin);
            if (IntStream.range(0, plan.frames).allMatch(frame -> isClear(mover, frame, cameras.get(frame), others))) {
                return Optional.of(mover);
            }
        }
        return Optional.empty();
    }

    private static boolean isClear(Mover mover, int frame, Stance camera, List<Mover> others) {
        Stance stance = mover.at(frame);
        return stance.distanceToWalls() > mover.radius()
                && stance.distanceTo(camera) > mover.radius() + CAMERA_CLEARANCE
                && others.stream()
                        .allMatch(other -> stance.distanceTo(other.at(frame)) > mover.radius() + other.radius());
    }
}
