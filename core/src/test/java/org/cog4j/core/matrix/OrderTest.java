package org.cog4j.core.matrix;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class OrderTest {
    @Test
    void tiesShareTheMeanOfTheirRanks() {
        assertThat(Order.ascending(new double[] {3, -0.0, 3, 0, -7}).ranks()).containsExactly(4.5, 2.5, 4.5, 2.5, 1);
        assertThat(Order.ascending(new double[0]).ranks()).isEmpty();
    }

    @Property(tries = 100, seed = "1")
    void isThatOfAStableSort(@ForAll double[] values) {
        assertThat(Order.descending(values).indices())
                .isEqualTo(IntStream.range(0, values.length)
                        .boxed()
                        .sorted(Comparator.comparingDouble(i -> -values[i] + 0.0))
                        .mapToInt(i -> i)
                        .toArray());
    }
}
