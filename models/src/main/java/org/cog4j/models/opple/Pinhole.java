package org.cog4j.models.opple;

import java.util.Map;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.safetensors.SavedContent;
import org.cog4j.core.tensor.Tensor;

/**
 * A level camera whose picture is stretched to a square. In space x is right, y forward and z up. Pixel centres lie at whole
 * numbers.
 *
 * @param fieldOfView from the left edge to the right, in degrees
 * @param aspect the picture's width over its height, before it was stretched
 */
record Pinhole(int side, double fieldOfView, double aspect) {
    /** A point that is less far ahead is projected as if it were this far, which throws nearly all such out of the picture. */
    static final float NEAREST = 0.05f;

    Pinhole {
        if (!(fieldOfView > 0 && fieldOfView < 180 && aspect > 0 && Double.isFinite(aspect))) {
            throw new InvalidInputException(
                    "no camera has the field of view " + fieldOfView + " and the aspect " + aspect);
        }
    }

    static Pinhole of(SavedContent saved) {
        return new Pinhole(
                saved.get("imageSize", Integer::parseInt),
                saved.get("fieldOfView", Double::parseDouble),
                saved.get("aspect", Double::parseDouble));
    }

    Map<String, String> settings() {
        return Map.of("fieldOfView", Double.toString(fieldOfView), "aspect", Double.toString(aspect));
    }

    Pinhole withSide(int side) {
        return new Pinhole(side, fieldOfView, aspect);
    }

    /** In columns. In rows it is {@link #aspect} times this. */
    float focalLength() {
        return (float) (side / 2.0 / StrictMath.tan(Math.toRadians(fieldOfView) / 2));
    }

    float centre() {
        return (side - 1) / 2f;
    }

    /** Returns m, where each pixel's surface lies, as [batch, 3, side, side]. */
    Tensor points(Tensor depth) {
        int pixels = side * side;
        float focal = focalLength();
        float[] rays = new float[3 * pixels];
        for (int pixel = 0; pixel < pixels; pixel++) {
            int row = pixel / side;
            float right = pixel % side - centre();
            float up = (centre() - row) / (float) aspect;
            float length = (float) Math.sqrt(right * right + focal * focal + up * up);
            rays[pixel] = right / length;
            rays[pixels + pixel] = focal / length;
            rays[2 * pixels + pixel] = up / length;
        }
        return depth.times(Tensor.of(rays, 1, 3, side, side));
    }

    /** Returns the mean point under each object's mask, as [batch, slots, 3]. The masks have no background. */
    static Tensor centroids(Tensor points, Tensor masks) {
        Tensor weights = masks.reshape(masks.length(0), masks.length(1), 1, -1);
        Tensor sums = weights.times(points.reshape(points.length(0), 1, 3, -1)).sum(3);
        return sums.dividedBy(weights.sum(3).plus(1e-12f)).reshape(masks.length(0), -1, 3);
    }
}
