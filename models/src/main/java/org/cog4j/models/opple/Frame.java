package org.cog4j.models.opple;

import org.cog4j.core.tensor.Tensor;
import org.cog4j.models.internal.unet.Maps;

/**
 * One moment of each clip in a batch.
 *
 * @param pixels from 0 to 1, of shape [batch, side, side, 3]
 */
record Frame(Tensor pixels) {
    static final int INPUTS = 3 + Maps.COORDINATES;

    /** Returns what the depth and object networks take. */
    Tensor input() {
        return Maps.withCoordinates(pixels.plus(-0.45f).times(4));
    }

    /** Returns the colours as maps, [batch, 3, side, side]. */
    Tensor colours(int side) {
        return Maps.resize(pixels.permute(0, 3, 1, 2), side);
    }
}
