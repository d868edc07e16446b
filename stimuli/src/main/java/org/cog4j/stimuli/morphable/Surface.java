package org.cog4j.stimuli.morphable;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The geometry of one mesh, which is a model's mean face. */
final class Surface {
    /** Folds are shaded by what lies within this many millimetres. */
    private static final double FOLD_REACH = 11;

    private final Vector3dc[] points;
    private final int[] triangles;

    /** Each vertex's outward normal, as long as its share of the area. */
    private final Vector3d[] areas;

    Surface(float[] positions, int[] triangles) {
        this.triangles = triangles;
        points = new Vector3dc[positions.length / 3];
        areas = new Vector3d[points.length];
        for (int v = 0; v < points.length; v++) {
            points[v] = new Vector3d(positions[3 * v], positions[3 * v + 1], positions[3 * v + 2]);
            areas[v] = new Vector3d();
        }
        for (int i = 0; i < triangles.length; i += 3) {
            Vector3dc first = points[triangles[i]];
            Vector3d share = new Vector3d(points[triangles[i + 1]])
                    .sub(first)
                    .cross(new Vector3d(points[triangles[i + 2]]).sub(first))
                    .div(6);
            for (int corner = 0; corner < 3; corner++) {
                areas[triangles[i + corner]].add(share);
            }
        }
    }

    int size() {
        return points.length;
    }

    Vector3dc point(int vertex) {
        return points[vertex];
    }

    Vector3dc area(int vertex) {
        return areas[vertex];
    }

    /** Returns the z of the foremost triangle over (x, y), or 0 where a viewer in front sees none. */
    double depth(double x, double y) {
        double depth = 0;
        for (int i = 0; i < triangles.length; i += 3) {
            Vector3dc a = points[triangles[i]];
            Vector3dc b = points[triangles[i + 1]];
            Vector3dc c = points[triangles[i + 2]];
            double forA = turn(x, y, b, c);
            double forB = turn(x, y, c, a);
            double forC = turn(x, y, a, b);
            if (forA >= 0 && forB >= 0 && forC >= 0 && forA + forB + forC > 0) {
                depth = Math.max(depth, (forA * a.z() + forB * b.z() + forC * c.z()) / (forA + forB + forC));
            }
        }
        return depth;
    }

    private static double turn(double x, double y, Vector3dc from, Vector3dc to) {
        return (from.x() - x) * (to.y() - y) - (from.y() - y) * (to.x() - x);
    }

    /** Returns the vertex that a viewer in front sees nearest to (x, y). */
    int frontVertex(double x, double y) {
        int best = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int v = 0; v < points.length; v++) {
            Vector3dc p = points[v];
            // Depth counts a little, so that the skin wins over what lies behind it.
            double cost = Vector3d.length(p.x() - x, p.y() - y, 0) - 0.15 * p.z();
            if (cost < least && areas[v].z > 0) {
                least = cost;
                best = v;
            }
        }
        return best;
    }

    /** Tells for each vertex whether edges lead from it to the given one. */
    boolean[] joinedTo(int vertex) {
        int[] parents = IntStream.range(0, size()).toArray();
        for (int i = 0; i < triangles.length; i++) {
            parents[root(parents, triangles[i])] = root(parents, triangles[i - i % 3]);
        }
        boolean[] joined = new boolean[size()];
        for (int v = 0; v < joined.length; v++) {
            joined[v] = root(parents, v) == root(parents, vertex);
        }
        return joined;
    }

    private static int root(int[] parents, int vertex) {
        int at = vertex;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }

    /**
     * Returns the share of each vertex's sky that the surface nearby hides: about 0 on a cheek and 1 in a nostril. Each
     * neighbour counts as a disc, with the form factor cos · cos · area / (π · distance² + area).
     */
    double[] occlusion() {
        int[] upwards = IntStream.range(0, size())
                .filter(v -> areas[v].lengthSquared() > 0)
                .boxed()
                .sorted(Comparator.comparingDouble(v -> points[v].y()))
                .mapToInt(v -> v)
                .toArray();
        double[] x = IntStream.of(upwards).mapToDouble(v -> points[v].x()).toArray();
        double[] y = IntStream.of(upwards).mapToDouble(v -> points[v].y()).toArray();
        double[] hidden = new double[size()];
        for (int i = 0; i < upwards.length; i++) {
            for (int j = i + 1; j < upwards.length && y[j] - y[i] < FOLD_REACH; j++) {
                if (Math.abs(x[j] - x[i]) < FOLD_REACH) {
                    shadeEachOther(upwards[i], upwards[j], hidden);
                }
            }
        }
        return hidden;
    }

    private void shadeEachOther(int a, int b, double[] hidden) {
        double dx = points[b].x() - points[a].x();
        double dy = points[b].y() - points[a].y();
        double dz = points[b].z() - points[a].z();
        double squared = dx * dx + dy * dy + dz * dz;
        double fromA = areas[a].dot(dx, dy, dz);
        double fromB = -areas[b].dot(dx, dy, dz);
        if (fromA > 0 && fromB > 0 && squared < FOLD_REACH * FOLD_REACH) {
            double areaA = areas[a].length();
            double areaB = areas[b].length();
            double cosines = fromA * fromB / (areaA * areaB * squared);
            hidden[a] += cosines * areaB / (Math.PI * squared + areaB);
            hidden[b] += cosines * areaA / (Math.PI * squared + areaA);
        }
    }
}
