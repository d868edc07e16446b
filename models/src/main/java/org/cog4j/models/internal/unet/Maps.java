package org.cog4j.models.internal.unet;

import java.util.List;
import org.cog4j.core.image.Image;
import org.cog4j.core.tensor.Tensor;

/** What goes into a U-Net, and what is done with the square maps that come out. */
public final class Maps {
    /** The channels that {@link #withCoordinates} adds. */
    public static final int COORDINATES = 2;

    private Maps() {}

    /** Returns each pixel's column and row, from −1 to 1, as [1, side, side, 2]. */
    public static Tensor coordinates(int side) {
        float[] values = new float[COORDINATES * side * side];
        for (int pixel = 0; pixel < side * side; pixel++) {
            int row = pixel / side;
            values[2 * pixel] = (2 * (pixel % side) + 1f) / side - 1;
            values[2 * pixel + 1] = (2 * row + 1f) / side - 1;
        }
        return Tensor.of(values, 1, side, side, COORDINATES);
    }

    /** Adds the coordinates as channels of [images, side, side, channels], since a convolution cannot tell where it is. */
    public static Tensor withCoordinates(Tensor images) {
        int side = images.length(1);
        return Tensor.concatenate(
                List.of(images, coordinates(side).broadcastTo(images.length(0), side, side, COORDINATES)), 3);
    }

    /** Rounds colours from 0 to 1, of shape [1, 3, side, side]. */
    public static Image toImage(Tensor colours) {
        float[] levels = colours.permute(0, 2, 3, 1).toArray();
        byte[] rgb = new byte[levels.length];
        for (int i = 0; i < rgb.length; i++) {
            rgb[i] = (byte) Math.round(255 * Math.max(0, Math.min(1, levels[i])));
        }
        return Image.of(colours.length(3), colours.length(2), rgb);
    }

    /** Resizes [images, channels, side, side]. */
    public static Tensor resize(Tensor maps, int side) {
        return maps.reshape(-1, maps.length(2), maps.length(3), 1)
                .resize(side, side)
                .reshape(maps.length(0), maps.length(1), side, side);
    }
}
