package org.cog4j.core.random;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.commons.rng.simple.RandomSource;
import org.junit.jupiter.api.Test;

class SeedTest {
    @Test
    void uniformIsTheJdksSplitMix64() {
        SplittableRandom reference = new SplittableRandom(42);
        for (int i = 0; i < 5; i++) {
            assertThat(Seed.of(42).uniform(i)).isEqualTo((reference.nextLong() >>> 40) * 0x1p-24f);
        }
    }

    @Test
    void theGeneratorIsThatOfCommonsRng() {
        for (long value : new long[] {0, 1, -1, Long.MIN_VALUE, -0x9e3779b97f4a7c15L}) {
            assertThat(Seed.of(value).generator().longs(8).toArray())
                    .isEqualTo(
                            RandomSource.XO_SHI_RO_256_PP.create(value).longs(8).toArray());
        }
    }

    @Test
    void streamsNeverChangeBetweenVersions() {
        assertThat(Seed.of(1).derive(2).value()).isEqualTo(1533089687783598603L);
        assertThat(Seed.of(1).derive("order").generator().nextLong()).isEqualTo(-1382626489704057827L);
    }

    @Test
    void neighbouringSeedsAndItemsShareNoStream() {
        assertThat(IntStream.range(0, 90_000)
                        .mapToLong(i ->
                                Seed.of(i / 300).derive(i % 300).generator().nextLong())
                        .distinct()
                        .count())
                .isEqualTo(90_000);
    }
}
