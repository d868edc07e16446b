package org.cog4j.stimuli.morphable;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A linear model of three values a vertex: mean + Σ latent · mode, where a mode is one standard deviation's change. */
final class Modes {
    /** A mode that changes fewer than one value in this many is quicker to add value by value. */
    private static final int LOCAL = 8;

    private final float[] mean;
    private final List<float[]> modes;
    private final List<LocalMode> local = new ArrayList<>();
    private final int[] global;

    /** Keeps the arrays, which nobody may change afterwards. */
    Modes(float[] mean, List<float[]> modes) {
        this.mean = mean;
        this.modes = List.copyOf(modes);
        IntStream.Builder wide = IntStream.builder();
        for (int k = 0; k < modes.size(); k++) {
            float[] mode = modes.get(k);
            int[] changed = firstChanged(mode, mode.length / LOCAL);
            if (changed.length < mode.length / LOCAL) {
                local.add(new LocalMode(k, changed, mode));
            } else {
                wide.add(k);
            }
        }
        global = wide.build().toArray();
    }

    private static int[] firstChanged(float[] mode, int most) {
        int[] places = new int[most];
        int count = 0;
        for (int i = 0; i < mode.length && count < most; i++) {
            if (mode[i] != 0) {
                places[count++] = i;
            }
        }
        return Arrays.copyOf(places, count);
    }

    int count() {
        return modes.size();
    }

    int vertices() {
        return mean.length / 3;
    }

    float[] mode(int latent) {
        return modes.get(latent).clone();
    }

    float[] mean() {
        return mean.clone();
    }

    Modes leading(int count) {
        return new Modes(mean, modes.subList(0, count));
    }

    /** Returns the model of scale · value + shift, with one shift for each of a vertex's three values. */
    Modes mapped(double scale, double... shift) {
        return new Modes(
                mapped(mean, scale, shift),
                modes.stream().map(mode -> mapped(mode, scale, new double[3])).toList());
    }

    private static float[] mapped(float[] values, double scale, double[] shift) {
        float[] result = new float[values.length];
        for (int i = 0; i < values.length; i++) {
            result[i] = (float) (scale * values[i] + shift[i % 3]);
        }
        return result;
    }

    float[] at(float[] latents) {
        float[] sum = mean.clone();
        int done = 0;
        for (; done + 3 <= global.length; done += 3) {
            int a = global[done];
            int b = global[done + 1];
            int c = global[done + 2];
            add(sum, latents[a], modes.get(a), latents[b], modes.get(b), latents[c], modes.get(c));
        }
        for (; done < global.length; done++) {
            add(sum, latents[global[done]], modes.get(global[done]));
        }
        for (LocalMode mode : local) {
            mode.addTo(sum, latents);
        }
        return sum;
    }

    /** Three at once spare passes over the sum, and leave the loop small enough for the JIT to vectorise. */
    private static void add(float[] sum, float a, float[] x, float b, float[] y, float c, float[] z) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += a * x[i] + b * y[i] + c * z[i];
        }
    }

    private static void add(float[] sum, float a, float[] x) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += a * x[i];
        }
    }

    private static final class LocalMode {
        private final int latent;
        private final int[] places;
        private final float[] changes;

        LocalMode(int latent, int[] places, float[] mode) {
            this.latent = latent;
            this.places = places;
            changes = new float[places.length];
            for (int i = 0; i < places.length; i++) {
                changes[i] = mode[places[i]];
            }
        }

        void addTo(float[] sum, float[] latents) {
            float weight = latents[latent];
            for (int i = 0; i < places.length; i++) {
                sum[places[i]] += weight * changes[i];
            }
        }
    }
}
