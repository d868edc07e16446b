package org.cog4j.stimuli.face;

import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** Gives each setting of a picture its usual value or, in a varied picture, a random one. */
record Variation(@Nullable UniformRandomProvider random) {
    double of(double usual, double least, double most) {
        return random == null ? usual : random.nextDouble(least, most);
    }

    double around(double usual, double spread) {
        return of(usual, usual - spread, usual + spread);
    }

    /** As {@link #of}, but a varied picture also keeps the usual value, except by this chance. */
    double sometimes(double chance, double usual, double least, double most) {
        return of(1, 0, 1) < chance ? of(usual, least, most) : usual;
    }

    boolean isOn() {
        return random != null;
    }
}
