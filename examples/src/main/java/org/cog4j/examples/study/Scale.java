package org.cog4j.examples.study;

/** How much work a study does. The times are for two cores. */
public enum Scale {
    /** A preview, in about a minute. */
    QUICK,
    /** Enough to reproduce the findings, in at most about an hour. */
    STANDARD,
    /** The published sizes. */
    PAPER
}
