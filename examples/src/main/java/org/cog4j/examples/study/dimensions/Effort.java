package org.cog4j.examples.study.dimensions;

import org.cog4j.examples.study.Scale;
import org.cog4j.models.interpretation.ActivationMaximiser;

/**
 * The sizes of a run.
 *
 * @param planted choices drawn from the known dimensions of THINGS, to recover them
 * @param network choices drawn from CLIP's features
 * @param epochs of the fits among the THINGS objects, or 0 for the trainers' own schedules
 * @param toys that the simulated observer judges
 * @param drawn pictures of other toys, which the autoencoder sees eight times at {@code side} pixels square
 */
record Effort(int planted, int network, int epochs, int toys, int drawn, int side, ActivationMaximiser maximiser) {
    static Effort of(Scale scale) {
        ActivationMaximiser usual = ActivationMaximiser.DEFAULT;
        return switch (scale) {
            case QUICK -> new Effort(2_000_000, 500_000, 20, 120, 4_000, 32, usual.withSamples(200, 1));
            case STANDARD -> new Effort(8_000_000, 2_000_000, 0, 300, 20_000, 64, usual);
            case PAPER -> new Effort(20_000_000, 20_000_000, 0, 300, 50_000, 64, ActivationMaximiser.PUBLISHED);
        };
    }
}
