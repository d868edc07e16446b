package org.cog4j.stimuli.render;

import org.joml.Vector3dc;

/** Neighbouring pixels of one row that show one triangle, and their colours as shading proceeds. */
final class Run {
    /** Where the first pixel is shaded; the others follow one column apart. */
    double x;

    double y;
    int length;

    /** Red, green and blue of each pixel. */
    final float[] light;

    Run(int capacity) {
        light = new float[3 * capacity];
    }

    void moveTo(double x, double y, int length) {
        this.x = x;
        this.y = y;
        this.length = length;
    }

    void set(int pixel, Vector3dc colour) {
        light[3 * pixel] = (float) colour.x();
        light[3 * pixel + 1] = (float) colour.y();
        light[3 * pixel + 2] = (float) colour.z();
    }

    void fill(Vector3dc colour) {
        set(0, colour);
        for (int done = 3; done < 3 * length; done *= 2) {
            System.arraycopy(light, 0, light, done, Math.min(done, 3 * length - done));
        }
    }

    void add(int pixel, Vector3dc colour, double amount) {
        light[3 * pixel] += (float) (colour.x() * amount);
        light[3 * pixel + 1] += (float) (colour.y() * amount);
        light[3 * pixel + 2] += (float) (colour.z() * amount);
    }
}
