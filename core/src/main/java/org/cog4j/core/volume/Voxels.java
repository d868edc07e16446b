package org.cog4j.core.volume;

import java.util.List;
import java.util.function.Consumer;
import org.cog4j.core.format.internal.Nifti;
import org.cog4j.core.format.internal.Numbers;

/** A volume's values in the order in which they came, so that reading a file transposes nothing. */
sealed interface Voxels {
    double get(int x, int y, int z, int frame);

    /** Tells whether floats hold the values exactly. */
    boolean areFloats();

    /** Hands over each frame with x running fastest, as NIfTI stores it. */
    default void feedFrames(int sizeX, int sizeY, int sizeZ, int frames, Consumer<Numbers> writer) {
        for (int frame = 0; frame < frames; frame++) {
            for (int z = 0; z < sizeZ; z++) {
                double[] slice = new double[sizeX * sizeY];
                for (int i = 0; i < slice.length; i++) {
                    slice[i] = get(i % sizeX, i / sizeX, z, frame);
                }
                writer.accept(inOwnPrecision(slice));
            }
        }
    }

    default Numbers inOwnPrecision(double[] values) {
        if (!areFloats()) {
            return Numbers.of(values);
        }
        float[] narrow = new float[values.length];
        for (int i = 0; i < narrow.length; i++) {
            narrow[i] = (float) values[i];
        }
        return Numbers.of(narrow);
    }

    /** NIfTI's order. Scaled integers stay unscaled, which halves their memory and loses no digit. */
    record ByFrame(Nifti file, int sizeX, int sizeY) implements Voxels {
        @Override
        public double get(int x, int y, int z, int frame) {
            double stored = file.frames().get(frame).get((z * sizeY + y) * sizeX + x);
            return isScaled() ? stored * file.slope() + file.intercept() : stored;
        }

        private boolean isScaled() {
            return file.slope() != 1 || file.intercept() != 0;
        }

        @Override
        public boolean areFloats() {
            return file.frames().get(0).isFloat() && !isScaled();
        }

        @Override
        public void feedFrames(int sizeX, int sizeY, int sizeZ, int frames, Consumer<Numbers> writer) {
            if (isScaled()) {
                Voxels.super.feedFrames(sizeX, sizeY, sizeZ, frames, writer);
            } else {
                file.frames().forEach(writer);
            }
        }
    }

    /** NumPy's order: a row for each x, with the frame running fastest. */
    record ByVoxel(List<Numbers> rows, int sizeZ, int frames) implements Voxels {
        @Override
        public double get(int x, int y, int z, int frame) {
            return rows.get(x).get((y * sizeZ + z) * frames + frame);
        }

        @Override
        public boolean areFloats() {
            return rows.get(0).isFloat();
        }
    }
}
