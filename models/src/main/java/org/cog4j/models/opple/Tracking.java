package org.cog4j.models.opple;

import java.util.List;
import org.cog4j.core.clip.SelfMotion;
import org.cog4j.core.tensor.Tensor;

/** The paper's way to motion, from the matched slots of the first two frames, and its losses of consistency. */
record Tracking(Slots first, Slots second, Motion motion, Tensor rotation) {
    /** Takes the camera's motions from the first frame to the second. */
    static Tracking of(Slots first, Slots second, List<SelfMotion> between) {
        Matching matching = Matching.of(second, first);
        Ground place = Ground.of(second.locations());
        Ground before = matching.carry(Ground.of(first.locations())).after(between);
        Tensor rotation = Poses.rotation(
                Poses.after(matching.carry(first.logPoses().exp()), between),
                second.logPoses().exp());
        Motion motion = new Motion(
                place,
                place.minus(before).times(matching.objectness()),
                Poses.mean(rotation).times(matching.objectness()));
        return new Tracking(first, second, motion, rotation);
    }

    /**
     * Sums the losses of location and pose, which ask that the third frame's slots be as predicted, and of spread, which
     * rewards locations that differ between scenes.
     */
    Tensor inconsistency(Slots third, List<SelfMotion> next) {
        Matching matching = Matching.of(third, second);
        Ground expected = matching.carry(motion.pivot().plus(motion.velocity()).after(next));
        Tensor rise = height(third).minus(matching.carry(height(second)));
        Tensor location =
                Ground.of(third.locations()).minus(expected).squaredLength().plus(rise.square());

        Tensor expectedPose =
                matching.carry(Poses.after(Poses.rotated(second.logPoses().exp(), rotation), next));
        Tensor pose = third.logPoses()
                .exp()
                .minus(expectedPose)
                .times(third.logPoses().minus(Poses.log(expectedPose)))
                .sum(2)
                .times(0.5f);

        Tensor spread = Rectified.atMostOne(
                third.locations().minus(ofAnotherScene(first.locations())).abs().sum(2));
        return location.plus(pose)
                .minus(spread)
                .times(matching.objectness())
                .sum(1)
                .mean();
    }

    private static Tensor height(Slots slots) {
        return slots.locations().slice(2, 2, 3);
    }

    /** A batch is already in random order, so each scene takes the next one's. */
    private static Tensor ofAnotherScene(Tensor values) {
        return Tensor.concatenate(List.of(values, values), 0).slice(0, 1, values.length(0) + 1);
    }
}
