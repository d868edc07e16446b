package org.cog4j.stimuli.morphable;

/** How much each place belongs to a part of the head. It is the same on both sides: x is the distance from the midline. */
interface Region {
    double at(double x, double y, double z);
}
