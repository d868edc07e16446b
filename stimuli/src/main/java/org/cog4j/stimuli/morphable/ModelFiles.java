package org.cog4j.stimuli.morphable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.cog4j.core.io.InvalidInputException;
import org.joml.Vector3dc;

/** Reads a face model. */
final class ModelFiles {
    private ModelFiles() {}

    static FaceModel read(Path file) {
        ModelArrays arrays = new ModelArrays(file);
        Modes stored = arrays.modes("shape/model/mean", "shape/model/pcaBasis", "shape/model/pcaVariance", Math::sqrt);
        int[] triangles = arrays.triangles("shape/representer/cells", 0, stored);
        int[] points = landmarks(file.resolveSibling("landmarks68.txt"));
        Vector3dc tip = new Surface(stored.mean(), triangles).point(points[Landmarks.NOSE_TIP]);
        Modes shape = stored.mapped(1, -tip.x(), 4 - tip.y(), 131 - tip.z());
        Surface mean = new Surface(shape.mean(), triangles);
        Landmarks landmarks = new Landmarks(points, mean);
        return new FaceModel(
                String.valueOf(file.getFileName()),
                shape,
                Albedo.paint(mean, landmarks),
                MouthHole.closeMouth(triangles, mean, landmarks),
                landmarks);
    }

    private static int[] landmarks(Path file) {
        try {
            return Arrays.stream(Files.readString(file).strip().split("\\s+"))
                    .mapToInt(Integer::parseInt)
                    .toArray();
        } catch (IOException e) {
            throw InvalidInputException.in(file, e);
        }
    }
}
