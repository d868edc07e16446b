package org.cog4j.stimuli.render;

import java.util.Objects;
import org.joml.Vector3d;

/** The truth behind a picture: what lies at the centre of each pixel. Pixels count from the top left. Immutable. */
public final class Geometry {
    /** The {@link #body} of a pixel that shows the background. */
    public static final int BACKGROUND = -1;

    private final int width;
    private final int height;
    private final int[] bodies;
    private final float[] depths;
    private final float[] normals;

    Geometry(Projection projection) {
        width = projection.width;
        height = projection.height;
        bodies = new int[width * height];
        normals = new float[3 * width * height];
        Raster raster = projection.rasterize(Samples.CENTRE);
        depths = raster.nearnessAtCentres();
        Facet[] facets = new Facet[projection.triangles + 1];
        Vector3d normal = new Vector3d();
        for (int i = 0; i < bodies.length; i++) {
            int triangle = raster.owners[i];
            depths[i] = 1 / depths[i];
            if (triangle == Raster.NOTHING) {
                bodies[i] = BACKGROUND;
                continue;
            }
            if (facets[triangle] == null) {
                facets[triangle] = projection.facet(triangle);
            }
            int row = i / width;
            facets[triangle].normal(i % width + 0.5, row + 0.5, normal);
            bodies[i] = facets[triangle].body.index;
            normals[3 * i] = (float) normal.x;
            normals[3 * i + 1] = (float) normal.y;
            normals[3 * i + 2] = (float) normal.z;
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Returns the place in {@link Scene#bodies()} of the body that a pixel shows, or {@link #BACKGROUND}. */
    public int body(int x, int y) {
        return bodies[index(x, y)];
    }

    /** Returns the distance along the camera's axis, which is infinite for the background. */
    public float depth(int x, int y) {
        return depths[index(x, y)];
    }

    /** Returns the unit normal in the {@link Camera}'s coordinates, which is zero for the background. */
    public Vector3d normal(int x, int y) {
        int at = 3 * index(x, y);
        return new Vector3d(normals[at], normals[at + 1], normals[at + 2]);
    }

    /** Returns the object mask: every pixel's {@link #body}, row by row. */
    public int[] bodies() {
        return bodies.clone();
    }

    /** Returns every pixel's {@link #depth}, row by row. */
    public float[] depths() {
        return depths.clone();
    }

    /** Returns x, y and z of every pixel's {@link #normal}, row by row. */
    public float[] normals() {
        return normals.clone();
    }

    private int index(int x, int y) {
        return Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width);
    }
}
