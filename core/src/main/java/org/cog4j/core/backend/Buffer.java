package org.cog4j.core.backend;

/** A backend's own memory for a fixed number of floats, which may not be on the host. */
public interface Buffer {
    int size();
}
