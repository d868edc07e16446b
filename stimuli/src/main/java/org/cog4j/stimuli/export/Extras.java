package org.cog4j.stimuli.export;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cog4j.core.format.Npy;
import org.cog4j.stimuli.render.Geometry;

/** What a kind of stimuli adds to the pictures and the ground truth that every export has. */
interface Extras {
    String DEPTH = "depth";
    String NORMALS = "normals";
    String OBJECTS = "objects";
    String DESIGN = "design";
    String FRAMES = "frames.csv";

    /** A set's own extras; or else its geometry, if that is wanted. */
    static Extras of(StimulusSet set, boolean geometry) {
        return set instanceof Extras own ? own : geometry ? new GeometryArrays(set) : List::of;
    }

    List<String> folders();

    /** Names the files at the top of the export. */
    default List<String> files() {
        return List.of();
    }

    /** Returns a stimulus's arrays, by folder. */
    default Map<String, Npy> arrays(int index) {
        return Map.of();
    }

    /** Writes what belongs to no single stimulus. */
    default void writeShared(Path root, List<String> imageFiles) {}

    /** Returns the trial lists, if they are not those of a two-choice task. */
    default Optional<ParticipantFiles> lists(TrialDesign design) {
        return Optional.empty();
    }

    /** What the renderer knows of each pixel. */
    record GeometryArrays(StimulusSet set) implements Extras {
        @Override
        public List<String> folders() {
            return List.of(DEPTH, NORMALS, OBJECTS);
        }

        @Override
        public Map<String, Npy> arrays(int index) {
            Geometry geometry = set.geometry(index);
            return Map.of(
                    DEPTH, Npy.of(geometry.depths(), geometry.height(), geometry.width()),
                    NORMALS, Npy.of(geometry.normals(), geometry.height(), geometry.width(), 3),
                    OBJECTS, Npy.of(geometry.bodies(), geometry.height(), geometry.width()));
        }
    }
}
