package org.cog4j.examples.study.faces;

import org.cog4j.core.data.Rdms;
import org.cog4j.core.image.Images;

/** A user's own dissimilarities, one for each area or animal, and the pictures that were shown, matched by label. */
public record Recordings(Rdms rdms, Images images) {
    public Recordings {
        rdms = rdms.alignTo(images.labels(), "the images");
    }
}
