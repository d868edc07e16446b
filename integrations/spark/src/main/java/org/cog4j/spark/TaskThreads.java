package org.cog4j.spark;

import java.util.concurrent.Callable;
import org.apache.spark.TaskContext;
import org.cog4j.core.work.Parallel;

/** Holds cog4j to the cores that Spark gave the running tasks, where it would take all of the machine's. */
final class TaskThreads {
    private static int tasks;

    /** The threads beside each task's own. All tasks of a process share them. */
    private static int helpers;

    /** Put back after the last task, because in local mode this process is also the driver. */
    private static int threadsBefore;

    private TaskThreads() {}

    @SuppressWarnings("deprecation") // Spark 4.0 lacks the successor of cpus().
    static <T> T limit(Callable<T> work) throws Exception {
        int extra = TaskContext.get().cpus() - 1;
        change(1, extra);
        try {
            return work.call();
        } finally {
            change(-1, -extra);
        }
    }

    private static synchronized void change(int moreTasks, int moreHelpers) {
        if (tasks == 0) {
            threadsBefore = Parallel.threads();
        }
        tasks += moreTasks;
        helpers += moreHelpers;
        Parallel.useThreads(tasks == 0 ? threadsBefore : 1 + helpers);
    }
}
