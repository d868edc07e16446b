package org.cog4j.models.opple;

import java.util.List;
import org.cog4j.core.clip.SelfMotion;
import org.cog4j.core.tensor.Splat;
import org.cog4j.core.tensor.Tensor;

/** Prediction by rigidity: every pixel is moved once with each slot, and once with the background. */
final class Warp {
    /** β: where surfaces land on one pixel, each weighs exp(−β · distance). */
    private static final float OCCLUSION = 1;

    private Warp() {}

    /** Takes a frame's colours, points m and masks π, the objects' motion, and the camera's motion to the next frame. */
    static Splat of(Pinhole camera, Tensor colours, Tensor points, Tensor masks, Motion motion, List<SelfMotion> next) {
        // m′ = M(Rz(ω)(m − x) + x + v) is one turn and one shift for each slot.
        Ground drift =
                motion.pivot().plus(motion.velocity()).minus(motion.pivot().turned(motion.spin()));
        Ground shift = new Ground(withBackground(drift.right()), withBackground(drift.forward())).after(next);
        Tensor angle = withBackground(motion.spin()).minus(Ground.turns(next));
        Ground moved =
                new Ground(axis(points, 0), axis(points, 1)).turned(angle).plus(shift);
        Tensor up = axis(points, 2);

        Tensor ahead = Rectified.atLeast(Pinhole.NEAREST, moved.forward()).times(1 / camera.focalLength());
        Tensor columns = moved.right().dividedBy(ahead).plus(camera.centre());
        Tensor rows = up.times((float) -camera.aspect()).dividedBy(ahead).plus(camera.centre());
        Tensor distance = moved.squaredLength().plus(up.square().plus(1e-6f)).sqrt();
        int[] shape = masks.shape();
        return Splat.of(
                colours,
                columns.reshape(shape),
                rows.reshape(shape),
                masks,
                distance.times(-OCCLUSION).exp().reshape(shape));
    }

    /** Fills what warping leaves uncovered with another prediction. */
    static Tensor merge(Splat warped, Tensor imagined) {
        Tensor trust = Rectified.atMostOne(warped.coverage()).times(0.99f);
        return imagined.plus(warped.colours().minus(imagined).times(trust));
    }

    private static Tensor axis(Tensor points, int axis) {
        return points.slice(1, axis, axis + 1).reshape(points.length(0), 1, -1);
    }

    /** Puts zeros before the slots of [batch, slots, values], since the background stays still. */
    static Tensor withBackground(Tensor ofSlots) {
        return Tensor.concatenate(List.of(Tensor.zeros(ofSlots.length(0), 1, ofSlots.length(2)), ofSlots), 1);
    }
}
