package org.cog4j.core.train;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cog4j.core.random.Seed;
import org.junit.jupiter.api.Test;

class ReplayTest {
    @Test
    void eachSampleComesAsOftenMirroredAsNotAndThenNoMore() {
        Replay<Long> stream = new Replay<>(seed -> Math.abs(seed.value() / 2), value -> -value, 6, 48, 4, Seed.of(1));
        List<Long> shown = new ArrayList<>();
        for (int from = 0; from < 96; from += 4) {
            shown.addAll(stream.batch(IntStream.range(from, from + 4).toArray()));
        }
        Map<Long, Long> counts = shown.stream().collect(Collectors.groupingBy(value -> value, Collectors.counting()));
        assertThat(counts)
                .hasSize(32)
                .allSatisfy((value, count) -> assertThat(counts.get(-value)).isEqualTo(3));
        assertThat(stream.batch(new int[] {8, 9, 10, 11})).isEqualTo(shown.subList(8, 12));
    }
}
