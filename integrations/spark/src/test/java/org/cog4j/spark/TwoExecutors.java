package org.cog4j.spark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.SparkContext;
import org.apache.spark.scheduler.ExternalClusterManager;
import org.apache.spark.scheduler.SchedulerBackend;
import org.apache.spark.scheduler.TaskScheduler;
import org.apache.spark.scheduler.TaskSchedulerImpl;
import org.apache.spark.scheduler.cluster.CoarseGrainedSchedulerBackend;

/**
 * Starts two of Spark's executor processes on the loopback address, with one core each and the driver's class path and
 * flags. Spark's own {@code local-cluster} needs an installation, and its master and workers always serve web pages.
 */
public final class TwoExecutors implements ExternalClusterManager {
    static final String MASTER = "local-executors";

    @Override
    public boolean canCreate(String master) {
        return master.equals(MASTER);
    }

    @Override
    public TaskScheduler createTaskScheduler(SparkContext context, String master) {
        return new TaskSchedulerImpl(context);
    }

    @Override
    public SchedulerBackend createSchedulerBackend(SparkContext context, String master, TaskScheduler scheduler) {
        return new Backend((TaskSchedulerImpl) scheduler, context);
    }

    @Override
    public void initialize(TaskScheduler scheduler, SchedulerBackend backend) {
        ((TaskSchedulerImpl) scheduler).initialize(backend);
    }

    /** The process ends by itself when the driver does. */
    static void launch(SparkContext context, String id) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of("-cp", System.getProperty("java.class.path")));
        command.add("org.apache.spark.executor.CoarseGrainedExecutorBackend");
        command.addAll(List.of("--executor-id", id, "--app-id", "test", "--cores", "1", "--hostname", "127.0.0.1"));
        command.add("--driver-url");
        command.add("spark://CoarseGrainedScheduler@"
                + context.env().rpcEnv().address().hostPort());
        try {
            Path folder =
                    Files.createDirectory(Path.of(context.env().driverTmpDir().get(), "executor" + id));
            new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(folder.resolve("log").toFile())
                    .start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static final class Backend extends CoarseGrainedSchedulerBackend {
        private final SparkContext context;

        Backend(TaskSchedulerImpl scheduler, SparkContext context) {
            super(scheduler, context.env().rpcEnv());
            this.context = context;
        }

        @Override
        public void start() {
            super.start();
            launch(context, "1");
            launch(context, "2");
        }

        /** Spark waits for this, for at most {@code spark.scheduler.maxRegisteredResourcesWaitingTime}. */
        @Override
        public boolean sufficientResourcesRegistered() {
            return totalRegisteredExecutors().get() == 2;
        }
    }
}
