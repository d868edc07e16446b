package org.cog4j.examples.study.objects;

import java.util.List;
import java.util.Locale;
import org.cog4j.core.layout.Segmentation;
import org.cog4j.metrics.layout.MaskScore;

/**
 * A way to segment, and what it made of the test scenes.
 *
 * @param seconds of training; NaN if there was none, or it was resumed
 */
record Contender(String name, List<Segmentation> masks, MaskScore score, double seconds) {
    static Contender of(String name, List<Segmentation> masks, TestSet tests, double seconds) {
        return new Contender(name, masks, tests.score(masks), seconds);
    }

    /** Returns the name as it appears in figures and files. */
    String key() {
        return name.toLowerCase(Locale.ROOT).replace(' ', '_');
    }
}
