package org.cog4j.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Rdm;
import org.junit.jupiter.api.Test;

class HeatmapTest {
    private static BufferedImage picture(Rdm rdm) {
        RdmPixels pixels = new RdmPixels(rdm, RdmPixels.MOST_CELLS);
        return pixels.picture(pixels::percentile, 1);
    }

    /** Green rises steadily through the colour scale. */
    private static int level(BufferedImage image, int row, int column) {
        return new Color(image.getRGB(column, row)).getGreen();
    }

    @Test
    void coloursFollowTheOrderOfTheValues() {
        BufferedImage image = picture(Rdm.of("rdm", Labels.positional(4), new double[] {-5, 2, 2, 1e9, Double.NaN, 3}));
        assertThat(new int[] {level(image, 0, 1), level(image, 0, 2), level(image, 2, 3), level(image, 1, 2)})
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(level(image, 0, 2)).isEqualTo(level(image, 0, 3)).isEqualTo(level(image, 3, 0));
        assertThat(new Color(image.getRGB(1, 3))).isEqualTo(RdmPixels.MISSING);
        assertThat(new Color(image.getRGB(1, 1))).isEqualTo(Color.WHITE);
    }

    @Test
    void aLargeRdmIsAveragedInBlocks() {
        BufferedImage image = picture(Rdm.of("rdm", Labels.positional(1001), (i, j) -> j - i));
        assertThat(image.getWidth()).isEqualTo(251);
        assertThat(level(image, 0, 250)).isGreaterThan(level(image, 0, 100));
        assertThat(level(image, 0, 100)).isEqualTo(level(image, 50, 150));
    }
}
