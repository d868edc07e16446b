package org.cog4j.models.opple;

import org.cog4j.core.tensor.Tensor;

/**
 * How each object moves in one frame's time, as the camera stands in the second frame.
 *
 * @param pivot x, about which it spins
 * @param velocity v
 * @param spin ω in radians to the left, [batch, slots, 1]
 */
record Motion(Ground pivot, Ground velocity, Tensor spin) {
    /** Goes a share of the way to another estimate. */
    Motion towards(Motion other, float share) {
        Tensor way = Tensor.full(share);
        return new Motion(
                pivot.plus(other.pivot.minus(pivot).times(way)),
                velocity.plus(other.velocity.minus(velocity).times(way)),
                spin.plus(other.spin.minus(spin).times(way)));
    }

    Motion withoutSpin() {
        return new Motion(pivot, velocity, Tensor.zeros(spin.shape()));
    }
}
