package org.cog4j.models.eig;

import org.cog4j.core.image.Image;

/** A square of an image's pixels, which may reach beyond its edges. */
record Window(int left, int top, int side) {
    static Window whole(Image image) {
        return around(0, 0, image.width(), image.height(), 1);
    }

    /** Returns the square of which a rectangle's longer side takes a share, with the same centre. */
    static Window around(double left, double top, double right, double bottom, double share) {
        int side = (int) Math.max(1, Math.round(Math.max(right - left, bottom - top) / share));
        return new Window(
                (int) Math.round((left + right - side) / 2), (int) Math.round((top + bottom - side) / 2), side);
    }

    /** Resizes before it pads, so that a long, thin image costs no more than its pixels. */
    Image of(Image image, int newSide) {
        double scale = (double) newSide / side;
        int fromX = Math.max(0, left);
        int fromY = Math.max(0, top);
        int toX = Math.min(image.width(), left + side);
        int toY = Math.min(image.height(), top + side);
        if (side <= 2 * Math.min(toX - fromX, toY - fromY)) {
            return image.crop(left, top, side, side).resize(newSide, newSide);
        }
        return image.crop(fromX, fromY, Math.max(1, toX - fromX), Math.max(1, toY - fromY))
                .resize(scaled(toX - fromX, scale), scaled(toY - fromY, scale))
                .crop(
                        (int) Math.round(scale * (left - fromX)),
                        (int) Math.round(scale * (top - fromY)),
                        newSide,
                        newSide);
    }

    private static int scaled(int length, double scale) {
        return (int) Math.max(1, Math.round(scale * length));
    }
}
