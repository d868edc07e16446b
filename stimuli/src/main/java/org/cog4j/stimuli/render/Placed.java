package org.cog4j.stimuli.render;

import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** A body in the camera's coordinates. */
final class Placed {
    final Body body;

    /** The body's place in the scene's list. */
    final int index;

    /** The scene-wide number of its first triangle. */
    final int firstTriangle;

    /** x, y and z of each vertex. */
    final double[] positions;

    /** Column, row and nearness of each vertex, once the body has been rasterised. */
    final double[] projected;

    boolean isWhollyInFront = true;

    private final Matrix3d normalMap;
    private final boolean mirrored;

    Placed(Body body, int index, int firstTriangle, Camera camera) {
        this.body = body;
        this.index = index;
        this.firstTriangle = firstTriangle;
        Matrix4d toCamera = camera.view().mul(body.placement, new Matrix4d());
        normalMap = toCamera.normal(new Matrix3d());
        mirrored = toCamera.determinant3x3() < 0;
        positions = new double[body.mesh.positions.length];
        for (int i = 0; i < positions.length; i++) {
            positions[i] = body.mesh.positions[i];
        }
        transform(positions, toCamera);
        projected = new double[positions.length];
    }

    /** Maps x, y and z of each point in place. */
    static void transform(double[] points, Matrix4dc map) {
        Vector3d point = new Vector3d();
        for (int i = 0; i < points.length; i += 3) {
            map.transformPosition(point.set(points[i], points[i + 1], points[i + 2]));
            points[i] = point.x;
            points[i + 1] = point.y;
            points[i + 2] = point.z;
        }
    }

    /** Returns how far the body extends from the camera, along any axis. */
    double reach() {
        double reach = 0;
        for (double coordinate : positions) {
            if (Math.abs(coordinate) > reach) {
                reach = Math.abs(coordinate);
            }
        }
        return reach;
    }

    int triangles() {
        return body.mesh.triangles.length / 3;
    }

    /** Returns corner 0, 1 or 2 of one of its triangles, anticlockwise as seen from outside. */
    int vertex(int triangle, int corner) {
        return body.mesh.triangles[3 * triangle + (mirrored ? 2 - corner : corner)];
    }

    Vector3d position(int vertex) {
        return new Vector3d(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
    }

    /** Returns a vertex's unit normal, which is not finite where its triangles cancel. */
    Vector3d normal(int vertex) {
        float[] normals = body.mesh.normals;
        return new Vector3d(normals[3 * vertex], normals[3 * vertex + 1], normals[3 * vertex + 2])
                .mul(normalMap)
                .normalize();
    }
}
