package org.cog4j.examples.study.chunks;

import org.cog4j.examples.study.Scale;

/**
 * The sizes of a run.
 *
 * @param fewer the participants at each point of a learning curve, and at each setting
 */
record Effort(int participants, int fewer, int randomInventories) {
    static Effort of(Scale scale) {
        return switch (scale) {
            case QUICK -> new Effort(4, 2, 10);
            case STANDARD -> new Effort(20, 6, 100);
            case PAPER -> new Effort(32, 20, 300);
        };
    }
}
