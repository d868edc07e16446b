package org.cog4j.core.backend;

/** Ways to fold an axis into one value. */
public enum Reduction {
    SUM,
    MAX
}
