package org.cog4j.examples.study.objects;

import java.util.HashMap;
import java.util.Map;
import org.cog4j.core.work.Progress;

/** Times training by its reports of progress, and passes them on. */
final class Stopwatch implements Progress {
    private final Progress next;
    private final Map<String, Long> starts = new HashMap<>();
    private double seconds;

    Stopwatch(Progress next) {
        this.next = next;
    }

    @Override
    public void update(String task, long done, long total) {
        next.update(task, done, total);
        long now = System.nanoTime();
        if (starts.putIfAbsent(task, now) == null && done > 0) {
            seconds = Double.NaN;
        }
        seconds += done == total ? (now - starts.getOrDefault(task, now)) / 1e9 : 0;
    }

    /** Returns NaN if some of the work was taken up from a checkpoint. */
    double seconds() {
        return seconds;
    }
}
