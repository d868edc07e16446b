package org.cog4j.core.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class LayoutTest {
    @Test
    void theHighestScoreWinsAndTheFirstOnATie() {
        assertThat(Segmentation.ofHighest(3, 1, new float[] {5, 1, 2, 0, 3, 2, 4, 7, 1})
                        .toArray())
                .containsExactly(0, 2, 0);
        assertThatThrownBy(() -> Segmentation.ofHighest(3, 1, new float[4])).hasMessageContaining("4 scores");
    }

    @Test
    void resizingTakesTheNearestPixel() {
        Segmentation masks = Segmentation.of(3, 1, new int[] {0, 1, 2});
        assertThat(masks.resize(1, 2).toArray()).containsExactly(1, 1);
        assertThat(masks.resize(6, 1).toArray()).containsExactly(0, 0, 1, 1, 2, 2);
        assertThat(DepthMap.of(1, 2, new float[] {1, 2}).resize(2, 2).toArray()).containsExactly(1, 1, 2, 2);
    }

    @Test
    void bearingIsToTheRightAndDistanceOverTheGround() {
        assertThat(new Location(1, 1, 5).bearing()).isEqualTo(45);
        assertThat(new Location(-3, 4, 5).distance()).isEqualTo(5);
    }

    @Test
    void everyMaskNeedsALocation() {
        assertThatThrownBy(() ->
                        new Layout(Segmentation.of(1, 1, new int[] {1}), DepthMap.of(1, 1, new float[] {1}), List.of()))
                .hasMessageContaining("object 1");
    }
}
