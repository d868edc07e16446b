package org.cog4j.core.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.cog4j.core.data.TestFiles.values;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ValuesTest {
    private static final Rdm ABC = Rdm.of("first", Labels.of("a", "b", "c"), new double[] {1, 2, Double.NaN});

    @Test
    void anRdmIsSymmetricAndReordersByLabel() {
        assertThat(new double[] {ABC.get(0, 2), ABC.get(2, 0), ABC.get(1, 1)}).containsExactly(2, 2, 0);
        assertThat(ABC.alignTo(Labels.of("c", "a", "b")).upperTriangle()).containsExactly(2, Double.NaN, 1);
        assertThat(ABC.alignTo(Labels.positional(3))).isEqualTo(ABC);
        assertThatThrownBy(() -> Rdm.of("x", ABC.labels(), new double[] {1, Double.POSITIVE_INFINITY, 3}))
                .hasMessageContaining("'a' and 'c' is infinite");
    }

    @Test
    void aBatchIsCutIntoRows() {
        Patterns.Builder builder = Patterns.builder(Labels.of("a", "b"));
        assertThatThrownBy(() -> builder.addRows(new float[5], 2)).hasMessageContaining("5 values do not make 2 rows");
        assertThat(builder.addRows(new float[] {1, 2, 3, 4, 5, 6}, 2).build().row(1))
                .containsExactly(4, 5, 6);
    }

    @Test
    void aStackAlignsItsMembersAndAveragesThePairsTheyHave() {
        Rdms labelled = Rdms.of(ABC, Rdm.of("second", Labels.of("c", "b", "a"), new double[] {7, 4, 3}));
        assertThat(labelled.mean().upperTriangle()).containsExactly(2, 3, 7);
        assertThat(labelled.matchedByPosition()).isFalse();
        Rdms mixed = Rdms.of(ABC.withLabels(Labels.positional(3)), ABC);
        assertThat(mixed.labels()).isEqualTo(ABC.labels());
        assertThat(mixed.matchedByPosition()).isTrue();
        assertThat(mixed.mean().pair(2)).isNaN();
    }

    @Test
    void patternsCopyTheirRowsAndReorderWithTheirDescriptors() {
        float[] row = {1, 2};
        Patterns.Builder builder = Patterns.builder(Labels.of("a", "b")).add(row);
        row[0] = 3;
        Patterns patterns = builder.add(row)
                .build()
                .withDescriptor("run", List.of("1", "2"))
                .alignTo(Labels.of("b", "a"));
        assertThat(values(patterns)).isDeepEqualTo(new double[][] {{3, 2}, {1, 2}});
        assertThat(patterns.descriptors()).isEqualTo(Map.of("run", List.of("2", "1")));
        assertThatThrownBy(() -> Patterns.of(Labels.of("a", "b"), new double[][] {{1, 2}, {3}}))
                .hasMessageContaining("'b' has 1 channels");
    }
}
