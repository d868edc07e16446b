package org.cog4j.stimuli.morphable;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.cog4j.core.io.InvalidInputException;

/** Tells the kinds of stored model apart, and reads those that are one file. */
final class ModelFiles {
    private ModelFiles() {}

    static FaceModel read(Path source) {
        if (Files.notExists(source)) {
            throw InvalidInputException.in(source, "no such file or folder");
        }
        return stored(source).complete(source);
    }

    private static StoredModel stored(Path source) {
        String name = source.toString().toLowerCase(Locale.ROOT);
        if (Files.isDirectory(source)) {
            return FaceKit.read(source);
        }
        if (name.endsWith(".h5") || name.endsWith(".hdf5")) {
            return statismo(source);
        }
        if (name.endsWith(".mat")) {
            return basel2009(source);
        }
        throw InvalidInputException.in(
                source, "a face model is a Statismo .h5 file, Basel 2009's .mat file or an ICT-FaceKit folder");
    }

    /** Basel 2017 and 2019 are of this kind. Their expressions are left out, so faces are neutral. */
    private static StoredModel statismo(Path file) {
        ModelArrays arrays = new ModelArrays(file);
        Modes shape = statismo(arrays, "shape");
        Modes colour = arrays.has("color") ? statismo(arrays, "color") : null;
        if (colour != null) {
            arrays.requireSameVertices("color/model/mean", colour, shape);
        }
        int[] triangles = arrays.triangles("shape/representer/cells", 0, shape);
        return new StoredModel(
                shape, triangles, colour == null ? null : toOne(colour), LandmarkFile.beside(file, shape.vertices()));
    }

    private static Modes statismo(ModelArrays arrays, String group) {
        return arrays.modes(group + "/model/mean", group + "/model/pcaBasis", group + "/model/pcaVariance", Math::sqrt);
    }

    private static StoredModel basel2009(Path file) {
        ModelArrays arrays = new ModelArrays(file);
        Modes shape = arrays.modes("shapeMU", "shapePC", "shapeEV", deviation -> deviation);
        Modes colour = arrays.modes("texMU", "texPC", "texEV", deviation -> deviation);
        arrays.requireSameVertices("texMU", colour, shape);
        int[] triangles = arrays.triangles("tl", 1, shape);
        Blending blending = arrays.has("segMM") || arrays.has("segMB")
                ? Blending.of(file, arrays.sparse("segMM"), arrays.sparse("segMB"), shape)
                : null;
        if (blending != null) {
            shape = blending.regional(shape);
            colour = blending.regional(colour);
        }
        return new StoredModel(shape, triangles, toOne(colour), LandmarkFile.beside(file, shape.vertices()));
    }

    /** Colours run to 1 or to 255, and no face is so dark that the two could be confused. */
    private static Modes toOne(Modes colour) {
        for (float value : colour.mean()) {
            if (value > 2) {
                return colour.mapped(1 / 255.0, 0, 0, 0);
            }
        }
        return colour;
    }
}
