package org.cog4j.stimuli.room;

/** The form of an object. Each fits an upright cylinder that is as high as it is wide. */
public enum Shape {
    SPHERE,
    BOX,
    CYLINDER,
    /** With its tip cut off. */
    CONE,
    /** With three sides. */
    PRISM
}
