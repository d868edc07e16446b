package org.cog4j.models.eig;

import java.util.Optional;
import org.cog4j.core.image.Image;

/** The largest region of a window that stage 1 takes for a face, as log odds on the network's grid. */
final class Outline {
    private static final int SIDE = MaskNetwork.SIDE;

    /** The smallest faces in training have ten times as many cells. */
    private static final int FEWEST_CELLS = 24;

    private static final float SURELY_NOT = -8;

    private final Window window;
    private final float[] logits;

    private Outline(Window window, float[] logits) {
        this.window = window;
        this.logits = logits;
    }

    /** Takes over the logits. */
    static Optional<Outline> largestIn(Window window, float[] logits) {
        int[] regions = new int[logits.length];
        int largest = 0;
        int most = FEWEST_CELLS - 1;
        for (int cell = 0; cell < logits.length; cell++) {
            int size = regions[cell] == 0 && logits[cell] > 0 ? flood(logits, regions, cell) : 0;
            if (size > most) {
                most = size;
                largest = regions[cell];
            }
        }
        for (int cell = 0; cell < logits.length; cell++) {
            if (regions[cell] != 0 && regions[cell] != largest) {
                logits[cell] = SURELY_NOT;
            }
        }
        return largest == 0 ? Optional.empty() : Optional.of(new Outline(window, logits));
    }

    /** Gives a cell's whole region one number, and returns its size. */
    private static int flood(float[] logits, int[] regions, int start) {
        int[] queue = new int[logits.length];
        int size = 1;
        queue[0] = start;
        regions[start] = start + 1;
        for (int next = 0; next < size; next++) {
            int cell = queue[next];
            int left = cell % SIDE == 0 ? -1 : cell - 1;
            int right = cell % SIDE == SIDE - 1 ? -1 : cell + 1;
            for (int beside : new int[] {left, right, cell - SIDE, cell + SIDE}) {
                if (beside >= 0 && beside < logits.length && regions[beside] == 0 && logits[beside] > 0) {
                    regions[beside] = start + 1;
                    queue[size++] = beside;
                }
            }
        }
        return size;
    }

    /** Returns the square of which the region spans this share. */
    Window framed(double share) {
        Bounds bounds = new Bounds();
        for (int cell = 0; cell < logits.length; cell++) {
            if (logits[cell] > 0) {
                bounds.add(cell % SIDE, cell / SIDE);
            }
        }
        return bounds.window(window, SIDE, share);
    }

    /** Returns the probability that a point of the image is part of the face. */
    double probability(double x, double y) {
        double across = (x - window.left()) * SIDE / window.side() - 0.5;
        double down = (y - window.top()) * SIDE / window.side() - 0.5;
        if (Math.min(across, down) < -0.5 || Math.max(across, down) > SIDE - 0.5) {
            return 0;
        }
        int column = (int) Math.floor(across);
        int row = (int) Math.floor(down);
        double right = across - column;
        double above = (1 - right) * logit(column, row) + right * logit(column + 1, row);
        double below = (1 - right) * logit(column, row + 1) + right * logit(column + 1, row + 1);
        return 1 / (1 + Math.exp(-(above + (down - row) * (below - above))));
    }

    /** Returns the intersection over the union of this region and what is not white in the window's picture. */
    double overlapWithInk(Image picture) {
        int both = 0;
        int either = 0;
        for (int cell = 0; cell < logits.length; cell++) {
            boolean ink = Bounds.isInk(picture.pixel(cell % SIDE, cell / SIDE));
            both += ink && logits[cell] > 0 ? 1 : 0;
            either += ink || logits[cell] > 0 ? 1 : 0;
        }
        return (double) both / either;
    }

    private float logit(int column, int row) {
        return logits[Math.max(0, Math.min(row, SIDE - 1)) * SIDE + Math.max(0, Math.min(column, SIDE - 1))];
    }
}
