package org.cog4j.models.opple;

import org.cog4j.core.layer.Pass;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.models.internal.unet.Maps;
import org.jspecify.annotations.Nullable;

/**
 * All that the networks make of one frame, at a camera's resolution.
 *
 * @param depth D, [batch, 1, side, side]
 * @param points m, [batch, 3, side, side]
 * @param masks π, [batch, 1 + slots, side, side]
 * @param slots null for the scaffold alone
 */
record Percept(
        Tensor depth,
        Tensor points,
        Tensor logits,
        Tensor masks,
        @Nullable Slots slots) {
    static Percept of(Networks networks, Frame frame, Pinhole camera, Pass pass) {
        Tensor input = frame.input();
        Tensor depth = DepthNetwork.depth(Maps.resize(networks.depth().logits(input, pass), camera.side()));
        ObjectNetwork.Findings found = networks.objects().find(input, pass);
        Tensor masks = ObjectNetwork.masks(Maps.resize(found.logits(), camera.side()));
        return new Percept(depth, camera.points(depth), found.logits(), masks, found.slots());
    }

    /** Returns the masks without the background's, as constants. */
    Tensor objectMasks() {
        return masks.detached().slice(1, 1, masks.length(1));
    }

    /** Returns the middle of each object's visible surface, as constants. Squared masks keep a faint fringe from counting. */
    Tensor centroids() {
        return Pinhole.centroids(points.detached(), objectMasks().square());
    }
}
