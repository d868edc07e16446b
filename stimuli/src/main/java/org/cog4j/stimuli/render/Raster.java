package org.cog4j.stimuli.render;

import java.util.Arrays;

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

    /** At the centre of each pixel that is not split. Greater is nearer, and the background is 0. */
    final float[] nearness;

    int[] sampleOwners = new int[0];
    private float[] sampleNearness = new float[0];
    private int samplesUsed;

    /** How each triangle's nearness changes with the column and the row. */
    private final float[] perColumn;

    private final float[] perRow;

    /** For each sample of the current row, the first pixel in which it is inside the triangle, and the end. */
    private final int[] firsts;

    private final int[] ends;

    Raster(int width, int height, Samples samples, int triangles) {
        this.width = width;
        this.height = height;
        this.samples = samples;
        owners = new int[width * height];
        nearness = new float[width * height];
        perColumn = new float[triangles + 1];
        perRow = new float[triangles + 1];
        firsts = new int[samples.count];
        ends = new int[samples.count];
    }

    /** Draws a triangle whose corners are given as column, row and nearness, from three places in an array. */
    void draw(int triangle, double[] points, int a, int b, int c) {
        if (points[a + 1] > points[b + 1]) {
            draw(triangle, points, b, a, c);
        } else if (points[b + 1] > points[c + 1]) {
            draw(triangle, points, a, c, b);
        } else {
            drawSorted(triangle, points, a, b, c);
        }
    }

    /** Follows each edge from its top, so that two triangles that share it leave no gap and no overlap. */
    private void drawSorted(int triangle, double[] p, int top, int middle, int bottom) {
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
        double across = (near1 * y2 - near2 * y1) / area;
        double down = (near2 * x1 - near1 * x2) / area;
        perColumn[triangle] = (float) across;
        perRow[triangle] = (float) down;
        double longSlope = x2 / y2;
        double upperSlope = x1 / y1;
        double lowerSlope = (p[bottom] - p[middle]) / (p[bottom + 1] - p[middle + 1]);

        for (int line = firstLine; line < endLine; ) {
            int row = line / samples.count;
            int from = line - row * samples.count;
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
            drawRow(triangle, row, from, to, p[top + 2] + across * (0.5 - p[top]) + down * (row + 0.5 - p[top + 1]));
            line += to - from;
        }
    }

    private static int ceiling(double value, int limit) {
        return Math.max(0, Math.min((int) Math.ceil(value), limit));
    }

    private void drawRow(int triangle, int row, int fromSample, int toSample, double nearAtStart) {
        int wholeFrom = 0;
        int wholeTo = toSample - fromSample == samples.count ? width : 0;
        for (int s = fromSample; s < toSample; s++) {
            wholeFrom = Math.max(wholeFrom, firsts[s]);
            wholeTo = Math.min(wholeTo, ends[s]);
        }
        if (wholeFrom >= wholeTo) {
            wholeFrom = width;
            wholeTo = width;
        }
        coverPixels(triangle, row * width, wholeFrom, wholeTo, nearAtStart);
        for (int s = fromSample; s < toSample; s++) {
            coverSamples(triangle, row * width, s, firsts[s], Math.min(ends[s], wholeFrom), nearAtStart);
            coverSamples(triangle, row * width, s, wholeTo, ends[s], nearAtStart);
        }
    }

    private void coverPixels(int triangle, int rowStart, int from, int to, double nearAtStart) {
        float slack = slack(triangle);
        double step = perColumn[triangle];
        double near = nearAtStart + from * step;
        for (int pixel = rowStart + from; pixel < rowStart + to; pixel++, near += step) {
            int owner = owners[pixel];
            float lead = (float) near - nearness[pixel];
            if (owner != NOTHING && (owner < 0 || Math.abs(lead) < slack + slack(owner))) {
                for (int s = 0; s < samples.count; s++) {
                    coverSample(triangle, pixel, s, (float) near);
                }
            } else if (lead > 0) {
                owners[pixel] = triangle;
                nearness[pixel] = (float) near;
            }
        }
    }

    /** Bounds how far a triangle's nearness at a sample is from that at the pixel's centre. */
    private float slack(int triangle) {
        return samples.reach * (Math.abs(perColumn[triangle]) + Math.abs(perRow[triangle]));
    }

    private void coverSamples(int triangle, int rowStart, int sample, int from, int to, double nearAtStart) {
        for (int x = from; x < to; x++) {
            coverSample(triangle, rowStart + x, sample, (float) (nearAtStart + x * (double) perColumn[triangle]));
        }
    }

    private void coverSample(int triangle, int pixel, int sample, float nearAtCentre) {
        int at = (owners[pixel] < 0 ? ~owners[pixel] : split(pixel)) + sample;
        float near = atSample(triangle, sample, nearAtCentre);
        if (near > sampleNearness[at]) {
            sampleNearness[at] = near;
            sampleOwners[at] = triangle;
        }
    }

    private float atSample(int triangle, int sample, float nearAtCentre) {
        return nearAtCentre
                + perColumn[triangle] * (samples.x[sample] - 0.5f)
                + perRow[triangle] * (samples.y[sample] - 0.5f);
    }

    private int split(int pixel) {
        int start = samplesUsed;
        samplesUsed += samples.count;
        if (samplesUsed > sampleOwners.length) {
            int capacity = Math.max(2 * start, 8 * (width + height) * samples.count);
            sampleOwners = Arrays.copyOf(sampleOwners, capacity);
            sampleNearness = Arrays.copyOf(sampleNearness, capacity);
        }
        int owner = owners[pixel];
        for (int s = 0; s < samples.count; s++) {
            sampleOwners[start + s] = owner;
            sampleNearness[start + s] = atSample(owner, s, nearness[pixel]);
        }
        owners[pixel] = ~start;
        return start;
    }
}
