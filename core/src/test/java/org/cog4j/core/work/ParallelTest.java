package org.cog4j.core.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ParallelTest {
    private final int threads = Parallel.threads();

    @AfterEach
    void restoreThreads() {
        Parallel.useThreads(threads);
    }

    @Test
    void mapsInOrder() {
        Parallel.useThreads(4);
        assertThat(Parallel.map(500, i -> i * i))
                .isEqualTo(IntStream.range(0, 500).mapToObj(i -> i * i).toList());
        assertThat(Parallel.map(0, i -> i)).isEmpty();
    }

    @Test
    void runsEachPieceOnceUnderNestedAndConcurrentCalls() {
        Parallel.useThreads(4);
        int[] runs = new int[6 * 50 * 7];
        IntStream.range(0, 6)
                .parallel()
                .forEach(caller ->
                        Parallel.forEach(50, i -> Parallel.forEach(7, j -> runs[(caller * 50 + i) * 7 + j]++)));
        assertThat(runs).containsOnly(1);
    }

    @Test
    void throwsTheFailureOfTheLowestPiece() {
        Parallel.useThreads(4);
        for (int attempt = 0; attempt < 50; attempt++) {
            assertThatThrownBy(() -> Parallel.forEach(100, i -> {
                        if (i >= 17) {
                            throw new IllegalStateException("piece " + i);
                        }
                    }))
                    .hasMessage("piece 17");
        }
    }

    @Test
    void oneThreadMeansTheCallersAlone() {
        Parallel.useThreads(1);
        Set<Thread> used = ConcurrentHashMap.newKeySet();
        Parallel.forEach(100, i -> used.add(Thread.currentThread()));
        assertThat(used).containsExactly(Thread.currentThread());
    }
}
