package org.cog4j.models.opple;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.cog4j.core.clip.SelfMotion;
import org.cog4j.core.tensor.Tensor;

/** Arithmetic on distributions over yaw, each of shape [batch, slots, bins]. Bin <i>b</i> lies <i>b</i> / bins of a turn to the left. */
final class Poses {
    private static final double SHARPNESS = 100;
    private static final double PREFERENCE_FOR_REST = 0.2;
    private static final float LEAST = 1e-12f;

    private Poses() {}

    static Tensor log(Tensor poses) {
        return poses.plus(LEAST).log();
    }

    /** Returns the poses as they appear once the camera has turned, by von Mises interpolation of their logarithms. */
    static Tensor after(Tensor poses, List<SelfMotion> motions) {
        int bins = poses.length(2);
        float[] kernels = new float[motions.size() * bins * bins];
        for (int item = 0; item < motions.size(); item++) {
            double turn = Math.toRadians(motions.get(item).turn());
            float[] kernel = around(bins, angle -> StrictMath.exp(SHARPNESS * (StrictMath.cos(angle - turn) - 1)));
            for (int i = 0; i < bins * bins; i++) {
                kernels[item * bins * bins + i] = kernel[Math.floorMod(i / bins - i % bins, bins)];
            }
        }
        Tensor blend = Tensor.of(kernels, motions.size(), bins, bins);
        return log(poses).matmul(blend.dividedBy(blend.sum(1))).softmax(2);
    }

    /** Returns P(δ), the chance of each rotation from one pose to another. */
    static Tensor rotation(Tensor from, Tensor to) {
        int bins = to.length(2);
        Tensor prior =
                Tensor.of(around(bins, angle -> StrictMath.exp(PREFERENCE_FOR_REST * StrictMath.cos(angle))), bins);
        Tensor chances = sumOverShifts(from, to, 1).times(prior);
        return chances.dividedBy(chances.sum(2));
    }

    /** Returns a pose after a rotation: their circular convolution. */
    static Tensor rotated(Tensor pose, Tensor rotation) {
        return sumOverShifts(rotation, pose, -1);
    }

    /** Returns the circular mean in radians, [batch, slots, 1]. */
    static Tensor mean(Tensor rotation) {
        int bins = rotation.length(2);
        Ground resultant = new Ground(
                rotation.times(Tensor.of(around(bins, StrictMath::cos), bins)).sum(2),
                rotation.times(Tensor.of(around(bins, StrictMath::sin), bins)).sum(2));
        float[] angles = resultant.forward().toArray();
        float[] cosines = resultant.right().toArray();
        for (int i = 0; i < angles.length; i++) {
            angles[i] = (float) StrictMath.atan2(angles[i], cosines[i]);
        }
        // Turned back by its own angle the resultant lies along the axis, where the slope is zero and has the angle's
        // gradient.
        Tensor angle = Tensor.of(angles, resultant.right().shape());
        Ground level = resultant.turned(angle.negated());
        return angle.plus(level.forward().dividedBy(level.right().plus(1e-6f)));
    }

    /** Returns Σ<sub>b</sub> weights(b) · values(d + sign · b) for each bin d. */
    private static Tensor sumOverShifts(Tensor weights, Tensor values, int sign) {
        int bins = values.length(2);
        float[] indices = new float[bins * bins];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = Math.floorMod(i % bins + sign * (i / bins), bins);
        }
        Tensor shifted = values.reshape(-1, bins).permute(1, 0).gatherRows(Tensor.of(indices, indices.length));
        return shifted.reshape(bins, bins, -1)
                .times(weights.reshape(-1, bins).permute(1, 0).reshape(bins, 1, -1))
                .sum(0)
                .permute(0, 2, 1)
                .reshape(values.shape());
    }

    private static float[] around(int bins, DoubleUnaryOperator function) {
        float[] values = new float[bins];
        for (int bin = 0; bin < bins; bin++) {
            values[bin] = (float) function.applyAsDouble(2 * Math.PI * bin / bins);
        }
        return values;
    }
}
