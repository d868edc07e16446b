package org.cog4j.cuda;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.cog4j.core.backend.Backend;
import org.cog4j.core.backend.Buffer;
import org.cog4j.core.conformance.Stripes;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.core.work.Progress;
import org.junit.jupiter.api.Test;

class MemoryTest {
    private static final int GIGABYTE = 1 << 28;

    @Test
    void isFlatOverTenThousandSteps() {
        Gpus.Started started = Gpus.usual();
        List<List<Long>> samples = new ArrayList<>();
        Progress sampler = (task, done, total) -> {
            if (done > 0 && done % 1000 == 0) {
                samples.add(
                        List.of(started.gpu().memory.reserved(), Device.memory().free()));
            }
        };
        new Stripes()
                .train(Stripes.TRAINER
                        .withEpochs(2200)
                        .withBackend(started.backend())
                        .withProgress(sampler));
        assertThat(samples).hasSize(11).containsOnly(samples.get(0));
    }

    @Test
    void garbageIsCollectedThoughTheHeapIsNotFull() {
        Gpus.Started started = Gpus.usual();
        long most = 0;
        for (int i = 0; i < 40; i++) {
            started.backend().allocate(GIGABYTE / 4);
            most = Math.max(most, started.gpu().memory.reserved());
        }
        assertThat(most).isLessThan(3L << 30);
    }

    @Test
    void runningOutSaysWhatToDoAndLeavesTheBackendUsable() {
        Gpus.Started started = Gpus.usual();
        Backend backend = started.backend();
        List<Buffer> held = new ArrayList<>();
        try (Scope scope = Scope.on(backend)) {
            Tensor pending = Tensor.full(2, 3).plus(1);
            assertThatThrownBy(() -> Stream.generate(() -> backend.allocate(2 * GIGABYTE))
                            .forEach(held::add))
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageContainingAll("out of memory: 2048 MB more are needed", "use smaller batches");
            // One buffer goes to the pool and the rest become garbage. Both must make room for another size.
            int count = held.size();
            backend.free(held.get(0));
            held.clear();
            Stream.generate(() -> backend.allocate(GIGABYTE)).limit(2L * count).forEach(held::add);
            assertThat(pending.sum().item()).isEqualTo(9);
        } finally {
            held.clear();
            started.gpu().memory.reclaim();
        }
    }
}
