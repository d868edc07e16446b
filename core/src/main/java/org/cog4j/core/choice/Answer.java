package org.cog4j.core.choice;

/** One of the two choices, or neither: a response that was not given, or a true answer that is not known. */
public enum Answer {
    NO,
    YES,
    NONE;

    public static Answer of(boolean yes) {
        return yes ? YES : NO;
    }
}
