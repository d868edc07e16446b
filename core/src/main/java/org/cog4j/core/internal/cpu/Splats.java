package org.cog4j.core.internal.cpu;

import static org.cog4j.core.internal.cpu.CpuBuffer.reading;
import static org.cog4j.core.internal.cpu.CpuBuffer.writing;

import java.util.Arrays;
import org.cog4j.core.backend.Buffer;
import org.cog4j.core.backend.FusedSplat;
import org.cog4j.core.work.Parallel;

/** Splats image by image, on a canvas whose sums for a pixel adjoin, and whose margin spares each neighbour a check. */
final class Splats implements FusedSplat {
    private static final Scratch<float[]> CANVAS = Scratch.ofFloats();

    @Override
    public void forward(int height, int width, Buffer colours, Landings landings, Buffer sums) {
        float[] out = writing(sums);
        Parallel.forEach(colours.size() / (3 * height * width), image -> {
            Canvas canvas = new Canvas(height, width, reading(colours), landings, image);
            for (int layer = 0; layer < canvas.layers; layer++) {
                canvas.paint(layer);
            }
            canvas.exchange(out, false);
        });
    }

    @Override
    public void backward(
            int height, int width, Buffer colours, Landings landings, Buffer sumsGradient, Landings gradients) {
        float[] toColumns = writing(gradients.columns());
        float[] toRows = writing(gradients.rows());
        float[] toShares = writing(gradients.shares());
        float[] toPriorities = writing(gradients.priorities());
        Parallel.forEach(colours.size() / (3 * height * width), image -> {
            Canvas canvas = new Canvas(height, width, reading(colours), landings, image);
            canvas.exchange(reading(sumsGradient), true);
            for (int layer = 0; layer < canvas.layers; layer++) {
                canvas.differentiate(layer, toColumns, toRows, toShares, toPriorities);
            }
        });
    }

    private static final class Canvas {
        final int layers;
        private final int height;
        private final int width;
        private final int pixels;
        private final int line;
        private final int image;
        private final float[] colours;
        private final float[] columns;
        private final float[] rows;
        private final float[] shares;
        private final float[] priorities;
        private final float[] sums;

        Canvas(int height, int width, float[] colours, Landings landings, int image) {
            this.height = height;
            this.width = width;
            this.colours = colours;
            this.image = image;
            pixels = height * width;
            line = SUMS * (width + 2);
            columns = reading(landings.columns());
            rows = reading(landings.rows());
            shares = reading(landings.shares());
            priorities = reading(landings.priorities());
            layers = shares.length / (colours.length / 3);
            sums = CANVAS.atLeast(line * (height + 2));
            Arrays.fill(sums, 0, line * (height + 2), 0);
        }

        /** Copies the sums to or from a batch's planes. */
        void exchange(float[] planes, boolean inwards) {
            for (int row = 0; row < SUMS * height; row++) {
                int plane = image * SUMS * pixels + row * width;
                int own = (row % height + 1) * line + SUMS + row / height;
                for (int x = 0; x < width; x++) {
                    if (inwards) {
                        sums[own + SUMS * x] = planes[plane + x];
                    } else {
                        planes[plane + x] = sums[own + SUMS * x];
                    }
                }
            }
        }

        void paint(int layer) {
            for (int i = (image * layers + layer) * pixels, colour = 3 * image * pixels, end = i + pixels;
                    i < end;
                    i++, colour++) {
                float x = columns[i] + 1;
                float y = rows[i] + 1;
                if (lands(x, y)) {
                    int left = (int) x;
                    int top = (int) y;
                    float across = x - left;
                    float below = shares[i] * (y - top);
                    float above = shares[i] - below;
                    float priority = priorities[i];
                    float red = priority * colours[colour];
                    float green = priority * colours[colour + pixels];
                    float blue = priority * colours[colour + 2 * pixels];
                    int at = top * line + SUMS * left;
                    add(at, above - above * across, red, green, blue, priority);
                    add(at + SUMS, above * across, red, green, blue, priority);
                    add(at + line, below - below * across, red, green, blue, priority);
                    add(at + line + SUMS, below * across, red, green, blue, priority);
                }
            }
        }

        /** The sums now hold their gradients. */
        void differentiate(int layer, float[] toColumns, float[] toRows, float[] toShares, float[] toPriorities) {
            for (int i = (image * layers + layer) * pixels, colour = 3 * image * pixels, end = i + pixels;
                    i < end;
                    i++, colour++) {
                float x = columns[i] + 1;
                float y = rows[i] + 1;
                if (!lands(x, y)) {
                    toColumns[i] = toRows[i] = toShares[i] = toPriorities[i] = 0;
                    continue;
                }
                int left = (int) x;
                int top = (int) y;
                float across = x - left;
                float down = y - top;
                float red = colours[colour];
                float green = colours[colour + pixels];
                float blue = colours[colour + 2 * pixels];
                int at = top * line + SUMS * left;
                float topLeft = worth(at, red, green, blue);
                float bottomLeft = worth(at + line, red, green, blue);
                float topSlope = worth(at + SUMS, red, green, blue) - topLeft;
                float bottomSlope = worth(at + line + SUMS, red, green, blue) - bottomLeft;
                float upper = topLeft + across * topSlope;
                float rise = bottomLeft + across * bottomSlope - upper;
                float weight = shares[i] * priorities[i];
                toColumns[i] = weight * (topSlope + down * (bottomSlope - topSlope));
                toRows[i] = weight * rise;
                toShares[i] = priorities[i] * (upper + down * rise);
                toPriorities[i] = shares[i] * (upper + down * rise);
            }
        }

        private boolean lands(float x, float y) {
            return x >= 0 && x < width + 1 && y >= 0 && y < height + 1;
        }

        private void add(int at, float share, float red, float green, float blue, float priority) {
            sums[at] += share * red;
            sums[at + 1] += share * green;
            sums[at + 2] += share * blue;
            sums[at + 3] += share * priority;
            sums[at + 4] += share;
        }

        /** Returns the gradient for a unit of weight that lands on a pixel with this colour. */
        private float worth(int at, float red, float green, float blue) {
            return sums[at] * red + sums[at + 1] * green + sums[at + 2] * blue + sums[at + 3];
        }
    }
}
