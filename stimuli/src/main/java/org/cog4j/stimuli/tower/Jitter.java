package org.cog4j.stimuli.tower;

/** The ways in which a block may differ from the one below. Each changes the physics, and so the ground truth. */
public enum Jitter {
    /** Shifted to the left or right only, as in the paper. */
    SIDEWAYS,
    /** Shifted as much in depth, which is harder to see. */
    DEPTH,
    /** Shifted both ways and turned by any angle, like blocks stacked by hand. */
    DEPTH_AND_TURN
}
