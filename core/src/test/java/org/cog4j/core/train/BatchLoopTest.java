package org.cog4j.core.train;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.cog4j.core.tensor.Backends;
import org.junit.jupiter.api.Test;

class BatchLoopTest {
    private static List<int[]> batches(BatchLoop loop) {
        List<int[]> batches = new ArrayList<>();
        loop.run(Backends.named("cpu"), batches::add);
        return batches;
    }

    @Test
    void takesEachItemOnce() {
        assertThat(batches(BatchLoop.of(5, 4))).containsExactly(new int[] {0, 1, 2, 3}, new int[] {4});
        assertThat(batches(BatchLoop.of(5, 4).withEvenBatches()))
                .containsExactly(new int[] {0, 1}, new int[] {2, 3, 4});
        assertThat(batches(BatchLoop.of(2, Integer.MAX_VALUE))).containsExactly(new int[] {0, 1});
        assertThat(batches(BatchLoop.of(0, 4).withEvenBatches())).isEmpty();
    }
}
