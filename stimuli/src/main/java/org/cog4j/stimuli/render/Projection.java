package org.cog4j.stimuli.render;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A scene as its camera sees it in an image of some size. */
final class Projection {
    /** Of the least {@link Placed#reach}: what is nearer to the camera than this share is cut away. */
    private static final double NEAREST = 1e-7;

    final List<Placed> bodies = new ArrayList<>();
    final int triangles;
    final int width;
    final int height;
    final double focalLength;

    /** It follows from the scene, so that the unit of length does not matter. */
    private final double leastDepth;

    Projection(Scene scene, int width, int height) {
        this.width = width;
        this.height = height;
        focalLength = scene.camera().focalLength(height);
        int count = 0;
        for (Body body : scene.bodies()) {
            Placed placed = new Placed(body, bodies.size(), count + 1, scene.camera());
            bodies.add(placed);
            count += placed.triangles();
        }
        triangles = count;
        leastDepth = NEAREST
                * bodies.stream()
                        .mapToDouble(Placed::reach)
                        .filter(reach -> reach > 0)
                        .min()
                        .orElse(1);
    }

    /** Returns the point at depth 1 that appears at a place in the image. */
    Vector3d ray(double x, double y) {
        return new Vector3d((x - 0.5 * width) / focalLength, (0.5 * height - y) / focalLength, -1);
    }

    /** Returns the dot product of a vector with the {@link #ray} of each place. */
    Ramp dotWithRays(Vector3dc vector) {
        return new Ramp(vector.x() / focalLength, -vector.y() / focalLength, vector.dot(ray(0, 0)));
    }

    Facet facet(int triangle) {
        Placed body = bodyOf(triangle);
        return new Facet(this, body, triangle - body.firstTriangle);
    }

    Placed bodyOf(int triangle) {
        int low = 0;
        for (int high = bodies.size() - 1; low < high; ) {
            int middle = (low + high + 1) / 2;
            if (bodies.get(middle).firstTriangle <= triangle) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return bodies.get(low);
    }

    Raster rasterize(Samples samples) {
        Raster raster = new Raster(width, height, samples, triangles);
        for (Placed body : bodies) {
            double[] positions = body.positions;
            double[] points = body.projected;
            for (int i = 0; i < points.length; i += 3) {
                project(positions[i], positions[i + 1], -positions[i + 2], points, i);
                body.isWhollyInFront &= isInFront(positions[i + 2]);
            }
            for (int t = 0; t < body.triangles(); t++) {
                int a = 3 * body.vertex(t, 0);
                int b = 3 * body.vertex(t, 1);
                int c = 3 * body.vertex(t, 2);
                if (body.isWhollyInFront
                        || (isInFront(positions[a + 2])
                                && isInFront(positions[b + 2])
                                && isInFront(positions[c + 2]))) {
                    drawIfFacing(raster, body.firstTriangle + t, null, points, a, b, c);
                } else {
                    drawPartInFront(raster, body, t);
                }
            }
        }
        return raster;
    }

    private boolean isInFront(double z) {
        return z <= -leastDepth;
    }

    private void project(double x, double y, double depth, double[] points, int at) {
        double nearness = 1 / depth;
        points[at] = 0.5 * width + focalLength * x * nearness;
        points[at + 1] = 0.5 * height - focalLength * y * nearness;
        points[at + 2] = nearness;
    }

    private static void drawIfFacing(
            Raster raster, int triangle, @Nullable Ramp plane, double[] p, int a, int b, int c) {
        if ((p[b] - p[a]) * (p[c + 1] - p[a + 1]) < (p[c] - p[a]) * (p[b + 1] - p[a + 1])) {
            raster.draw(triangle, plane, p, a, b, c);
        }
    }

    private void drawPartInFront(Raster raster, Placed body, int triangle) {
        double[] polygon = new double[4 * 3];
        int used = 0;
        for (int corner = 0; corner < 3; corner++) {
            Vector3d from = body.position(body.vertex(triangle, corner));
            Vector3d to = body.position(body.vertex(triangle, (corner + 1) % 3));
            if (isInFront(from.z)) {
                project(from.x, from.y, -from.z, polygon, 3 * used++);
            }
            if (isInFront(from.z) != isInFront(to.z)) {
                // Always from the visible end, so that the triangle on the edge's other side gets the same point.
                Vector3d seen = isInFront(from.z) ? from : to;
                Vector3d unseen = isInFront(from.z) ? to : from;
                seen.lerp(unseen, (-leastDepth - seen.z) / (unseen.z - seen.z));
                project(seen.x, seen.y, leastDepth, polygon, 3 * used++);
            }
        }
        for (int last = 2; last < used; last++) {
            drawIfFacing(
                    raster,
                    body.firstTriangle + triangle,
                    new Facet(this, body, triangle).nearness,
                    polygon,
                    0,
                    3 * (last - 1),
                    3 * last);
        }
    }
}
