package org.cog4j.models.eig;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cog4j.core.image.Image;
import org.cog4j.core.matrix.Cholesky;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.core.work.Parallel;
import org.cog4j.stimuli.face.Photographer;
import org.cog4j.stimuli.face.Portrait;
import org.cog4j.stimuli.morphable.FaceModel;

/**
 * Analysis by synthesis. From the network's answer, it seeks the shape, texture, pose and light whose picture best matches
 * the attended image, by Gauss–Newton steps on finite differences. Immutable, and safe to share between threads.
 *
 * <p>The cost is Σ (pixel error)² / σ² + Σ latent², where σ² follows the error that is left, so an image that the model
 * cannot draw moves the latents less. A step is kept only if it lowers the cost. Each takes two renderings a latent.
 */
public final class Refiner {
    private static final int MOST_STEPS = 6;
    private static final int DRAWN_SIDE = 128;
    private static final int COMPARED_SIDE = 48;

    /** Neighbouring pixels' errors are alike, so about this many count as one. */
    private static final double REDUNDANCY = 30;

    private static final float LATENT_NUDGE = 0.3f;
    private static final float ANGLE_NUDGE = 0.04f;

    private final Pathway pathway;
    private final Eig eig;
    private final Causes causes;
    private final Photographer photographer;
    private final int latents;

    /** The places in a row of {@link Causes} that are fitted: the latents, and then the angles. */
    private final int[] free;

    private Refiner(Eig eig, FaceModel model) {
        this.eig = eig;
        pathway = eig.pathway();
        causes = new Causes(pathway.network().design);
        photographer = Photographer.of(eig.restrict(model), DRAWN_SIDE);
        latents = pathway.network().design.identityLatents();
        free = IntStream.concat(
                        IntStream.range(0, latents), IntStream.range(causes.length - Causes.ANGLES, causes.length))
                .toArray();
    }

    /** Takes the face model that the networks were trained on. */
    public static Refiner of(Eig eig, FaceModel model) {
        return new Refiner(eig, model);
    }

    /** As {@link Eig#infer}, refined. The relief is taken to be normal. */
    public Optional<Portrait> infer(Image image) {
        return pathway.attend(image)
                .flatMap(attended ->
                        eig.inferAttended(attended).map(start -> refine(start.withRelief(1), pixels(attended))));
    }

    private Portrait refine(Portrait start, double[] seen) {
        float[] row = causes.encode(start);
        double[] error = error(row, seen);
        for (int step = 0; step < MOST_STEPS; step++) {
            double variance = REDUNDANCY * (Vectors.dot(error, error) / error.length + 1e-6);
            double[] change = gaussNewton(row, error, variance);
            boolean better = false;
            for (double share = 1; share > 0.2 && !better; share /= 2) {
                float[] next = moved(row, change, share);
                double[] nextError = error(next, seen);
                better = cost(next, nextError, variance) < cost(row, error, variance);
                row = better ? next : row;
                error = better ? nextError : error;
            }
            if (!better) {
                break;
            }
        }
        return causes.decode(row);
    }

    private double[] gaussNewton(float[] row, double[] error, double variance) {
        double[][] slopes = new double[free.length][];
        Parallel.forEach(free.length, k -> slopes[k] = slope(row, k));
        double[][] curvature = Matrices.multiplyByTranspose(slopes, slopes);
        double[] downhill = new double[free.length];
        Arrays.setAll(downhill, k -> Vectors.dot(slopes[k], error) - (k < latents ? variance * row[k] : 0));
        return Cholesky.of(curvature, variance).solve(downhill);
    }

    /** Returns how each pixel changes with one of the free causes. */
    private double[] slope(float[] row, int k) {
        float nudge = k < latents ? LATENT_NUDGE : ANGLE_NUDGE;
        double[] slope = new double[3 * COMPARED_SIDE * COMPARED_SIDE];
        for (int sign = -1; sign <= 1; sign += 2) {
            float[] nudged = row.clone();
            nudged[free[k]] += sign * nudge;
            Vectors.addScaled(drawn(nudged), sign / (2.0 * nudge), slope);
        }
        return slope;
    }

    private float[] moved(float[] row, double[] change, double share) {
        float[] moved = row.clone();
        for (int k = 0; k < free.length; k++) {
            moved[free[k]] += (float) (share * change[k]);
        }
        return moved;
    }

    private double cost(float[] row, double[] error, double variance) {
        return Vectors.dot(error, error) / variance
                + IntStream.range(0, latents).mapToDouble(k -> row[k] * row[k]).sum();
    }

    private double[] error(float[] row, double[] seen) {
        double[] error = seen.clone();
        Vectors.addScaled(drawn(row), -1, error);
        return error;
    }

    private double[] drawn(float[] row) {
        return pixels(photographer.image(causes.decode(row)));
    }

    private static double[] pixels(Image image) {
        byte[] rgb = image.resize(COMPARED_SIDE, COMPARED_SIDE).toBytes();
        return IntStream.range(0, rgb.length)
                .mapToDouble(i -> (rgb[i] & 0xff) / 255.0)
                .toArray();
    }
}
