package org.cog4j.stimuli.morphable;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.cog4j.core.format.ArrayFile;
import org.cog4j.core.io.InvalidInputException;
import org.ejml.data.DMatrixSparseCSC;

/** Reads the parts of a model from named arrays, and checks that they fit together. */
final class ModelArrays {
    private final Path path;
    private final ArrayFile file;

    ModelArrays(Path path) {
        this.path = path;
        file = ArrayFile.read(path);
    }

    boolean has(String name) {
        return file.has(name);
    }

    DMatrixSparseCSC sparse(String name) {
        return file.sparse(name);
    }

    /**
     * @param basisName a matrix with one column for each component
     * @param deviation turns a value of the array {@code spreadName} into a standard deviation
     */
    Modes modes(String meanName, String basisName, String spreadName, DoubleUnaryOperator deviation) {
        float[] mean = finite(meanName);
        float[] basis = finite(basisName);
        float[] spread = finite(spreadName);
        if (mean.length == 0 || mean.length % 3 != 0) {
            throw fault(meanName, "has " + mean.length + " values, but needs three for each vertex");
        }
        if (!file.shape(basisName).equals(List.of(mean.length, spread.length))) {
            throw fault(
                    basisName,
                    "has the shape " + file.shape(basisName) + ", but '" + meanName + "' and '" + spreadName
                            + "' call for " + List.of(mean.length, spread.length));
        }
        List<float[]> modes = new ArrayList<>();
        for (int k = 0; k < spread.length; k++) {
            if (spread[k] < 0) {
                throw fault(spreadName, "holds the negative value " + spread[k]);
            }
            float scale = (float) deviation.applyAsDouble(spread[k]);
            float[] mode = new float[mean.length];
            for (int i = 0; i < mode.length; i++) {
                mode[i] = scale * basis[i * spread.length + k];
            }
            modes.add(mode);
        }
        return new Modes(mean, modes);
    }

    void requireSameVertices(String name, Modes colour, Modes shape) {
        if (colour.vertices() != shape.vertices()) {
            throw fault(name, "has " + colour.vertices() + " vertices, but the shape has " + shape.vertices());
        }
    }

    /** Reads a matrix of 3 × T or T × 3 vertex numbers, which count from {@code first}. */
    int[] triangles(String name, int first, Modes shape) {
        float[] numbers = finite(name);
        List<Integer> axes = file.shape(name);
        if (axes.size() != 2 || !axes.contains(3) || numbers.length == 0) {
            throw fault(name, "has the shape " + axes + ", but needs three vertices for each triangle");
        }
        int vertices = shape.vertices();
        int[] triangles = new int[numbers.length];
        for (int i = 0; i < triangles.length; i++) {
            float number = numbers[axes.get(0) == 3 ? i % 3 * axes.get(1) + i / 3 : i];
            triangles[i] = (int) number - first;
            if (number != (int) number || triangles[i] < 0 || triangles[i] >= vertices) {
                throw fault(
                        name,
                        "uses vertex "
                                + (number == (int) number ? Integer.toString((int) number) : Float.toString(number))
                                + ", but the vertices are " + first + " to " + (vertices - 1 + first));
            }
        }
        return triangles;
    }

    private float[] finite(String name) {
        float[] values = file.floats(name);
        for (float value : values) {
            if (!Float.isFinite(value)) {
                throw fault(name, "holds " + value);
            }
        }
        return values;
    }

    private InvalidInputException fault(String name, String problem) {
        return InvalidInputException.in(path, "'" + name + "' " + problem);
    }
}
