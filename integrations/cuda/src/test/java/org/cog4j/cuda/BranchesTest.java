package org.cog4j.cuda;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class BranchesTest {
    @Property(tries = 200, seed = "1")
    void conflictingOperationsKeepTheirOrder(@ForAll long seed) {
        Random random = new Random(seed);
        List<Operation> operations = Stream.generate(() -> operation(random.nextInt(40), random.nextInt(40)))
                .limit(60)
                .toList();
        int most = 1 + random.nextInt(6);
        Branches branches = new Branches(operations, most);
        assertThat(branches.count()).isLessThanOrEqualTo(most);
        List<BitSet> before = new ArrayList<>();
        for (int i = 0; i < operations.size(); i++) {
            BitSet earlier = new BitSet();
            for (int j = 0; j < i; j++) {
                if (branches.branchOf(j) == branches.branchOf(i)
                        || branches.awaitedBy(i).contains(j)) {
                    earlier.or(before.get(j));
                    earlier.set(j);
                }
            }
            before.add(earlier);
            assertThat(IntStream.range(0, i).filter(j -> !earlier.get(j)).mapToObj(operations::get))
                    .noneMatch(operations.get(i)::conflictsWith);
        }
    }

    @Test
    void onlyWritesConflict() {
        assertThat(operation(0, 10).conflictsWith(operation(0, 12))).isFalse();
        assertThat(operation(0, 10).conflictsWith(operation(0, 11))).isTrue();
        assertThat(operation(0, 10).conflictsWith(operation(9, 20))).isTrue();
        assertThat(operation(0, 10).conflictsWith(operation(20, 1))).isTrue();
    }

    @Test
    void independentOperationsRunSideBySide() {
        Branches branches = new Branches(List.of(operation(0, 10), operation(10, 20), operation(10, 30)), 4);
        assertThat(IntStream.range(0, 3).map(branches::branchOf)).containsExactly(0, 0, 1);
        assertThat(branches.awaitedBy(2)).containsExactly(0);
    }

    /** Reads two floats and writes two. */
    private static Operation operation(int from, int to) {
        Region all = new Region(1024, 100, null);
        return new Operation((arguments, stream) -> {}).in(all.part(from, 2)).out(all.part(to, 2));
    }
}
