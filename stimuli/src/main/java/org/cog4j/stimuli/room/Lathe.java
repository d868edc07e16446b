package org.cog4j.stimuli.room;

import org.cog4j.stimuli.render.Mesh;

/** Turns the objects' meshes. Each is 1 high and stands on the origin. */
final class Lathe {
    private static final int ROUND = 16;
    private static final int RINGS = 8;

    /** How many tiles of texture go around. */
    private static final float TILES = 1.5f;

    private Lathe() {}

    static Mesh turn(Shape shape) {
        return switch (shape) {
            case SPHERE -> turn(ROUND, semicircle());
            case BOX -> turn(4, capped(0.5, 0.5));
            case CYLINDER -> turn(ROUND, capped(0.45, 0.45));
            case CONE -> turn(ROUND, capped(0.2, 0.5));
            case PRISM -> turn(3, capped(0.5, 0.5));
        };
    }

    /** An outline lists radii and heights from the top down. A point given twice is a sharp edge. */
    private static double[][] capped(double top, double bottom) {
        return new double[][] {{0, 1}, {top, 1}, {top, 1}, {bottom, 0}};
    }

    private static double[][] semicircle() {
        double[][] outline = new double[RINGS + 1][];
        for (int ring = 0; ring <= RINGS; ring++) {
            double angle = Math.PI * ring / RINGS;
            outline[ring] = new double[] {StrictMath.sin(angle) / 2, (1 + StrictMath.cos(angle)) / 2};
        }
        return outline;
    }

    private static Mesh turn(int sides, double[][] outline) {
        int around = sides + 1;
        float[] positions = new float[3 * around * outline.length];
        float[] coordinates = new float[2 * around * outline.length];
        double down = 0;
        for (int ring = 0; ring < outline.length; ring++) {
            double[] above = outline[Math.max(0, ring - 1)];
            down += StrictMath.hypot(outline[ring][0] - above[0], outline[ring][1] - above[1]);
            for (int side = 0; side < around; side++) {
                int vertex = ring * around + side;
                double angle = 2 * Math.PI * (side % sides) / sides;
                positions[3 * vertex] = (float) (outline[ring][0] * StrictMath.sin(angle));
                positions[3 * vertex + 1] = (float) outline[ring][1];
                positions[3 * vertex + 2] = (float) (outline[ring][0] * StrictMath.cos(angle));
                coordinates[2 * vertex] = TILES * side / sides;
                coordinates[2 * vertex + 1] = (float) (TILES * down / Math.PI);
            }
        }
        int[] triangles = new int[6 * sides * (outline.length - 1)];
        for (int patch = 0; patch < triangles.length / 6; patch++) {
            int corner = patch + patch / sides;
            int[] halves = {corner, corner + around, corner + around + 1, corner, corner + around + 1, corner + 1};
            System.arraycopy(halves, 0, triangles, 6 * patch, 6);
        }
        return Mesh.of(positions, triangles).withTextureCoordinates(coordinates);
    }
}
