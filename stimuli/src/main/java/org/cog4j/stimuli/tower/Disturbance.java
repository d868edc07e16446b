package org.cog4j.stimuli.tower;

import java.util.Arrays;
import org.cog4j.core.io.InvalidInputException;

/** What a tower might undergo, or be mistaken by: its blocks shifted, and gravity tilted. Immutable. */
public final class Disturbance {
    static final Disturbance NONE = new Disturbance(new double[Tower.MAX_SIZE], new double[Tower.MAX_SIZE], 0, 0);

    final double[] right;
    final double[] back;

    /** The tangents of the tilts. */
    final double leanRight;

    final double leanBack;

    private Disturbance(double[] right, double[] back, double leanRight, double leanBack) {
        this.right = right;
        this.back = back;
        this.leanRight = leanRight;
        this.leanBack = leanBack;
    }

    /** Shifts blocks to the right and to the back, bottom first, in units of their side. Further blocks stay. */
    public static Disturbance shifting(double[] right, double[] back) {
        if (!Double.isFinite(Arrays.stream(right).sum() + Arrays.stream(back).sum())) {
            throw new InvalidInputException("the shifts of blocks must be finite");
        }
        return new Disturbance(Arrays.copyOf(right, Tower.MAX_SIZE), Arrays.copyOf(back, Tower.MAX_SIZE), 0, 0);
    }

    /** Also tilts gravity, so that it pulls to the right and to the back, by less than 90° each. */
    public Disturbance tilting(double degreesRight, double degreesBack) {
        if (!(Math.abs(degreesRight) < 90 && Math.abs(degreesBack) < 90)) {
            throw new InvalidInputException(
                    "a tilt must be between -90 and 90 degrees, not " + degreesRight + " and " + degreesBack);
        }
        return new Disturbance(
                right, back, Math.tan(Math.toRadians(degreesRight)), Math.tan(Math.toRadians(degreesBack)));
    }
}
