package org.cog4j.core.internal.cpu;

import org.cog4j.core.backend.Window;

/** Square tiles that cover the output of a convolution of stride 1. They are numbered on through the batch. */
final class Tiling {
    private final Window window;
    private final int side;
    private final int down;
    private final int across;

    Tiling(Window window, int side) {
        this.window = window;
        this.side = side;
        down = Ranges.ceilDiv(window.outputHeight(), side);
        across = Ranges.ceilDiv(window.outputWidth(), side);
    }

    int perImage() {
        return down * across;
    }

    /** Views the overlapping squares of the input under the tiles from {@code first} on. */
    Tiles inputs(float[] x, int first) {
        return view(
                x,
                window.height(),
                window.width(),
                window.channels(),
                window.padding(),
                side + window.size() - 1,
                first);
    }

    Tiles outputs(float[] y, int channels, int first) {
        return view(y, window.outputHeight(), window.outputWidth(), channels, 0, side, first);
    }

    /** Reports the runs of output pixels in some tiles. */
    void forEachRun(int from, int to, Ranges.Work run) {
        int height = window.outputHeight();
        int width = window.outputWidth();
        for (int strip = from / across; strip * across < to; strip++) {
            int left = Math.max(0, from - strip * across) * side;
            int right = Math.min(width, Math.min(across, to - strip * across) * side);
            int top = strip % down * side;
            for (int row = top; row < Math.min(height, top + side); row++) {
                int start = (strip / down * height + row) * width;
                run.run(start + left, start + right);
            }
        }
    }

    private Tiles view(float[] images, int height, int width, int channels, int padding, int extent, int first) {
        return new Tiles(images, width * channels, channels, index -> {
            int strip = (first + index) / across;
            int image = strip / down;
            int top = (strip - image * down) * side - padding;
            int left = (first + index - strip * across) * side - padding;
            return new Tiles.Place(
                    ((image * height + top) * width + left) * channels,
                    clamp(-top, extent),
                    clamp(height - top, extent),
                    clamp(-left, extent),
                    clamp(width - left, extent));
        });
    }

    private static int clamp(int index, int extent) {
        return Math.max(0, Math.min(extent, index));
    }
}
