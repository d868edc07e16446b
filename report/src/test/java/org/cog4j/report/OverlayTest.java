package org.cog4j.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.cog4j.core.image.Image;
import org.junit.jupiter.api.Test;

class OverlayTest {
    private static final Image BLACK = Image.of(6, 2, new byte[36]);

    @Test
    void theMapIsStretchedFromTheTopLeft() {
        Image shown = Overlay.of(BLACK, new double[][] {{0, 1}, {0, 0}});
        assertThat(shown.pixel(5, 0)).as("0.6 × the yellow of viridis").isEqualTo(0x988b16);
        assertThat(shown.pixel(0, 0)).as("0.6 × its purple").isEqualTo(0x290132).isEqualTo(shown.pixel(5, 1));
        assertThat(shown.pixel(2, 0))
                .isEqualTo(Overlay.of(BLACK, new double[][] {{1 / 3.0}}).pixel(0, 0));
    }

    @Test
    void valuesOutOfRangeAreRefused() {
        assertThatThrownBy(() -> Overlay.of(BLACK, new double[][] {{Double.NaN}}))
                .hasMessageContaining("from 0 to 1");
    }
}
