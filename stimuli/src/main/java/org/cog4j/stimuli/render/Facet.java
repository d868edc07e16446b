package org.cog4j.stimuli.render;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One triangle as the camera sees it: it interpolates what is known at the corners, true to perspective. */
final class Facet {
    final Placed body;
    final Ramp nearness;

    /** The unit normal of the triangle's own plane. */
    final Vector3dc planeNormal;

    /** Whether the normal is the same all over. */
    final boolean isFlat;

    private final int[] vertices = new int[3];

    /** Each corner's share in a point, times the point's nearness. */
    private final Ramp[] shares = new Ramp[3];

    private final Vector3d[] normals = new Vector3d[3];

    Facet(Projection projection, Placed body, int triangle) {
        this.body = body;
        Vector3d[] corners = new Vector3d[3];
        for (int i = 0; i < 3; i++) {
            vertices[i] = body.vertex(triangle, i);
            corners[i] = body.position(vertices[i]);
        }
        Vector3d area = new Vector3d(corners[1]).sub(corners[0]).cross(new Vector3d(corners[2]).sub(corners[0]));
        double volume = area.dot(corners[0]);
        planeNormal = area.normalize();
        boolean flat = true;
        for (int i = 0; i < 3; i++) {
            shares[i] = projection.dotWithRays(new Vector3d(corners[(i + 1) % 3])
                    .cross(corners[(i + 2) % 3])
                    .div(volume));
            Vector3d normal = body.normal(vertices[i]);
            normals[i] = normal.isFinite() ? normal : area;
            flat &= normals[i].distanceSquared(area) < 1e-10;
        }
        isFlat = flat;
        nearness = ramp(1, 1, 1);
    }

    /** Interpolates one component of an attribute that has {@code components} numbers for each vertex. */
    Ramp ramp(float[] attribute, int components, int component) {
        return ramp(
                attribute[components * vertices[0] + component],
                attribute[components * vertices[1] + component],
                attribute[components * vertices[2] + component]);
    }

    /** Interpolates {@code direction · position + offset}. */
    Ramp ramp(Vector3dc direction, double offset) {
        return ramp(
                direction.dot(body.position(vertices[0])) + offset,
                direction.dot(body.position(vertices[1])) + offset,
                direction.dot(body.position(vertices[2])) + offset);
    }

    private Ramp ramp(double a, double b, double c) {
        return new Ramp(
                a * shares[0].perColumn() + b * shares[1].perColumn() + c * shares[2].perColumn(),
                a * shares[0].perRow() + b * shares[1].perRow() + c * shares[2].perRow(),
                a * shares[0].atOrigin() + b * shares[1].atOrigin() + c * shares[2].atOrigin());
    }

    /** Writes the unit normal at a place in the image. */
    Vector3d normal(double x, double y, Vector3d target) {
        target.zero();
        for (int i = 0; i < 3; i++) {
            target.fma(shares[i].at(x, y), normals[i]);
        }
        return target.normalize();
    }
}
