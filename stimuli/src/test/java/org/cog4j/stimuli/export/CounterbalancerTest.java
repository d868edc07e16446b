package org.cog4j.stimuli.export;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.cog4j.core.random.Seed;
import org.cog4j.stimuli.export.Counterbalancer.Session;
import org.cog4j.stimuli.tower.Towers;
import org.junit.jupiter.api.Test;

class CounterbalancerTest {
    private static final TrialDesign DESIGN = TrialDesign.of(1, Seed.of(1));
    private static final TowerSet HUNDRED = new TowerSet(Towers.of(100, Seed.of(1)));

    @Property(tries = 400, seed = "1")
    void everyBlockIsBalancedAndNoRunIsTooLong(
            @ForAll @IntRange(min = 1, max = 5) int sizes,
            @ForAll @IntRange(min = 1, max = 200) int count,
            @ForAll @IntRange(min = 2, max = 12) int eachInBlock,
            @ForAll @IntRange(min = 2, max = 5) int longestRun,
            @ForAll @IntRange(max = 1000) int participant) {

        int block = 2 * sizes * eachInBlock;
        TowerSet set = new TowerSet(Towers.of(count, Seed.of(2))
                .withSizes(IntStream.range(2, 2 + sizes).toArray()));
        List<Integer> order = new Counterbalancer(DESIGN.withBlockSize(block).withLongestRun(longestRun), set, count)
                .session(participant)
                .stimuli();
        assertThat(order).hasSize(count).doesNotHaveDuplicates();
        List<StimulusSet.Cell> cells = order.stream().map(set::cell).toList();
        for (int from = 0; from < count; from += block) {
            List<StimulusSet.Cell> part = cells.subList(from, Math.min(count, from + block));
            assertThat(part.stream()
                            .collect(groupingBy(cell -> cell, counting()))
                            .values())
                    .isSubsetOf(part.size() / (2L * sizes), (part.size() + 2L * sizes - 1) / (2L * sizes));
        }
        assertThat(cells.stream().map(cell -> cell.truth() ? "y" : "n").collect(joining()))
                .doesNotContain("y".repeat(longestRun + 1), "n".repeat(longestRun + 1));
    }

    @Test
    void noTrialFavoursAnAnswerOverParticipants() {
        Counterbalancer balancer = new Counterbalancer(DESIGN, HUNDRED, 100);
        List<Boolean> falls =
                IntStream.range(0, 100).mapToObj(i -> HUNDRED.cell(i).truth()).toList();
        List<List<Integer>> orders = IntStream.range(0, 1000)
                .mapToObj(i -> balancer.session(i).stimuli())
                .toList();
        assertThat(Set.copyOf(orders)).hasSize(1000);
        // Four standard errors of a fair coin.
        assertThat(IntStream.range(0, 100)
                        .mapToLong(trial -> orders.stream()
                                .filter(order -> falls.get(order.get(trial)))
                                .count()))
                .allSatisfy(yes -> assertThat(yes).isBetween(437L, 563L));
    }

    @Test
    void keysAreCrossedWithSizesOverParticipants() {
        for (int sizes = 1; sizes <= 5; sizes++) {
            TowerSet set = new TowerSet(Towers.of(120, Seed.of(1))
                    .withSizes(IntStream.range(2, 2 + sizes).toArray()));
            Counterbalancer balancer = new Counterbalancer(DESIGN.withOneLevelEach(), set, 120);
            List<Session> sessions =
                    IntStream.range(0, 2 * sizes).mapToObj(balancer::session).toList();
            assertThat(sessions)
                    .allSatisfy(session -> assertThat(session.stimuli().stream()
                                    .map(i -> set.cell(i).level())
                                    .distinct())
                            .hasSize(1));
            assertThat(sessions.stream()
                            .map(session -> set.cell(session.stimuli().get(0)).level() + session.yesKey()))
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void namesWhatCannotBeBalanced() {

        assertThatThrownBy(() -> new Counterbalancer(DESIGN.withBlockSize(25), HUNDRED, 100))
                .hasMessageContainingAll("block of 25", "multiple of 10");
        assertThatThrownBy(() -> DESIGN.withLongestRun(1)).hasMessageContaining("longest run");
        assertThatThrownBy(() -> DESIGN.withKeys("F", "f")).hasMessageContaining("must differ");
        assertThatThrownBy(() -> DESIGN.withKeys("1", "2")).hasMessageContaining("not '1'");
    }
}
