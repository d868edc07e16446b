package org.cog4j.stimuli.render;

import org.cog4j.core.io.InvalidInputException;
import org.jspecify.annotations.Nullable;

/**
 * An immutable surface of triangles. A triangle is visible from the side where its corners run anticlockwise. Shading is
 * smooth across shared vertices, so a sharp edge needs separate vertices on each side.
 */
public final class Mesh {
    private static final Mesh SQUARE = Solids.square();
    private static final Mesh CUBE = Solids.cube();

    final float[] positions;
    final int[] triangles;
    final float[] normals;
    final float @Nullable [] textureCoordinates;
    final float @Nullable [] reflectances;

    private Mesh(
            float[] positions,
            int[] triangles,
            float[] normals,
            float @Nullable [] textureCoordinates,
            float @Nullable [] reflectances) {
        this.positions = positions;
        this.triangles = triangles;
        this.normals = normals;
        this.textureCoordinates = textureCoordinates;
        this.reflectances = reflectances;
    }

    /**
     * Copies a mesh. A vertex's normal is the mean of its triangles', weighted by area.
     *
     * @param positions x, y and z of each vertex
     * @param triangles three vertex numbers, from 0, for each triangle
     */
    public static Mesh of(float[] positions, int[] triangles) {
        int vertices = positions.length / 3;
        if (positions.length % 3 != 0 || triangles.length % 3 != 0) {
            throw new InvalidInputException("positions and triangles come in threes, but there are " + positions.length
                    + " and " + triangles.length + " numbers");
        }
        for (int i = 0; i < triangles.length; i++) {
            if (triangles[i] < 0 || triangles[i] >= vertices) {
                throw new InvalidInputException("triangle " + i / 3 + " uses vertex " + triangles[i]
                        + ", but the vertices are 0 to " + (vertices - 1));
            }
        }
        float[] own = perVertex("position", positions, 3, vertices);
        return new Mesh(own, triangles.clone(), normals(own, triangles), null, null);
    }

    /** Returns a square of side 1 around the origin, facing +z. A texture covers it once. */
    public static Mesh square() {
        return SQUARE;
    }

    /** Returns a cube of side 1 around the origin. A texture covers each face once. */
    public static Mesh cube() {
        return CUBE;
    }

    /** Returns a sphere of diameter 1 around the origin, in 2 to 1,000 rings. A texture wraps it as a map of the world. */
    public static Mesh sphere(int rings) {
        if (rings < 2 || rings > 1000) {
            throw new InvalidInputException("a sphere has 2 to 1000 rings, not " + rings);
        }
        Mesh faceted = Solids.sphere(rings);
        // The seam and the poles have separate vertices, which would otherwise show as creases.
        return new Mesh(faceted.positions, faceted.triangles, faceted.positions, faceted.textureCoordinates, null);
    }

    /** Places a texture: u and v for each vertex, from (0, 0) at its top left to (1, 1). It repeats beyond that. */
    public Mesh withTextureCoordinates(float[] coordinates) {
        float[] own = perVertex("texture coordinate", coordinates, 2, positions.length / 3);
        return new Mesh(positions, triangles, normals, own, reflectances);
    }

    /** Colours the vertices: for each, the shares of red, green and blue light that it reflects, without gamma. */
    public Mesh withReflectances(float[] rgb) {
        float[] own = perVertex("reflectance", rgb, 3, positions.length / 3);
        return new Mesh(positions, triangles, normals, textureCoordinates, own);
    }

    /** Moves the vertices but keeps their normals, so that the surface is shaded as before. */
    public Mesh withPositions(float[] moved) {
        float[] own = perVertex("position", moved, 3, positions.length / 3);
        return new Mesh(own, triangles, normals, textureCoordinates, reflectances);
    }

    private static float[] perVertex(String name, float[] values, int each, int vertices) {
        if (values.length != each * vertices) {
            throw new InvalidInputException(vertices + " vertices need " + each * vertices + " numbers for their "
                    + name + "s, not " + values.length);
        }
        for (int i = 0; i < values.length; i++) {
            if (!Float.isFinite(values[i])) {
                throw new InvalidInputException("the " + name + " of vertex " + i / each + " is " + values[i]);
            }
        }
        return values.clone();
    }

    private static float[] normals(float[] p, int[] triangles) {
        float[] normals = new float[p.length];
        for (int t = 0; t < triangles.length; t += 3) {
            int a = 3 * triangles[t];
            int b = 3 * triangles[t + 1];
            int c = 3 * triangles[t + 2];
            float x = (p[b + 1] - p[a + 1]) * (p[c + 2] - p[a + 2]) - (p[b + 2] - p[a + 2]) * (p[c + 1] - p[a + 1]);
            float y = (p[b + 2] - p[a + 2]) * (p[c] - p[a]) - (p[b] - p[a]) * (p[c + 2] - p[a + 2]);
            float z = (p[b] - p[a]) * (p[c + 1] - p[a + 1]) - (p[b + 1] - p[a + 1]) * (p[c] - p[a]);
            for (int corner = t; corner < t + 3; corner++) {
                int at = 3 * triangles[corner];
                normals[at] += x;
                normals[at + 1] += y;
                normals[at + 2] += z;
            }
        }
        return normals;
    }
}
