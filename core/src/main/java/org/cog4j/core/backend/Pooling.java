package org.cog4j.core.backend;

/** Ways to fold a window into one value. */
public enum Pooling {
    /** The largest value, ignoring padding. The gradient goes to the first largest, row by row. */
    MAX,
    /** The mean, counting padding as zeros. */
    AVERAGE
}
