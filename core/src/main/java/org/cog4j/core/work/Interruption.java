package org.cog4j.core.work;

import java.util.concurrent.CancellationException;

/** How long work ends when its thread is interrupted. */
public final class Interruption {
    private Interruption() {}

    /**
     * Ends a piece of work, such as "the fit", if the thread is interrupted. The thread stays so.
     *
     * @throws CancellationException that names the work
     */
    public static void check(String work) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException(work + " was interrupted");
        }
    }
}
