package org.cog4j.models.opple;

/** A part of {@link Opple} that can be left out, to see what it adds. */
public enum Part {
    /** Motion found by aligning each slot's pixels, which is not in the paper. Without it there is no first stage. */
    SCAFFOLD,
    /** Motion from the locations and poses of slots matched by their codes. The consistency losses go with it. */
    MATCHING,
    /** The objects' rotation. Without it they are taken to slide only. */
    SPIN,
    /** The network that fills in what warping leaves uncovered. Without it the present frame does, blurred. */
    IMAGINATION,
    /** The losses of location, pose and spread. */
    CONSISTENCY
}
