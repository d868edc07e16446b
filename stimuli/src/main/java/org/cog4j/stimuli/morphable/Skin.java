package org.cog4j.stimuli.morphable;

import static org.cog4j.stimuli.morphable.Curve.mix;
import static org.cog4j.stimuli.morphable.Curve.step;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.joml.Vector3d;

/**
 * Lays a grid over the left half of the built-in head, from the neck up and from the front to the back. A vertex is
 * where a ray from the axis leaves the skull, moved forward by the features.
 */
final class Skin {
    /** The rows' levels, which are their heights on the face. Each run is a level and the number of steps to the next. */
    private static final double[] ROWS = runs(
            -148, 3, -112, 12, -62, 5, -46, 2, -42, 5, -33.8, 1, -32.8, 1, -31.8, 4, -25, 5, -16, 18, 6, 7, 24, 4, 30.5,
            1, 31.2, 6, 38.8, 1, 39.5, 7, 47, 8, 65, 4, 82, 8, 150);

    /** The columns' angles from straight ahead, in degrees. */
    private static final double[] COLUMNS = runs(0, 14, 13, 18, 32, 4, 42, 5, 64, 6, 108, 4, 180);

    /** The levels of the rows that bend along the lips and the lids, and of the straight rows around them. */
    private static final double[] GUIDES = {-56, -42, -32.8, -25, -14, 18, 30.5, 39.5, 58};

    private static final Vector3d FORWARD = new Vector3d(0, 0, 1);
    private static final int RELAXATIONS = 24;

    private Skin() {}

    private static double[] runs(double... runs) {
        DoubleStream.Builder values = DoubleStream.builder();
        for (int i = 0; i + 2 < runs.length; i += 2) {
            for (int k = 0; k < runs[i + 1]; k++) {
                values.add(mix(runs[i], runs[i + 2], k / runs[i + 1]));
            }
        }
        return values.add(runs[runs.length - 1]).build().toArray();
    }

    static Vector3d[][] grid() {
        Vector3d[][] grid = new Vector3d[ROWS.length][COLUMNS.length];
        for (int row = 0; row < ROWS.length; row++) {
            for (int column = 0; column < COLUMNS.length; column++) {
                Vector3d p = onSkull(ROWS[row], COLUMNS[column]);
                double level = p.z > Skull.AXIS ? bent(ROWS[row], p.x) : ROWS[row];
                p = level == ROWS[row] ? p : onSkull(level, COLUMNS[column]);
                p.z = mix(p.z, withFeatures(p.x, p.y, p.z), step(35, 70, p.z));
                grid[row][column] = p;
            }
        }
        addNose(grid);
        return grid;
    }

    /** Rays are level through the face. They fan upwards over the crown, and downwards under the chin. */
    private static Vector3d onSkull(double level, double column) {
        double azimuth = Math.toRadians(column);
        double height = Math.max(-56, Math.min(level, 70));
        double elevation = Math.toRadians(
                level > 70
                        ? (level - 70) * 1.124 * mix(0.5, 1, step(70, 130, level))
                        : 0.62 * Math.max(level - height, -56) * step(170, 30, column));
        Vector3d origin = new Vector3d(
                0,
                height
                        + 1.1 * Math.min(0, level + 112)
                        + 0.75 * step(30, 170, column) * Math.max(-56, Math.min(0, level + 56)),
                Skull.AXIS);
        Vector3d direction = new Vector3d(FORWARD).rotateX(-elevation).rotateY(azimuth);
        Vector3d p = Skull.HEAD.exit(origin, direction, 128);
        p.x = column == 180 ? 0 : p.x;
        return p;
    }

    /** Rows follow the lips and the lids, whose edges would be ragged if they crossed the grid. */
    private static double bent(double level, double x) {
        int above = -Arrays.binarySearch(GUIDES, Math.nextUp(level)) - 1;
        if (above == 0 || above == GUIDES.length) {
            return level;
        }
        double mouth = 0.93 * step(Lips.CORNER + 16, Lips.CORNER - 1, x) + 0.07 * step(Lips.CORNER, Lips.CORNER - 4, x);
        double eye = 0.9 * step(Eye.INNER - 12, Eye.INNER, x) * step(Eye.OUTER + 16, Eye.OUTER, x)
                + 0.1 * step(Eye.INNER, Eye.INNER + 3, x) * step(Eye.OUTER, Eye.OUTER - 3, x);
        double[] heights = GUIDES.clone();
        heights[1] = mix(heights[1], Lips.BOTTOM.at(x), mouth);
        heights[2] = Lips.GAP.at(x);
        heights[3] = mix(heights[3], Lips.TOP.at(x), mouth);
        heights[6] = mix(heights[6], Eye.LOWER.at(x), eye);
        heights[7] = mix(heights[7], Eye.UPPER.at(x), eye);
        return mix(
                heights[above - 1], heights[above], (level - GUIDES[above - 1]) / (GUIDES[above] - GUIDES[above - 1]));
    }

    private static double withFeatures(double x, double y, double skull) {
        return Eye.depth(x, y, skull + Skull.relief(x, y)) + Lips.relief(x, y);
    }

    private static void addNose(Vector3d[][] grid) {
        Solid nosed = Nose.on((x, y, z) -> z - withFeatures(x, y, Skull.front(x, y)));
        for (Vector3d[] row : grid) {
            for (Vector3d p : row) {
                if (p.z > 80 && Nose.isNear(p.x, p.y)) {
                    p.set(nosed.exit(new Vector3d(p.x, p.y, 76), FORWARD, 64));
                }
            }
        }
        for (int pass = 0; pass < RELAXATIONS; pass++) {
            relax(grid, nosed);
        }
        Arrays.stream(grid).flatMap(Arrays::stream).forEach(Nose::hollowNostril);
    }

    /** Slides each vertex of the nose along the surface, towards the middle of its neighbours. */
    private static void relax(Vector3d[][] grid, Solid surface) {
        for (int row = 1; row + 1 < grid.length; row++) {
            for (int column = 0; column + 1 < COLUMNS.length; column++) {
                Vector3d p = grid[row][column];
                double looseness = p.z > 80 ? Nose.looseness(p.x, p.y) : 0;
                if (looseness > 0) {
                    Vector3d middle = new Vector3d(grid[row - 1][column])
                            .add(grid[row + 1][column])
                            .add(grid[row][Math.abs(column - 1)])
                            .add(grid[row][column + 1])
                            .div(4);
                    surface.attract(p.lerp(middle, 0.6 * looseness));
                    p.x = column == 0 ? 0 : p.x;
                }
            }
        }
    }
}
