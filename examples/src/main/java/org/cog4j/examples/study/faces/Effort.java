package org.cog4j.examples.study.faces;

import org.cog4j.examples.study.Scale;

/**
 * The sizes of one run.
 *
 * @param rivalSteps those of each of the four networks that are compared on equal terms
 * @param tests the number of new faces on which each stage is scored
 * @param refined how many of those are also refined
 */
record Effort(int side, int channels, int steps, int rivalSteps, int tests, int refined, int bootstrap) {
    static Effort of(Scale scale) {
        return switch (scale) {
            case QUICK -> new Effort(64, 16, 625, 62, 100, 5, 200);
            case STANDARD -> new Effort(96, 32, 21_875, 1562, 1000, 20, 1000);
            case PAPER -> new Effort(224, 96, 234_375, 234_375, 1000, 100, 10_000);
        };
    }
}
