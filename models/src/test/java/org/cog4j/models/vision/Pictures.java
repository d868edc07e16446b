package org.cog4j.models.vision;

import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;

/** Images from a formula that {@code resnet_fixtures.py} has too. */
final class Pictures {
    private Pictures() {}

    static Images of(int count, int height, int width) {
        Labels labels =
                Labels.of(IntStream.range(0, count).mapToObj(i -> "picture" + i).toList());
        return Images.of(labels, i -> {
            byte[] rgb = new byte[3 * height * width];
            for (int at = 0; at < rgb.length; at++) {
                int c = at % 3;
                int x = at / 3 % width;
                int y = at / 3 / width;
                rgb[at] = (byte) (x * (3 + i) + y * (5 + 2 * c) + x * y / (7 + i) + 50 * c);
            }
            return Image.of(width, height, rgb);
        });
    }
}
