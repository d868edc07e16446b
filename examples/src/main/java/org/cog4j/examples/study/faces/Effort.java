package org.cog4j.examples.study.faces;

import org.cog4j.examples.study.Scale;

/**
 * The sizes of one run.
 *
 * @param rivalPresentations what each of the four networks that are compared on equal terms learns from
 * @param tests the number of new faces on which each stage is scored
 * @param refined how many of those are also refined
 */
record Effort(
        int side, int channels, int presentations, int rivalPresentations, int tests, int refined, int bootstrap) {
    static Effort of(Scale scale) {
        return switch (scale) {
            case QUICK -> new Effort(64, 16, 40_000, 4_000, 100, 5, 200);
            case STANDARD -> new Effort(96, 32, 1_400_000, 100_000, 1000, 20, 1000);
            case PAPER -> new Effort(224, 96, 15_000_000, 15_000_000, 1000, 100, 10_000);
        };
    }
}
