package org.cog4j.metrics.behaviour;

/** A 95% interval. */
public record Interval(double lower, double upper) {
    static final double ALPHA = 0.05;
}
