package org.cog4j.core.work;

/** Hears how far long work has come. Calls come from one thread at a time. */
@FunctionalInterface
public interface Progress {
    /** Ignores all reports. */
    Progress NONE = (task, done, total) -> {};

    /** Reports that {@code done} of the {@code total} units of a task are finished; the last call has them equal. */
    void update(String task, long done, long total);
}
