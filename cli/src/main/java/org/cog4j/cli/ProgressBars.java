package org.cog4j.cli;

import java.io.PrintStream;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** Progress on a terminal: a bar for each task. */
final class ProgressBars implements ProgressDisplay {
    private static final int WIDTH = 79;
    private static final int LONGEST_NAME = 36;

    private final PrintStream err;
    private @Nullable ProgressBar bar;
    private String task = "";

    ProgressBars(PrintStream err) {
        this.err = err;
    }

    @Override
    public void update(String task, long done, long total) {
        if (!task.equals(this.task)) {
            close();
            this.task = task;
        }
        if (bar == null && done != total) {
            bar = new ProgressBarBuilder()
                    .setTaskName(task.length() > LONGEST_NAME ? task.substring(0, LONGEST_NAME - 1) + "…" : task)
                    .setInitialMax(total)
                    .setStyle(ProgressBarStyle.UNICODE_BLOCK)
                    .setUpdateIntervalMillis(200)
                    .setConsumer(new DelegatingProgressBarConsumer(line -> err.print("\r" + line), WIDTH))
                    .build();
        }
        if (bar != null) {
            bar.maxHint(total).stepTo(done);
        }
        if (done == total) {
            close();
        }
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            err.println();
            bar = null;
        }
    }
}
