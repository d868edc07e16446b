package org.cog4j.stimuli.morphable;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** Assembles the built-in model from its left half, when it is first asked for. */
final class BuiltIn {
    static final FaceModel MODEL = new BuiltIn().assemble();

    private final List<Vector3d> vertices = new ArrayList<>();
    private final IntStream.Builder corners = IntStream.builder();

    private FaceModel assemble() {
        addBothSides(Skin.grid(), false);
        addBothSides(Ear.grid(), true);
        float[] positions = new float[3 * vertices.size()];
        for (int i = 0; i < positions.length; i++) {
            positions[i] = (float) vertices.get(i / 3).get(i % 3);
        }
        int[] triangles = corners.build().toArray();
        Surface sculpted = new Surface(positions, triangles);
        int[] points = LandmarkLayout.on(sculpted, y -> y);
        Modes shape = Frame.placed(new Modes(positions, Traits.modes(sculpted)), 1, points[Landmarks.NOSE_TIP]);
        Surface mean = new Surface(shape.mean(), triangles);
        Landmarks landmarks = new Landmarks(points, mean);
        return new FaceModel("built-in", shape, Albedo.paint(mean, landmarks), triangles, landmarks);
    }

    /** Adds a grid and its mirror image, which share the vertices on the midline. Rows may be closed rings. */
    private void addBothSides(Vector3d[][] grid, boolean rings) {
        int columns = grid[0].length;
        int[][] left = new int[grid.length][columns];
        int[][] right = new int[grid.length][columns];
        for (int row = 0; row < grid.length; row++) {
            for (int column = 0; column < columns; column++) {
                Vector3d p = grid[row][column];
                left[row][column] = add(p);
                right[row][column] = p.x == 0 ? left[row][column] : add(new Vector3d(-p.x, p.y, p.z));
            }
        }
        for (int row = 0; row + 1 < grid.length; row++) {
            for (int column = 0; column < (rings ? columns : columns - 1); column++) {
                int next = (column + 1) % columns;
                addQuad(left[row][column], left[row][next], left[row + 1][next], left[row + 1][column]);
                addQuad(right[row][column], right[row + 1][column], right[row + 1][next], right[row][next]);
            }
        }
    }

    private int add(Vector3d vertex) {
        vertices.add(vertex);
        return vertices.size() - 1;
    }

    /** Cuts from a to c, unless the other diagonal is clearly shorter and so follows a crease more closely. */
    private void addQuad(int a, int b, int c, int d) {
        if (vertices.get(a).distance(vertices.get(c)) <= 1.05 * vertices.get(b).distance(vertices.get(d))) {
            corners.add(a).add(b).add(c).add(a).add(c).add(d);
        } else {
            corners.add(a).add(b).add(d).add(b).add(c).add(d);
        }
    }
}
