package org.cog4j.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.apache.spark.TaskContext;

/** Kills the first executor that reaches a point in its work, without warning. */
final class Ambush implements Serializable {
    private final String marker;

    Ambush(Path folder) {
        marker = folder.resolve("victim").toString();
    }

    /** The first task to come here names its process, and waits to be killed. */
    void pass() {
        if (TaskContext.get() == null) {
            return;
        }
        try {
            Path own = Path.of(marker + ProcessHandle.current().pid());
            Files.writeString(own, Long.toString(ProcessHandle.current().pid()));
            Files.createLink(Path.of(marker), own);
        } catch (FileAlreadyExistsException e) {
            return;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        while (true) {
            LockSupport.park();
        }
    }

    <T> T during(Supplier<T> job) throws Exception {
        CompletableFuture<T> running = CompletableFuture.supplyAsync(job);
        while (!Files.exists(Path.of(marker)) && !running.isDone()) {
            Thread.sleep(20);
        }
        assertThat(running).isNotDone();
        long pid = Long.parseLong(Files.readString(Path.of(marker)));
        ProcessHandle victim = ProcessHandle.current()
                .children()
                .filter(child -> child.pid() == pid)
                .findAny()
                .orElseThrow();
        assertThat(victim.destroyForcibly()).isTrue();
        return running.get();
    }
}
