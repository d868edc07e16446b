package org.cog4j.models.opple;

import java.util.Objects;
import org.cog4j.core.layer.Pass;
import org.cog4j.core.tensor.Splat;
import org.cog4j.core.tensor.Tensor;
import org.jspecify.annotations.Nullable;

/**
 * The third frame, predicted from the first two and the camera's motion, as in the paper's figure 1.
 *
 * @param colours [batch, 3, side, side]
 * @param seen what the networks made of the second frame
 * @param aligned the scaffold's motion, unless that is left out
 * @param tracking the matched slots' motion, unless that is left out
 */
record Prediction(
        Tensor colours,
        Percept seen,
        @Nullable Motion aligned,
        @Nullable Tracking tracking) {
    static Prediction of(Networks networks, Recipe recipe, Pinhole camera, Batch batch, Pass pass) {
        // (a) Depth, masks and slots, from one image.
        Percept seen = Percept.of(networks, batch.second(), camera, pass);
        Tensor present = batch.second().colours(camera.side());

        // (b) Each object's motion, and the warp.
        Motion aligned = null;
        if (recipe.has(Part.SCAFFOLD)) {
            Tensor past = batch.first().colours(camera.side());
            aligned = new Aligner(camera, past, present, seen.points(), seen.objectMasks(), recipe.has(Part.SPIN))
                    .align(batch.between(), seen.centroids());
        }
        Tracking tracking = null;
        Motion motion = aligned;
        if (recipe.has(Part.MATCHING)) {
            Slots before = networks.objects().slots(batch.first().input(), pass);
            tracking = Tracking.of(before, Objects.requireNonNull(seen.slots()), batch.between());
            Motion matched = recipe.has(Part.SPIN)
                    ? tracking.motion()
                    : tracking.motion().withoutSpin();
            motion = aligned == null ? matched : aligned.towards(matched, (float) recipe.handOver());
        }
        Objects.requireNonNull(motion);
        Splat warped = Warp.of(camera, present, seen.points(), seen.masks(), motion, batch.next());

        // (c) Imagination, and (d) the merge.
        Tensor imagined = recipe.has(Part.IMAGINATION)
                ? Objects.requireNonNull(networks.imagination())
                        .imagine(present, seen.depth(), seen.masks(), motion, batch.next(), pass)
                : Imagination.blurred(present);
        return new Prediction(Warp.merge(warped, imagined), seen, aligned, tracking);
    }
}
