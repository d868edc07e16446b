package org.cog4j.core.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LabelsTest {
    private static List<Integer> order(Labels source, Labels target) {
        Labels.Match match = source.match(target);
        assertThat(match.byPosition()).isFalse();
        return IntStream.range(0, target.size()).mapToObj(match::sourceOf).toList();
    }

    @Test
    void sortsNaturally() {
        List<String> sorted = List.of("01", "1", "2", "10", "99999999999999999999", "a", "B2", "b10", "b10x");
        assertThat(sorted.stream().sorted(Collections.reverseOrder()).sorted(Labels.NATURAL_ORDER))
                .containsExactlyElementsOf(sorted);
    }

    @Test
    void matchesOtherSpellingsOfALabel() {
        Labels images = Labels.of("1", "2", "10");
        assertThat(order(Labels.of("10", "1", "2"), images)).containsExactly(1, 2, 0);
        assertThat(order(Labels.of("10.JPG", "set/1.jpg", "set\\2.png"), images))
                .containsExactly(1, 2, 0);
        assertThat(order(images, Labels.of("10.0", "001", "2.00"))).containsExactly(2, 0, 1);
        assertThat(order(Labels.of("01", "1"), Labels.of("1", "01"))).containsExactly(1, 0);
        assertThat(order(Labels.of("b", "cafe\u0301"), Labels.of("caf\u00e9", "b")))
                .containsExactly(1, 0);
    }

    @Test
    void namesWhatDoesNotMatch() {
        assertThatThrownBy(() -> Labels.of("1.jpg", "3.jpg").match(Labels.of("1", "2"), "a.csv", "the images"))
                .hasMessageContaining("'3.jpg' only in a.csv; '2' only in the images");
        assertThatThrownBy(() -> Labels.of("cats/1.jpg").match(Labels.of("dogs/1.jpg")))
                .hasMessageContaining("cats/1.jpg");
        assertThatThrownBy(() -> Labels.of("1.jpg", "1.png").match(Labels.of("1", "2")))
                .hasMessageContaining("1.png");
        assertThatThrownBy(() -> Labels.positional(3).match(Labels.of("a", "b")))
                .hasMessageContainingAll("3 items", "but 2");
        assertThatThrownBy(() -> Labels.of("a", "b", "a ")).hasMessage("items 1 and 3 have the same label 'a'");
    }

    @Test
    void matchesOnlyUnlabelledItemsByPosition() {
        assertThat(Labels.positional(2).match(Labels.of("2", "1")).byPosition()).isTrue();
        assertThat(Labels.rowNumbers(0, 2).match(Labels.of("1", "2")).byPosition())
                .isTrue();
        assertThat(order(Labels.rowNumbers(0, 2), Labels.of("1", "0"))).containsExactly(1, 0);
    }
}
