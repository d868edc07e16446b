package org.cog4j.models.opple;

import org.cog4j.core.tensor.Tensor;

/**
 * What the object network says of each object in one frame. All have shape [batch, slots, …].
 *
 * @param codes the identity codes z
 * @param locations x: right, forward and up from the camera
 * @param logPoses the log-probability of each bin of yaw
 */
record Slots(Tensor codes, Tensor locations, Tensor logPoses) {
    static final int CODE = 64;

    /** Only the first values of a code are matched, which leaves the rest free for the mask. */
    static final int IDENTITY = 10;

    Tensor identities() {
        return codes.slice(2, 0, IDENTITY);
    }
}
