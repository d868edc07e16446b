package org.cog4j.core.internal.cpu;

import static org.cog4j.core.internal.cpu.CpuBuffer.reading;
import static org.cog4j.core.internal.cpu.CpuBuffer.writing;

import java.util.function.IntToDoubleFunction;
import org.cog4j.core.backend.Buffer;
import org.cog4j.core.backend.FusedBatchNorm;
import org.cog4j.core.work.Parallel;

/**
 * Batch norm in two passes forward and two back. Both go by runs of whole rows, along which the values for each channel
 * are repeated, so that any number of channels fills the vectors.
 */
record BatchNorms(NormLoops loops) implements FusedBatchNorm {
    @Override
    public void forward(Buffer input, Channels channels, Buffer out) {
        float[] x = reading(input);
        float[] mean = writing(channels.mean());
        float[] variance = writing(channels.variance());
        Runs runs = new Runs(x.length, mean.length);
        // Summing about a rough mean keeps the variance accurate however far the values lie from 0.
        float[] origin = runs.repeat(channel -> runs.roughMean(x, channel));
        double[][] sums =
                runs.sum((at, length, first, second) -> loops.addMoments(x, at, origin, first, second, 0, length));
        for (int channel = 0; channel < mean.length; channel++) {
            double shift = sums[0][channel] / runs.rows();
            mean[channel] = (float) (origin[channel] + shift);
            variance[channel] = (float) Math.max(0, sums[1][channel] / runs.rows() - shift * shift);
        }
        NormLoops.Mapping mapping = mapping(runs, channels);
        float[] y = writing(out);
        runs.forEach((at, end) -> loops.normalize(x, at, mapping, y, 0, end - at));
    }

    @Override
    public void backward(
            Buffer input,
            Channels channels,
            Buffer outputGradient,
            Buffer inputGradient,
            Buffer weightGradient,
            Buffer biasGradient) {
        float[] x = reading(input);
        float[] g = reading(outputGradient);
        float[] dx = writing(inputGradient);
        float[] toWeight = writing(weightGradient);
        float[] toBias = writing(biasGradient);
        Runs runs = new Runs(x.length, toBias.length);
        NormLoops.Mapping mapping = mapping(runs, channels);
        double[][] sums =
                runs.sum((at, length, first, second) -> loops.gate(x, g, at, mapping, dx, first, second, 0, length));
        for (int channel = 0; channel < toBias.length; channel++) {
            toBias[channel] = (float) sums[0][channel];
            toWeight[channel] = (float) (sums[1][channel] / deviation(channels, channel));
        }
        float[] offset = runs.repeat(channel -> sums[0][channel] / runs.rows());
        float[] slope = runs.repeat(channel -> toWeight[channel] / deviation(channels, channel) / runs.rows());
        runs.forEach((at, end) -> loops.correct(x, at, mapping, offset, slope, dx, 0, end - at));
    }

    private static NormLoops.Mapping mapping(Runs runs, Channels channels) {
        return new NormLoops.Mapping(
                runs.repeat(channel -> reading(channels.mean())[channel]),
                runs.repeat(channel -> reading(channels.weight())[channel] / deviation(channels, channel)),
                runs.repeat(channel -> reading(channels.bias())[channel]),
                channels.relu() ? 0 : Float.NEGATIVE_INFINITY);
    }

    private static double deviation(Channels channels, int channel) {
        return Math.sqrt((double) reading(channels.variance())[channel] + channels.epsilon());
    }

    private interface Summand {
        void add(int at, int length, float[] first, float[] second);
    }

    private record Runs(int size, int channels) {
        private static final int USUAL_LENGTH = 512;

        /** Few enough for sums in single precision. Parts follow from sizes alone, never from the threads. */
        private static final int RUNS_PER_PART = 128;

        private static final int ROUGH_ROWS = 16;

        int rows() {
            return size / channels;
        }

        int length() {
            return Math.max(1, USUAL_LENGTH / channels) * channels;
        }

        double roughMean(float[] x, int channel) {
            double sum = 0;
            for (int i = 0; i < ROUGH_ROWS; i++) {
                sum += x[Ranges.start(2 * i + 1, 2 * ROUGH_ROWS, rows()) * channels + channel];
            }
            return sum / ROUGH_ROWS;
        }

        float[] repeat(IntToDoubleFunction ofChannel) {
            float[] run = new float[length()];
            for (int i = 0; i < run.length; i++) {
                run[i] = i < channels ? (float) ofChannel.applyAsDouble(i) : run[i - channels];
            }
            return run;
        }

        void forEach(Ranges.Work work) {
            Parallel.forEach(parts(), part -> forEachIn(part, work));
        }

        /** Returns two sums for each channel. */
        double[][] sum(Summand summand) {
            float[][][] partial = new float[parts()][][];
            Parallel.forEach(partial.length, part -> {
                float[][] own = new float[2][length()];
                forEachIn(part, (at, end) -> summand.add(at, end - at, own[0], own[1]));
                partial[part] = own;
            });
            double[][] sums = new double[2][channels];
            for (float[][] own : partial) {
                for (int row = 0; row < own[0].length; row += channels) {
                    for (int channel = 0; channel < channels; channel++) {
                        sums[0][channel] += own[0][row + channel];
                        sums[1][channel] += own[1][row + channel];
                    }
                }
            }
            return sums;
        }

        private int parts() {
            return Ranges.ceilDiv(Ranges.ceilDiv(size, length()), RUNS_PER_PART);
        }

        private void forEachIn(int part, Ranges.Work work) {
            int length = length();
            int end = Ranges.start(part + 1, parts(), rows()) * channels;
            for (int at = Ranges.start(part, parts(), rows()) * channels; at < end; at += length) {
                work.run(at, Math.min(end, at + length));
            }
        }
    }
}
