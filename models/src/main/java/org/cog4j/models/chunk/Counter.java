package org.cog4j.models.chunk;

import org.cog4j.core.work.Progress;

/** Reports the progress of work that is spread over threads. */
final class Counter {
    private final Progress progress;
    private final String task;
    private final long total;
    private long done;

    Counter(Progress progress, String task, long total) {
        this.progress = progress;
        this.task = task;
        this.total = total;
        progress.update(task, 0, total);
    }

    synchronized void count() {
        progress.update(task, ++done, total);
    }
}
