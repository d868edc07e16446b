package org.cog4j.cli;

import java.io.PrintStream;
import org.cog4j.core.work.Progress;

/** Progress as a person sees it. Closing it ends an unfinished line, so that a message can follow. */
interface ProgressDisplay extends Progress, AutoCloseable {
    static ProgressDisplay on(PrintStream err) {
        // Java cannot tell whether standard error is a terminal, so the launcher says.
        return Boolean.getBoolean("cog4j.terminal") ? new ProgressBars(err) : new ProgressLines(err, System::nanoTime);
    }

    @Override
    default void close() {}
}
