package org.cog4j.models.eig;

import java.util.Arrays;
import org.cog4j.stimuli.face.Look;
import org.cog4j.stimuli.face.Portrait;
import org.cog4j.stimuli.face.View;
import org.cog4j.stimuli.morphable.Face;

/**
 * A portrait as a row of numbers, each of about unit variance: the shape and texture latents, the relief, whether there is
 * a face at all, and yaw, pitch, light azimuth and light elevation.
 */
final class Causes {
    static final int EXTRAS = 2;
    static final int ANGLES = 4;

    private static final float RELIEF_SPREAD = 0.3f;
    private static final float ANGLE_WEIGHT = 5;

    /** The light's azimuth is the slowest angle to learn, since it hardly shows when the light is high or low. */
    private static final float AZIMUTH_EMPHASIS = 3;

    /** The standard deviation of a uniform prior from −1 to 1. */
    private static final double UNIFORM_SPREAD = 1 / Math.sqrt(3);

    private final int shape;
    private final int relief;
    final int presence;
    private final int yaw;
    private final int azimuth;
    final int length;

    Causes(Design design) {
        shape = design.shapeLatents();
        relief = design.identityLatents();
        presence = relief + 1;
        yaw = relief + EXTRAS;
        azimuth = yaw + 2;
        length = yaw + ANGLES;
    }

    /** A sculpture's texture is the prior's mean. */
    float[] encode(Portrait portrait) {
        float[] row = Arrays.copyOf(portrait.face().shape(), length);
        if (portrait.look() != Look.SCULPTURE) {
            System.arraycopy(portrait.face().texture(), 0, row, shape, relief - shape);
        }
        row[relief] = (float) (portrait.relief() - 1) / RELIEF_SPREAD;
        row[presence] = 1;
        double[] angles = angles(portrait.view());
        double[] limits = angles(View.LIMITS);
        for (int i = 0; i < ANGLES; i++) {
            row[yaw + i] = (float) (angles[i] / limits[i] / UNIFORM_SPREAD);
        }
        return row;
    }

    Portrait decode(float[] row) {
        double[] angles = angles(View.LIMITS);
        for (int i = 0; i < ANGLES; i++) {
            angles[i] *= row[yaw + i] * UNIFORM_SPREAD;
        }
        Face face = new Face(Arrays.copyOf(row, shape), Arrays.copyOfRange(row, shape, relief));
        return Portrait.of(face, new View(angles[0], angles[1], angles[2], angles[3]))
                .withRelief(Math.max(0, Math.min(1 + RELIEF_SPREAD * row[relief], 2)));
    }

    /** Returns each number's weight in the squared error. Presence has a loss of its own, and a fish-eye has no light. */
    float[] weights(Portrait portrait) {
        float[] weights = new float[length];
        Arrays.fill(weights, 0, presence, 1);
        Arrays.fill(weights, yaw, portrait.look() == Look.FISH_EYE ? azimuth : length, ANGLE_WEIGHT);
        weights[azimuth] *= AZIMUTH_EMPHASIS;
        return weights;
    }

    /** Returns the causes of the mirror image. Faces are taken to be symmetric. */
    float[] mirrored(float[] row) {
        float[] mirrored = row.clone();
        mirrored[yaw] = -row[yaw];
        mirrored[azimuth] = -row[azimuth];
        return mirrored;
    }

    private static double[] angles(View view) {
        return new double[] {view.yaw(), view.pitch(), view.lightAzimuth(), view.lightElevation()};
    }
}
