package org.cog4j.stimuli.render;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds the nearest triangle at each sample of each pixel. Most pixels show one triangle at all their samples, and hold
 * only that; the others are split into samples when first needed.
 */
final class Raster {
    /** The owner of a pixel or sample that no triangle covers. Triangles are numbered from 1. */
    static final int NOTHING = 0;

    final int width;
    final int height;
    final Samples samples;

    /** For each pixel its triangle or, if it is split, the complement of where its samples start. */
    final int[] owners;

    int[] sampleOwners = new int[0];
    private int samplesUsed;

    /** Each triangle's nearness as the three numbers of a {@link Ramp}. Greater is nearer, and the background is 0. */
    private final double[] planes;

    /** For each sample of the current row, the first pixel in which it is inside the triangle, and the end. */
    private final int[] firsts;

    private final int[] ends;

    Raster(int width, int height, Samples samples, int triangles) {
        this.width = width;
        this.height = height;
        this.samples = samples;
        owners = new int[width * height];
        planes = new double[3 * (triangles + 1)];
        firsts = new int[samples.count];
        ends = new int[samples.count];
    }

    /** Draws a triangle whose corners are given as column, row and nearness, from three places in an array. */
    void draw(int triangle, double[] points, int a, int b, int c) {
        draw(triangle, null, points, a, b, c);
    }

    /** Takes the plane as given, if it is, since corners far outside the image determine it only roughly. */
    void draw(int triangle, @Nullable Ramp plane, double[] points, int a, int b, int c) {
        if (points[a + 1] > points[b + 1]) {
            draw(triangle, plane, points, b, a, c);
        } else if (points[b + 1] > points[c + 1]) {
            draw(triangle, plane, points, a, c, b);
        } else {
            drawSorted(triangle, plane, points, a, b, c);
        }
    }

    /** Follows each edge from its top, so that two triangles that share it leave no gap and no overlap. */
    private void drawSorted(int triangle, @Nullable Ramp plane, double[] p, int top, int middle, int bottom) {
        // Each sample of a pixel has its own line, so a row of pixels is several lines.
        int firstLine = ceiling(p[top + 1] * samples.count - 0.5, height * samples.count);
        int endLine = ceiling(p[bottom + 1] * samples.count - 0.5, height * samples.count);
        double x1 = p[middle] - p[top];
        double y1 = p[middle + 1] - p[top + 1];
        double x2 = p[bottom] - p[top];
        double y2 = p[bottom + 1] - p[top + 1];
        double area = x1 * y2 - x2 * y1;
        if (firstLine == endLine || area == 0) {
            return;
        }
        double near1 = p[middle + 2] - p[top + 2];
        double near2 = p[bottom + 2] - p[top + 2];
        double across = plane != null ? plane.perColumn() : (near1 * y2 - near2 * y1) / area;
        double down = plane != null ? plane.perRow() : (near2 * x1 - near1 * x2) / area;
        planes[3 * triangle] = across;
        planes[3 * triangle + 1] = down;
        planes[3 * triangle + 2] = plane != null ? plane.atOrigin() : p[top + 2] - across * p[top] - down * p[top + 1];
        double longSlope = x2 / y2;
        double upperSlope = x1 / y1;
        double lowerSlope = (p[bottom] - p[middle]) / (p[bottom + 1] - p[middle + 1]);

        for (int row = firstLine / samples.count; row * samples.count < endLine; row++) {
            int from = Math.max(0, firstLine - row * samples.count);
            int to = Math.min(samples.count, endLine - row * samples.count);
            for (int s = from; s < to; s++) {
                double y = row + samples.y[s];
                double longEdge = p[top] + (y - p[top + 1]) * longSlope;
                double shortEdge = y < p[middle + 1]
                        ? p[top] + (y - p[top + 1]) * upperSlope
                        : p[middle] + (y - p[middle + 1]) * lowerSlope;
                firsts[s] = ceiling((area > 0 ? longEdge : shortEdge) - samples.x[s], width);
                ends[s] = ceiling((area > 0 ? shortEdge : longEdge) - samples.x[s], width);
            }
            drawRow(triangle, row, from, to);
        }
    }

    private static int ceiling(double value, int limit) {
        return Math.max(0, Math.min((int) Math.ceil(value), limit));
    }

