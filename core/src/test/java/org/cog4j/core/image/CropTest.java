package org.cog4j.core.image;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CropTest {
    private static final Image TWO = Image.of(2, 1, new byte[] {1, 2, 3, 4, 5, 6});

    @Test
    void whatLiesOutsideIsWhite() {
        assertThat(TWO.crop(1, -1, 2, 2).toBytes()).containsExactly(-1, -1, -1, -1, -1, -1, 4, 5, 6, -1, -1, -1);
        assertThat(TWO.crop(-1, 0, 2, 1).toBytes()).containsExactly(-1, -1, -1, 1, 2, 3);
        assertThat(TWO.crop(Integer.MAX_VALUE, 0, 1, 1).pixel(0, 0)).isEqualTo(Image.WHITE);
    }
}
