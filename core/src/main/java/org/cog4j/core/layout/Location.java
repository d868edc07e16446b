package org.cog4j.core.layout;

/** A point as seen from a level camera. */
public record Location(double right, double forward, double up) {
    /** Returns the angle from straight ahead in degrees, positive to the right. */
    public double bearing() {
        return Math.toDegrees(Math.atan2(right, forward));
    }

    /** Returns the distance over the ground. */
    public double distance() {
        return Math.hypot(right, forward);
    }
}
