package org.cog4j.models.eig;

import org.cog4j.core.image.Image;

/** The rectangle around some cells of a grid. */
final class Bounds {
    /** Darker than JPEG's ripples on white. */
    private static final int INK = 225;

    private static final int WHITE = 250;

    private int left = Integer.MAX_VALUE;
    private int top = Integer.MAX_VALUE;
    private int right;
    private int bottom;

    static boolean isInk(int colour) {
        return darkestChannel(colour) < INK;
    }

    /** Tells whether most of what is not ink is a pale grey or a tint, rather than white. */
    static boolean isOffWhite(Image image) {
        int excess = 0;
        for (int y = 0; y < image.height(); y++) {
            for (int x = 0; x < image.width(); x++) {
                int value = darkestChannel(image.pixel(x, y));
                excess += value < INK ? 0 : value < WHITE ? 1 : -1;
            }
        }
        return excess > 0;
    }

    private static int darkestChannel(int colour) {
        return Math.min(colour >> 16, Math.min((colour >> 8) & 0xff, colour & 0xff));
    }

    /** Returns the square of which all that is not white spans a share, or the whole image if it is blank. */
    static Window aroundInk(Image image, double share) {
        Bounds bounds = new Bounds();
        for (int y = 0; y < image.height(); y++) {
            for (int x = 0; x < image.width(); x++) {
                if (isInk(image.pixel(x, y))) {
                    bounds.add(x, y);
                }
            }
        }
        return bounds.right == 0 ? Window.whole(image) : bounds.window(new Window(0, 0, 1), 1, share);
    }

    void add(int column, int row) {
        left = Math.min(left, column);
        top = Math.min(top, row);
        right = Math.max(right, column + 1);
        bottom = Math.max(bottom, row + 1);
    }

    /** Returns the square of which the cells span a share, given the window that a grid of so many across covers. */
    Window window(Window grid, int across, double share) {
        double cell = (double) grid.side() / across;
        return Window.around(
                grid.left() + cell * left,
                grid.top() + cell * top,
                grid.left() + cell * right,
                grid.top() + cell * bottom,
                share);
    }
}
