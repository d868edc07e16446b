package org.cog4j.metrics.behaviour;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ArraySampler;
import org.cog4j.core.choice.Trials;
import org.cog4j.core.random.Seed;

class HalvesTest {
    @Property(tries = 60, seed = "1")
    void bitsGiveTheSumsOfThePlainWalk(
            @ForAll @IntRange(min = 1, max = 140) int people, @ForAll @IntRange(min = 5, max = 10) int tenthsSeen) {
        UniformRandomProvider random = Seed.of(people).generator();
        Trials.Builder trials = Trials.builder();
        for (int p = 0; p < people; p++) {
            for (int s = 0; s < 30; s++) {
                if (random.nextInt(10) < tenthsSeen) {
                    trials.add("p" + p, "s" + s, random.nextBoolean());
                }
            }
        }
        Panel panel = new Panel(trials.build());
        int[] order =
                ArraySampler.shuffle(random, IntStream.range(0, panel.people()).toArray());
        int[] counts = IntStream.of(panel.raters).map(raters -> raters / 2).toArray();
        Halves halves = new Halves(panel);
        assertThat(halves.sumsByBits(order, counts)).isEqualTo(halves.sumsByTrials(order, counts));
    }
}
