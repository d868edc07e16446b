package org.cog4j.cli;

import java.io.PrintStream;
import java.time.Duration;
import java.util.function.LongSupplier;

/** Progress in a log file: a plain line now and then, and none for short work. */
final class ProgressLines implements ProgressDisplay {
    private static final long INTERVAL = Duration.ofSeconds(10).toNanos();

    private final PrintStream err;
    private final LongSupplier nanoTime;
    private long lastLine;
    private String announcedTask = "";

    ProgressLines(PrintStream err, LongSupplier nanoTime) {
        this.err = err;
        this.nanoTime = nanoTime;
        this.lastLine = nanoTime.getAsLong();
    }

    @Override
    public void update(String task, long done, long total) {
        long now = nanoTime.getAsLong();
        if (now - lastLine >= INTERVAL || (done == total && task.equals(announcedTask))) {
            err.println(task + ": " + done + " of " + total);
            lastLine = now;
            announcedTask = done == total ? "" : task;
        }
    }
}
