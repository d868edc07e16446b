package org.cog4j.stimuli.render;

import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;

/** The bodies that cast shadows, as a light sees them. Lengths are in texels along all three axes. */
final class ShadowMap {
    /** Empty texels around the casters, so that a point on the map has all its neighbours. */
    private static final int BORDER = 3;

    /** A surface that the light only grazes is taken as no steeper than this. */
    private static final double STEEPEST = 10;

    private final Matrix4d fromCamera;
    private final int columns;
    private final int rows;

    /** How far each texel's foremost caster is towards the light, or 0 where there is none. */
    private final float[] heights;

    private ShadowMap(Matrix4d fromCamera, Raster raster) {
        this.fromCamera = fromCamera;
        columns = raster.width;
        rows = raster.height;
        heights = raster.nearnessAtCentres();
    }

    /** Draws the casters from a direction in the camera's coordinates, or returns null if there are none. */
    static @Nullable ShadowMap of(Projection projection, Vector3dc toLight, double softness) {
        List<Placed> casters = projection.bodies.stream()
                .filter(placed -> placed.body.castsShadow && placed.triangles() > 0)
                .toList();
        if (casters.isEmpty()) {
            return null;
        }
        Vector3d up = Math.abs(toLight.y()) < 0.99 ? new Vector3d(0, 1, 0) : new Vector3d(0, 0, -1);
        Matrix4d fromCamera = new Matrix4d().setLookAlong(toLight.negate(new Vector3d()), up);
        Vector3d least = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d most = new Vector3d(Double.NEGATIVE_INFINITY);
        for (Placed caster : casters) {
            for (int vertex = 0; vertex < caster.positions.length / 3; vertex++) {
                Vector3d point = fromCamera.transformPosition(caster.position(vertex));
                least.min(point);
                most.max(point);
            }
        }
        Vector3d extent = most.sub(least);
        // The filter is two texels wide.
        double texel =
                Math.max(softness / 2, Math.max(extent.x, extent.y) / Math.max(projection.width, projection.height));
        fromCamera.translateLocal(least.negate()).scaleLocal(1 / texel).translateLocal(BORDER, BORDER, BORDER);
        Raster raster = new Raster(
                (int) (extent.x / texel) + 2 * BORDER + 1,
                (int) (extent.y / texel) + 2 * BORDER + 1,
                Samples.CENTRE,
                projection.triangles);
        for (Placed caster : casters) {
            double[] points = caster.positions.clone();
            Placed.transform(points, fromCamera);
            for (int t = 0; t < caster.triangles(); t++) {
                raster.draw(
                        caster.firstTriangle + t,
                        points,
                        3 * caster.vertex(t, 0),
                        3 * caster.vertex(t, 1),
                        3 * caster.vertex(t, 2));
            }
        }
        return new ShadowMap(fromCamera, raster);
    }

    Receiver on(Facet facet) {
        return new Receiver(facet);
    }

    /** The shadows that fall on one facet. */
    final class Receiver {
        private final Ramp nearness;
        private final Ramp across;
        private final Ramp down;
        private final Ramp height;
        private final float slopeAcross;
        private final float slopeDown;

        private Receiver(Facet facet) {
            nearness = facet.nearness;
            across = coordinate(facet, 0, 0);
            down = coordinate(facet, 1, 0);
            // A curved surface leaves its facet's plane within the filter, and must not shade itself for that.
            height = coordinate(facet, 2, facet.isFlat ? 0.05 : 2);
            Vector3d normal = fromCamera.transformDirection(new Vector3d(facet.planeNormal));
            double facing = Math.max(normal.z, normal.length() / STEEPEST);
            slopeAcross = (float) (-normal.x / facing);
            slopeDown = (float) (-normal.y / facing);
        }

        private Ramp coordinate(Facet facet, int axis, double offset) {
            Vector4d row = fromCamera.getRow(axis, new Vector4d());
            return facet.ramp(new Vector3d(row.x, row.y, row.z), row.w + offset);
        }

        /** Writes the share of the light that is blocked at each pixel, unless it returns false because none is. */
        boolean cast(Run run, float[] blocked) {
            double y = run.y;
            int from = 0;
            int to = run.length;
            // The map is convex, so a run enters and leaves it once. Most of a floor's long runs are outside.
            for (int step = Integer.highestOneBit(to); step >= 4; step /= 2) {
                if (step <= to - from && passesBy(run.x + from, run.x + from + step - 1, y)) {
                    from += step;
                }
                if (step <= to - from && passesBy(run.x + to - step, run.x + to - 1, y)) {
                    to -= step;
                }
            }
            float sum = 0;
            for (int i = from; i < to; i++) {
                double x = run.x + i;
                double depth = 1 / nearness.at(x, y);
                double u = across.at(x, y) * depth;
                double v = down.at(x, y) * depth;
                boolean onMap = u >= 1 && u < columns - 1 && v >= 1 && v < rows - 1;
                blocked[i] = onMap ? filter(u, v, (float) (height.at(x, y) * depth)) : 0;
                sum += blocked[i];
            }
            if (sum > 0) {
                Arrays.fill(blocked, 0, from, 0);
                Arrays.fill(blocked, to, run.length, 0);
            }
            return sum > 0;
        }

        private boolean passesBy(double first, double last, double y) {
            return passesBy(first, last, y, across, columns) || passesBy(first, last, y, down, rows);
        }

        private boolean passesBy(double first, double last, double y, Ramp coordinate, int limit) {
            double start = coordinate.at(first, y);
            double end = coordinate.at(last, y);
            return (start < 0 && end < 0)
                    || (start > limit * nearness.at(first, y) && end > limit * nearness.at(last, y));
        }

        /** Weighs, by a quadratic B-spline, which of the 3 × 3 nearest texels lie above the facet's plane. */
        private float filter(double u, double v, float pointHeight) {
            int column = (int) u;
            int row = (int) v;
            float x = (float) (u - column);
            float y = (float) (v - row);
            int at = row * columns + column;
            float plane = pointHeight + slopeAcross * (0.5f - x) + slopeDown * (0.5f - y);
            return spline(
                    y,
                    filterRow(at - columns, x, plane - slopeDown),
                    filterRow(at, x, plane),
                    filterRow(at + columns, x, plane + slopeDown));
        }

        private float filterRow(int at, float x, float plane) {
            return spline(
                    x, blocks(at - 1, plane - slopeAcross), blocks(at, plane), blocks(at + 1, plane + slopeAcross));
        }

        private float blocks(int texel, float plane) {
            float caster = heights[texel];
            return caster > 0 && caster > plane ? 1 : 0;
        }
    }

    private static float spline(float t, float before, float middle, float after) {
        return before == middle && middle == after
                ? middle
                : middle + 0.5f * ((before - middle) * (1 - t) * (1 - t) + (after - middle) * t * t);
    }
}
