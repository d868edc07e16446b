package org.cog4j.core.layout;

import java.util.List;
import org.cog4j.core.io.InvalidInputException;

/**
 * What is where in one picture.
 *
 * @param masks 0 for the background, and <i>k</i> for the object at {@code locations.get(k - 1)}
 * @param locations of every object, even one that no pixel shows
 */
public record Layout(Segmentation masks, DepthMap depth, List<Location> locations) {
    public Layout {
        locations = List.copyOf(locations);
        if (masks.width() != depth.width() || masks.height() != depth.height()) {
            throw new InvalidInputException("the masks have " + masks.width() + " × " + masks.height()
                    + " pixels, but the depth map " + depth.width() + " × " + depth.height());
        }
        for (int segment : masks.toArray()) {
            if (segment > locations.size()) {
                throw new InvalidInputException(
                        "the masks show object " + segment + ", but there are " + locations.size() + " locations");
            }
        }
    }
}
