package org.cog4j.core.clip;

import org.cog4j.core.io.InvalidInputException;

/**
 * How a level camera moves from one frame to the next: a step, measured as it faces in the earlier frame, and then a turn.
 *
 * @param right the step to the right, in the unit in which depth is wanted
 * @param forward the step ahead
 * @param turn in degrees, to the left
 */
public record SelfMotion(double right, double forward, double turn) {
    public SelfMotion {
        if (!(Double.isFinite(right) && Double.isFinite(forward) && Double.isFinite(turn))) {
            throw new InvalidInputException(
                    "a camera's motion must be finite, not " + right + ", " + forward + " and " + turn);
        }
    }

    /** Returns the motion that leads back. */
    public SelfMotion reversed() {
        double cos = StrictMath.cos(Math.toRadians(turn));
        double sin = StrictMath.sin(Math.toRadians(turn));
        return new SelfMotion(-cos * right - sin * forward, sin * right - cos * forward, -turn);
    }

    /** Returns the motion as a mirror shows it. */
    public SelfMotion mirrored() {
        return new SelfMotion(-right, forward, -turn);
    }
}
