package org.cog4j.core.train;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.cog4j.core.conformance.Stripes;
import org.cog4j.core.io.Jvm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What befalls a long run. */
class EnduranceTest {
    private static final Trainer TRAINER = Stripes.TRAINER.withEpochs(20);

    @TempDir
    Path folder;

    /** Saves a checkpoint and prints a star at every step. */
    public static final class Program {
        private Program() {}

        public static void main(String[] args) {
            new Stripes()
                    .train(TRAINER.withCheckpointFile(Path.of(args[0]), Duration.ZERO)
                            .withProgress((task, done, total) -> {
                                System.out.print('*');
                                System.out.flush();
                            }));
        }
    }

    @Test
    void aRunThatIsKilledAtRandomEndsAsAnUnbrokenOne() throws IOException, InterruptedException {
        Random random = new Random(1);
        for (int kill = 0; kill < 2; kill++) {
            Process process = new ProcessBuilder(Jvm.command(Program.class, checkpoint())).start();
            try (InputStream steps = process.getInputStream()) {
                // The JVM may print warnings of its own before the stars.
                for (int left = 3 + random.nextInt(20), next = 0; left > 0 && next >= 0; ) {
                    next = steps.read();
                    left -= next == '*' ? 1 : 0;
                }
                process.destroyForcibly().waitFor();
            }
            assertThat(checkpoint()).exists();
        }
        assertResumesExactly();
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aDiskThatTakesNoMoreKeepsTheEarlierCheckpoint() throws IOException, InterruptedException {
        Trainer stopping = TRAINER.withCheckpointFile(checkpoint()).withProgress(Stripes.interruptAt(7));
        assertThatThrownBy(() -> new Stripes().train(stopping)).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        byte[] earlier = Files.readAllBytes(checkpoint());

        List<String> command = new ArrayList<>(List.of("sh", "-c", "ulimit -f 2 && LC_ALL=C exec \"$@\"", "sh"));
        command.addAll(Jvm.command(Program.class, checkpoint()));
        command.add(command.indexOf("-cp"), "-XX:-UsePerfData");
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
                .contains(checkpoint() + ": File too large");
        assertThat(process.waitFor()).isNotZero();
        assertThat(checkpoint()).hasBinaryContent(earlier);
        assertResumesExactly();
    }

    @Test
    void memoryIsFlatOverThousandsOfSteps() {
        List<Long> used = new ArrayList<>();
        new Stripes().train(TRAINER.withEpochs(1000).withProgress((task, done, total) -> {
            if (done == 500 || done == total) {
                System.gc();
                used.add(
                        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
            }
        }));
        // Keeping one batch of images for each step would take 5 MB.
        assertThat(used.get(1) - used.get(0)).isLessThan(2 << 20);
    }

    private void assertResumesExactly() {
        Stripes resumed = new Stripes();
        Stripes unbroken = new Stripes();
        assertThat(resumed.train(TRAINER.withCheckpointFile(checkpoint()))).isEqualTo(unbroken.train(TRAINER));
        assertThat(resumed.logits().toArray()).isEqualTo(unbroken.logits().toArray());
        assertThat(folder.toFile().list()).containsExactly("run.safetensors");
    }

    private Path checkpoint() {
        return folder.resolve("run.safetensors");
    }
}