    private void drawRow(int triangle, int row, int fromSample, int toSample) {
        int wholeFrom = 0;
        int wholeTo = toSample - fromSample == samples.count ? width : 0;
        int touchedFrom = width;
        int touchedTo = 0;
        for (int s = fromSample; s < toSample; s++) {
            wholeFrom = Math.max(wholeFrom, firsts[s]);
            wholeTo = Math.min(wholeTo, ends[s]);
            touchedFrom = Math.min(touchedFrom, firsts[s]);
            touchedTo = Math.max(touchedTo, ends[s]);
        }
        for (int x = touchedFrom, end; x < touchedTo; x = end) {
            if (x >= wholeFrom && x < wholeTo) {
                end = endOfRun(row, x, wholeTo);
                coverRun(triangle, row, x, end);
            } else {
                end = x + 1;
                int inside = 0;
                for (int s = fromSample; s < toSample; s++) {
                    // The sign bit says whether firsts[s] ≤ x < ends[s]; a branch would often be mispredicted.
                    inside |= (((firsts[s] - 1 - x) & (x - ends[s])) >>> 31) << s;
                }
                coverSamples(triangle, row, x, inside);
            }
        }
    }

    /** Returns the end of the pixels from {@code x} on that have one owner. A split pixel is a run of its own. */
    int endOfRun(int row, int x, int limit) {
        int at = row * width + x;
        if (x + 1 == limit || owners[at] != owners[at + 1]) {
            return x + 1;
        }
        int same = Arrays.mismatch(owners, at, at + limit - x - 1, owners, at + 1, at + limit - x);
        return same < 0 ? limit : x + same + 1;
    }

    private void coverRun(int triangle, int row, int from, int to) {
        int owner = owners[row * width + from];
        int order = owner < 0 ? 0 : compare(triangle, owner, row, from, to);
        if (order > 0) {
            Arrays.fill(owners, row * width + from, row * width + to, triangle);
        } else if (order == 0 && to - from > 1) {
            coverRun(triangle, row, from, (from + to) / 2);
            coverRun(triangle, row, (from + to) / 2, to);
        } else if (order == 0) {
            coverSamples(triangle, row, from, (1 << samples.count) - 1);
        }
    }

    /** Returns 1 if a triangle is nearer than another at all samples of a run, −1 if at none, and 0 if in doubt. */
    private int compare(int triangle, int other, int row, int from, int to) {
        double across = Math.abs(planes[3 * triangle] - planes[3 * other]);
        double down = Math.abs(planes[3 * triangle + 1] - planes[3 * other + 1]);
        double slack = across * (0.5 * (to - from - 1) + samples.reach) + down * samples.reach;
        double lead = nearness(triangle, 0.5 * (from + to), row + 0.5) - nearness(other, 0.5 * (from + to), row + 0.5);
        return lead > slack ? 1 : lead <= -slack ? -1 : 0;
    }

    /** Covers those samples of a pixel whose bits are set, where the triangle is nearer. */
    private void coverSamples(int triangle, int row, int x, int subset) {
        if (subset == 0) {
            return;
        }
        int pixel = row * width + x;
        int start = owners[pixel] < 0 ? ~owners[pixel] : split(pixel);
        for (int left = subset; left != 0; left &= left - 1) {
            int s = Integer.numberOfTrailingZeros(left);
            double sampleX = x + samples.x[s];
            double sampleY = row + samples.y[s];
            if (nearness(triangle, sampleX, sampleY) > nearness(sampleOwners[start + s], sampleX, sampleY)) {
                sampleOwners[start + s] = triangle;
            }
        }
    }

    private int split(int pixel) {
        int start = samplesUsed;
        samplesUsed += samples.count;
        if (samplesUsed > sampleOwners.length) {
            sampleOwners = Arrays.copyOf(sampleOwners, Math.max(2 * start, 8 * (width + height) * samples.count));
        }
        Arrays.fill(sampleOwners, start, samplesUsed, owners[pixel]);
        owners[pixel] = ~start;
        return start;
    }

    private double nearness(int triangle, double x, double y) {
        return planes[3 * triangle] * x + planes[3 * triangle + 1] * y + planes[3 * triangle + 2];
    }

    /** Returns the share of each pixel's samples that some triangle covers. */
    float[] coverage() {
        float[] shares = new float[owners.length];
        for (int pixel = 0; pixel < owners.length; pixel++) {
            int owner = owners[pixel];
            for (int s = 0; s < samples.count; s++) {
                shares[pixel] += (owner < 0 ? sampleOwners[~owner + s] : owner) == NOTHING ? 0 : 1f / samples.count;
            }
        }
        return shares;
    }

    /** Returns the nearness at the centre of each pixel. With one sample, no pixel is ever split. */
    float[] nearnessAtCentres() {
        float[] centres = new float[owners.length];
        for (int row = 0; row < height; row++) {
            for (int x = 0; x < width; x++) {
                centres[row * width + x] = (float) nearness(owners[row * width + x], x + 0.5, row + 0.5);
            }
        }
        return centres;
    }
}
