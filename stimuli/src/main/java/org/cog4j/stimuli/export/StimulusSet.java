package org.cog4j.stimuli.export;

import java.util.List;
import java.util.Map;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.stimuli.render.Geometry;

/** What an {@link Export} needs of any kind of stimuli. Methods are called from several threads. */
public interface StimulusSet {
    /** The factor over which the trials of a two-choice task are balanced, and its levels: numbers or words. */
    record Condition(String name, List<?> levels) {}

    /** A stimulus's place in that task: whether the right answer is yes, and its level of the condition. */
    record Cell(boolean truth, Object level) {}

    /** Returns the pictures. Their labels become file names, which participants may see. */
    Images images();

    /** Returns the fields of a stimulus's line in the manifest, in order: numbers, booleans, text, and lists of those. */
    Map<String, Object> truth(int index);

    /** Returns the ground truth as a row of a table, with the same columns for every stimulus and without lists. */
    default Map<String, Object> row(int index) {
        return truth(index);
    }

    default Geometry geometry(int index) {
        throw new InvalidInputException("these stimuli have no depth, normals or object masks");
    }

    default Condition condition() {
        throw noTask();
    }

    default Cell cell(int index) {
        throw noTask();
    }

    private static InvalidInputException noTask() {
        return new InvalidInputException("these stimuli have no two-choice task, and so no trial lists");
    }
}
