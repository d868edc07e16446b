package org.cog4j.examples.study.faces;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.examples.study.faces.Recovery.Angle;
import org.cog4j.stimuli.face.Portrait;

/**
 * Takes from each picture's code the average code of its set at that pose, so that what is left is how this face differs
 * from the others. Another face model's average face is not ours, and what shows of the difference depends on the pose.
 *
 * @param trends orthonormal, with one value for each picture
 */
record Centring(List<double[]> trends) {
    static final Centring NONE = new Centring(List.of());

    /** A set whose yaws span fewer degrees is frontal, and its inferred poses are only noise. */
    private static final double LEAST_TURN = 45;

    /** The trends are a constant, |yaw|, yaw² and pitch, as EIG infers them. No answer or identity is used. */
    static Centring of(List<Portrait> seen) {
        double[] yaws = Angle.YAW.of(seen);
        double[] constant = new double[yaws.length];
        Arrays.fill(constant, 1 / Math.sqrt(yaws.length));
        List<double[]> trends = new ArrayList<>(List.of(constant));
        if (Arrays.stream(yaws).max().orElseThrow() - Arrays.stream(yaws).min().orElseThrow() > LEAST_TURN) {
            for (double[] trend : List.of(
                    Arrays.stream(yaws).map(Math::abs).toArray(),
                    Arrays.stream(yaws).map(yaw -> yaw * yaw).toArray(),
                    Angle.PITCH.of(seen))) {
                trends.add(Vectors.standardised(new Centring(trends).without(trend)));
            }
        }
        return new Centring(trends);
    }

    /** Returns a row for each picture. */
    double[][] apply(Patterns codes) {
        return Matrices.transpose(Arrays.stream(Matrices.transpose(Matrices.toArray(codes)))
                .map(this::without)
                .toArray(double[][]::new));
    }

    private double[] without(double[] values) {
        trends.forEach(trend -> Vectors.addScaled(trend, -Vectors.dot(trend, values), values));
        return values;
    }
}
