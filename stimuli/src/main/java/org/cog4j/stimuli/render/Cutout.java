package org.cog4j.stimuli.render;

import org.cog4j.core.image.Image;

/** A picture, with the share of each pixel that bodies cover. Immutable. */
public final class Cutout {
    private final Image image;
    private final float[] coverage;

    Cutout(Image image, float[] coverage) {
        this.image = image;
        this.coverage = coverage;
    }

    public Image image() {
        return image;
    }

    /** Returns each pixel's share, from 0 to 1, row by row. */
    public float[] coverage() {
        return coverage.clone();
    }
}
