package org.cog4j.examples.study.objects;

import org.cog4j.examples.study.Scale;
import org.cog4j.models.opple.OppleDesign;
import org.cog4j.models.slots.SlotMethod;

/**
 * The sizes of one run.
 *
 * @param briefSteps the second stage's steps for each variant that lacks a part
 * @param smallSteps those of the scaffold alone, in its smaller rooms
 * @param plainSteps a rival's steps on plain scenes
 * @param tests the number of new scenes on which models are scored
 */
record Effort(
        OppleDesign design,
        int firstSteps,
        int secondSteps,
        int briefSteps,
        int smallSteps,
        int plainSteps,
        int rivalSide,
        int tests) {
    static Effort of(Scale scale) {
        return switch (scale) {
            case QUICK -> new Effort(OppleDesign.STANDARD, 300, 20, 5, 200, 200, 32, 100);
            case STANDARD -> new Effort(OppleDesign.STANDARD, 6000, 3000, 500, 6000, 5000, 32, 1000);
            case PAPER -> new Effort(OppleDesign.PAPER, 45_000, 900_000, 45_000, 6000, 45_000, 128, 1000);
        };
    }

    /** Returns the steps of the variant that has no scaffold. */
    int unaidedSteps() {
        return 3 * briefSteps;
    }

    /** Returns the steps that take a rival as long as OPPLE's take, from their costs as measured at the standard size. */
    int steps(SlotMethod rival) {
        double asFirstSteps = firstSteps + 2.0 * secondSteps;
        return (int) (asFirstSteps * (rival == SlotMethod.MONET ? 1.1 : 2.2));
    }
}
