package org.cog4j.core.backend;

/** Announces a backend through {@link java.util.ServiceLoader}. Constructing one must load no native code. */
public interface BackendProvider {
    /** Returns the name that {@code --backend} takes. */
    String name();

    /** Says, cheaply, whether the backend may have a GPU. Only such a backend is tried as the default. */
    boolean mayHaveGpu();

    /**
     * Starts the backend.
     *
     * @throws org.cog4j.core.io.InvalidInputException saying what to do, if it cannot run on this machine
     */
    Backend open();
}
