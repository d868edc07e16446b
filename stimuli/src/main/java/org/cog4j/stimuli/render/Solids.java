package org.cog4j.stimuli.render;

import org.joml.Matrix3d;
import org.joml.Vector3d;

/** The vertices of the built-in meshes. */
final class Solids {
    private static final float[] CORNERS = {0, 1, 1, 1, 1, 0, 0, 0};
    private static final int[] HALVES = {0, 1, 2, 0, 2, 3};
    private static final double QUARTER = Math.PI / 2;

    private Solids() {}

    static Mesh square() {
        return squares(0, new Matrix3d());
    }

    static Mesh cube() {
        return squares(
                0.5,
                new Matrix3d(),
                new Matrix3d().rotateY(QUARTER),
                new Matrix3d().rotateY(2 * QUARTER),
                new Matrix3d().rotateY(-QUARTER),
                new Matrix3d().rotateX(QUARTER),
                new Matrix3d().rotateX(-QUARTER));
    }

    /** Makes a square at {@code z} for each of some turns about the origin. */
    private static Mesh squares(double z, Matrix3d... turns) {
        float[] positions = new float[12 * turns.length];
        float[] coordinates = new float[8 * turns.length];
        int[] triangles = new int[6 * turns.length];
        for (int face = 0; face < turns.length; face++) {
            for (int i = 0; i < 4; i++) {
                Vector3d corner = new Vector3d(CORNERS[2 * i] - 0.5, 0.5 - CORNERS[2 * i + 1], z).mul(turns[face]);
                for (int axis = 0; axis < 3; axis++) {
                    // Rounded, so that neighbouring faces meet exactly.
                    positions[12 * face + 3 * i + axis] = Math.round(2 * corner.get(axis)) / 2f;
                }
            }
            System.arraycopy(CORNERS, 0, coordinates, 8 * face, 8);
            for (int i = 0; i < 6; i++) {
                triangles[6 * face + i] = 4 * face + HALVES[i];
            }
        }
        return Mesh.of(positions, triangles).withTextureCoordinates(coordinates);
    }

    static Mesh sphere(int rings) {
        int sectors = 2 * rings;
        int vertices = (rings + 1) * (sectors + 1);
        float[] positions = new float[3 * vertices];
        float[] coordinates = new float[2 * vertices];
        for (int i = 0; i < vertices; i++) {
            int ring = i / (sectors + 1);
            int sector = i % (sectors + 1);
            double radius = ring == rings ? 0 : 0.5 * Math.sin(Math.PI * ring / rings);
            double longitude = 2 * Math.PI * (sector % sectors) / sectors;
            positions[3 * i] = (float) (-radius * Math.sin(longitude));
            positions[3 * i + 1] = (float) (0.5 * Math.cos(Math.PI * ring / rings));
            positions[3 * i + 2] = (float) (-radius * Math.cos(longitude));
            coordinates[2 * i] = (float) sector / sectors;
            coordinates[2 * i + 1] = (float) ring / rings;
        }
        int[] triangles = new int[6 * rings * sectors];
        for (int patch = 0; patch < rings * sectors; patch++) {
            int topLeft = patch + patch / sectors;
            int[] corners = {topLeft + sectors + 1, topLeft + sectors + 2, topLeft + 1, topLeft};
            for (int i = 0; i < 6; i++) {
                triangles[6 * patch + i] = corners[HALVES[i]];
            }
        }
        return Mesh.of(positions, triangles).withTextureCoordinates(coordinates);
    }
}
