package org.cog4j.models.opple;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.cog4j.core.clip.SelfMotion;
import org.cog4j.core.tensor.Tensor;
import org.junit.jupiter.api.Test;

/** Two objects, A and B, whose slots are made by hand. */
class TrackingTest {
    private static final int BINS = 120;
    private static final List<SelfMotion> QUARTER_TURN = List.of(new SelfMotion(0, 1, 90));
    private static final List<SelfMotion> STEP_RIGHT = List.of(new SelfMotion(1, 0, 0));

    // A starts at (−1, 2), moves 0.2 ahead and spins by 12°. B rests at (1, 3). They swap slots in the second frame.
    private final Slots first = slots(slot(0, -1, 2, 30), slot(1, 1, 3, 200));
    private final Slots second = slots(slot(1, 2, -1, 110), slot(0, 1.2f, 1, -48));
    private final Tracking tracking = Tracking.of(first, second, QUARTER_TURN);

    @Test
    void objectsAreFollowedByTheirCodesThroughTheCamerasMotion() {
        Motion motion = tracking.motion();
        assertThat(motion.velocity().right().toArray()).containsExactly(new float[] {0, 0.2f}, within(1e-3f));
        assertThat(motion.velocity().forward().toArray()).containsExactly(new float[] {0, 0}, within(1e-3f));
        // The difference of two such poses has a concentration of about 5.2, and the prior of rest one of 0.2.
        float spin = (float) Math.toRadians(12 * 5.2 / 5.4);
        assertThat(motion.spin().toArray()).containsExactly(new float[] {0, spin}, within(1e-3f));
    }

    @Test
    void aCodeOfZeroIsHalfBackground() {
        Slots empty = new Slots(Tensor.zeros(1, 1, Slots.CODE), Tensor.zeros(1, 1, 3), Tensor.zeros(1, 1, BINS));
        assertThat(Matching.of(empty, empty).objectness().item()).isCloseTo(0.5f, within(1e-6f));
    }

    @Test
    void aThirdFrameCostsItsSquaredDistanceFromThePredictionAndItsWrongPose() {
        float right = loss(slots(slot(0, 0.4f, 1, -36), slot(1, 1, -1, 110)));
        assertThat(loss(slots(slot(0, 0.4f, 1.5f, -36), slot(1, 1, -1, 110))) - right)
                .isCloseTo(0.25f, within(2e-3f));
        assertThat(loss(slots(slot(0, 0.4f, 1, -60), slot(1, 1, -1, 110))) - right)
                .isGreaterThan(0.4f);
    }

    @Test
    void theCircularMeanHasTheGradientOfItsAngle() {
        // With weights 3 and 1 at 90° and 180°, the angle is atan2(3, −1), whose gradient is (−1, −3) / 10 in (sin,
        // cos).
        Tensor weights = Tensor.of(new float[] {0, 3, 1, 0}, 1, 1, 4).tracked();
        Tensor angle = Poses.mean(weights);
        assertThat(angle.item()).isCloseTo((float) Math.atan2(3, -1), within(1e-5f));
        assertThat(angle.sum().gradients().of(weights).toArray())
                .containsExactly(new float[] {-0.3f, -0.1f, 0.3f, 0.1f}, within(1e-5f));
    }

    private float loss(Slots third) {
        return tracking.inconsistency(third, STEP_RIGHT).item();
    }

    private static Slots slot(int identity, float right, float forward, double pose) {
        float[] code = new float[Slots.CODE];
        code[identity] = 4;
        float[] logits = new float[BINS];
        for (int bin = 0; bin < BINS; bin++) {
            logits[bin] = (float) (10 * Math.cos(2 * Math.PI * bin / BINS - Math.toRadians(pose)));
        }
        return new Slots(
                Tensor.of(code, 1, 1, Slots.CODE),
                Tensor.of(new float[] {right, forward, 0}, 1, 1, 3),
                Tensor.of(logits, 1, 1, BINS).logSoftmax(2));
    }

    private static Slots slots(Slots a, Slots b) {
        return new Slots(
                Tensor.concatenate(List.of(a.codes(), b.codes()), 1),
                Tensor.concatenate(List.of(a.locations(), b.locations()), 1),
                Tensor.concatenate(List.of(a.logPoses(), b.logPoses()), 1));
    }
}
