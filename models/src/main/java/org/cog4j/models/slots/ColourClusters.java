package org.cog4j.models.slots;

import java.util.Arrays;
import org.cog4j.core.image.Image;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.layout.Segmentation;

/** Splits an image by colour alone, with k-means in RGB. */
public final class ColourClusters {
    private static final int MOST_ROUNDS = 30;

    private final byte[] rgb;
    private final double[][] centres;
    private final int[] clusters;

    private ColourClusters(Image image, int count) {
        rgb = image.toBytes();
        centres = new double[count][3];
        clusters = new int[rgb.length / 3];
    }

    /**
     * Returns up to {@code count} clusters. They start from the mean colour and then, in turn, the colour farthest from all
     * so far, so nothing is random. It takes at most 30 rounds, on the calling thread.
     */
    public static Segmentation of(Image image, int count) {
        if (count < 1 || count > Segmentation.MAX_SEGMENTS) {
            throw new InvalidInputException(
                    "there can be 1 to " + Segmentation.MAX_SEGMENTS + " clusters, not " + count);
        }
        return Segmentation.of(image.width(), image.height(), new ColourClusters(image, count).settle());
    }

    private int[] settle() {
        recentre();
        for (int next = 1; next < centres.length; next++) {
            int farthest = farthestPixel();
            Arrays.setAll(centres[next], channel -> level(farthest, channel));
            assign(next + 1);
        }
        int rounds = 0;
        do {
            recentre();
        } while (assign(centres.length) && ++rounds < MOST_ROUNDS);
        return clusters;
    }

    private int farthestPixel() {
        int farthest = 0;
        for (int pixel = 1; pixel < clusters.length; pixel++) {
            farthest = distance(pixel, clusters[pixel]) > distance(farthest, clusters[farthest]) ? pixel : farthest;
        }
        return farthest;
    }

    /** Gives each pixel to the nearest of the first centres, and says whether any has changed. */
    private boolean assign(int count) {
        boolean changed = false;
        for (int pixel = 0; pixel < clusters.length; pixel++) {
            int nearest = 0;
            double least = Double.POSITIVE_INFINITY;
            for (int cluster = 0; cluster < count; cluster++) {
                double distance = distance(pixel, cluster);
                nearest = distance < least ? cluster : nearest;
                least = Math.min(distance, least);
            }
            changed |= clusters[pixel] != nearest;
            clusters[pixel] = nearest;
        }
        return changed;
    }

    private void recentre() {
        long[][] sums = new long[centres.length][4];
        for (int pixel = 0; pixel < clusters.length; pixel++) {
            long[] sum = sums[clusters[pixel]];
            for (int channel = 0; channel < 3; channel++) {
                sum[channel] += level(pixel, channel);
            }
            sum[3]++;
        }
        for (int cluster = 0; cluster < centres.length; cluster++) {
            long[] sum = sums[cluster];
            if (sum[3] > 0) {
                Arrays.setAll(centres[cluster], channel -> (double) sum[channel] / sum[3]);
            }
        }
    }

    private double distance(int pixel, int cluster) {
        double red = level(pixel, 0) - centres[cluster][0];
        double green = level(pixel, 1) - centres[cluster][1];
        double blue = level(pixel, 2) - centres[cluster][2];
        return red * red + green * green + blue * blue;
    }

    private int level(int pixel, int channel) {
        return rgb[3 * pixel + channel] & 0xff;
    }
}
