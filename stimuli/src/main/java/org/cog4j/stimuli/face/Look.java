package org.cog4j.stimuli.face;

/** How a face's surface is shown. These are the test images of the paper's three matching experiments. */
public enum Look {
    /** With its colours, and shaded. */
    TEXTURED,

    /** Plain grey and shaded, so that only its shape shows. */
    SCULPTURE,

    /** With its colours but unshaded, and warped: a pixel at radius R, of the half-width, shows radius R^1.35. */
    FISH_EYE
}
