package org.cog4j.core.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ConditionOrderTest {
    private static Patterns means(String... conditions) {
        return Patterns.of(Labels.positional(4), new double[][] {{1}, {2}, {4}, {8}})
                .withDescriptor("image", List.of(conditions))
                .averageBy("image");
    }

    @Test
    void shuffledTrialsAreAveragedIntoSortedConditions() {
        Patterns means = means("10", "2", "2", "10");
        assertThat(means.labels()).containsExactly("2", "10");
        assertThat(means.row(0)).containsExactly(3);
    }

    @Test
    void anOrderThatEveryRunRepeatsIsKept() {
        assertThat(means("face", "car", "face", "car").labels()).containsExactly("face", "car");
    }
}
