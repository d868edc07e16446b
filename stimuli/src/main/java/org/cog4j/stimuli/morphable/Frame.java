package org.cog4j.stimuli.morphable;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;
import org.joml.Vector3dc;

/** Brings a model whose y is up and whose z is forward to the common unit, place and winding. */
final class Frame {
    private static final double NOSE_Y = 4;
    private static final double NOSE_Z = 131;
    private static final double HEAD_WIDTH = 170;

    private Frame() {}

    /** Returns the least and greatest x of the mean. */
    static DoubleSummaryStatistics breadth(Modes shape) {
        float[] mean = shape.mean();
        return IntStream.range(0, mean.length / 3).mapToDouble(v -> mean[3 * v]).summaryStatistics();
    }

    /** Returns the power of ten that makes the mean as wide in millimetres as a head. Files do not state their unit. */
    static double millimetresPerUnit(Modes shape) {
        DoubleSummaryStatistics x = breadth(shape);
        return StrictMath.pow(10, Math.rint(StrictMath.log10(HEAD_WIDTH / (x.getMax() - x.getMin()))));
    }

    /** Returns the foremost vertex of the midline. Of those nearly as far forward, it prefers the higher. */
    static int noseTip(Modes shape) {
        DoubleSummaryStatistics x = breadth(shape);
        double midline = (x.getMin() + x.getMax()) / 2;
        float[] mean = shape.mean();
        return IntStream.range(0, mean.length / 3)
                .boxed()
                .max(Comparator.comparingDouble(
                        v -> mean[3 * v + 2] + 0.15 * mean[3 * v + 1] - Math.abs(mean[3 * v] - midline)))
                .orElseThrow();
    }

    /** Scales a shape, and moves it so that the nose tip of its mean is at (0, 4, 131). */
    static Modes placed(Modes shape, double scale, int noseTip) {
        float[] mean = shape.mean();
        return shape.mapped(
                scale,
                -scale * mean[3 * noseTip],
                NOSE_Y - scale * mean[3 * noseTip + 1],
                NOSE_Z - scale * mean[3 * noseTip + 2]);
    }

    /** Reverses the triangles of a placed mesh if those of its nose face backwards. */
    static int[] anticlockwise(float[] positions, int[] triangles) {
        Surface face = new Surface(positions, triangles);
        double forward = 0;
        for (int v = 0; v < face.size(); v++) {
            Vector3dc p = face.point(v);
            forward += p.distance(0, NOSE_Y, NOSE_Z) < 30 ? face.area(v).z() : 0;
        }
        return forward >= 0
                ? triangles
                : IntStream.range(0, triangles.length)
                        .map(i -> triangles[i + 2 - 2 * (i % 3)])
                        .toArray();
    }
}
