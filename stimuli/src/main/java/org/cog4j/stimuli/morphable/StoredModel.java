package org.cog4j.stimuli.morphable;

import java.nio.file.Path;
import org.cog4j.core.io.InvalidInputException;
import org.jspecify.annotations.Nullable;

/** A model as its files have it: in any unit, place and winding, and perhaps without colours or landmarks. */
final class StoredModel {
    private final Modes shape;
    private final int[] triangles;
    private final @Nullable Modes colour;
    private final @Nullable LandmarkFile listed;

    StoredModel(Modes shape, int[] triangles, @Nullable Modes colour, @Nullable LandmarkFile listed) {
        this.shape = shape;
        this.triangles = triangles;
        this.colour = colour;
        this.listed = listed;
    }

    FaceModel complete(Path source) {
        double scale = Frame.millimetresPerUnit(shape);
        if (!Double.isFinite(scale)) {
            throw InvalidInputException.in(source, "the mean shape has no width");
        }
        int noseTip = listed == null ? Frame.noseTip(shape) : listed.points()[Landmarks.NOSE_TIP];
        Modes placed = Frame.placed(shape, scale, noseTip);
        int[] outwards = Frame.anticlockwise(placed.mean(), triangles);
        Surface mean = new Surface(placed.mean(), outwards);
        Landmarks landmarks =
                new Landmarks(listed == null ? LandmarkLayout.find(mean, noseTip) : listed.on(mean), mean);
        String name = String.valueOf(source.toAbsolutePath().normalize().getFileName());
        if (colour != null) {
            return new FaceModel(name, placed, new Colouring(colour, false), outwards, landmarks);
        }
        int[] closed = MouthHole.closeMouth(outwards, mean, landmarks);
        return new FaceModel(name, placed, Albedo.paint(mean, landmarks), closed, landmarks);
    }
}
