package org.cog4j.models.opple;

import org.cog4j.core.layer.Pass;
import org.cog4j.core.tensor.Tensor;

/** What training minimises: the error of a {@link Prediction}, and what ties the slots to it. */
final class Lesson {
    private static final float IMAGE_WEIGHT = 50;

    /** Without this penalty the masks' logits can grow until no gradient passes. */
    private static final float LOGIT_WEIGHT = 1e-4f;

    private static final float CENTRE_WEIGHT = 0.33f;
    private static final float TEACHING_WEIGHT = 1;
    private static final float CONSISTENCY_WEIGHT = 0.03f;

    /** A slot whose mask covers less of the image than this counts for less, since it may hold nothing. */
    private static final float SMALL_AREA = 0.02f;

    /** Distances count as squares up to about this length, and in proportion beyond it. */
    private static final float NEAR = 0.05f;

    private Lesson() {}

    static Tensor loss(Networks networks, Recipe recipe, Pinhole camera, Batch batch, Pass pass) {
        Prediction prediction = Prediction.of(networks, recipe, camera, batch, pass);
        Percept seen = prediction.seen();
        Tensor error = prediction.colours().minus(batch.third().colours(camera.side()));
        Tensor loss = error.abs()
                .mean()
                .times(IMAGE_WEIGHT)
                .plus(seen.logits().square().mean().times(LOGIT_WEIGHT));
        Slots slots = seen.slots();
        if (slots == null) {
            return loss;
        }

        Tensor presence = Rectified.atMostOne(seen.objectMasks()
                .mean(2, 3)
                .reshape(seen.masks().length(0), -1, 1)
                .times(1 / SMALL_AREA));
        Tensor offCentre =
                length(slots.locations().minus(seen.centroids()).square().sum(2));
        loss = loss.plus(offCentre.times(presence).mean().times(CENTRE_WEIGHT));

        Tracking tracking = prediction.tracking();
        Motion aligned = prediction.aligned();
        if (tracking != null && aligned != null) {
            Tensor velocity = length(
                    tracking.motion().velocity().minus(aligned.velocity()).squaredLength());
            Tensor spin = tracking.motion().spin().minus(aligned.spin()).square();
            loss = loss.plus(velocity.plus(spin).times(presence).mean().times(TEACHING_WEIGHT));
        }
        if (tracking != null && recipe.has(Part.CONSISTENCY)) {
            Slots third = networks.objects().slots(batch.third().input(), pass);
            loss = loss.plus(tracking.inconsistency(third, batch.next()).times(CONSISTENCY_WEIGHT));
        }
        return loss;
    }

    private static Tensor length(Tensor squared) {
        return squared.plus(NEAR * NEAR).sqrt();
    }
}
