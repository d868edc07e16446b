package org.cog4j.models.vision;

import java.nio.file.Path;

/** A network, and preprocessing at a size that it can take. */
record Loaded(Architecture network, Preprocessing preprocessing) {
    Loaded {
        network.requireSize(preprocessing.width, preprocessing.height);
    }

    static String howToState(Path file) {
        return "state its preprocessing, as in " + file + ":imagenet; the choices are " + Preprocessing.CHOICES;
    }
}
