package org.cog4j.metrics.rsa.searchlight;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.ReadOptions;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.volume.Volume;

/** The voxels of a grid that a searchlight may use: those that are neither 0 nor NaN in a volume. Immutable. */
public final class Mask {
    final Volume volume;

    /** The numbers of the voxels inside, ascending. */
    final int[] voxels;

    private final String name;

    private Mask(Volume volume, String name) {
        this.volume = volume;
        this.name = name;
        this.voxels = volume.nonZeroVoxels();
        if (volume.frames() > 1) {
            throw new InvalidInputException(name + " must be one volume, but has " + volume.frames());
        }
        if (voxels.length == 0) {
            throw new InvalidInputException(name + " is empty: all its voxels are 0 or NaN");
        }
    }

    public static Mask of(Volume volume) {
        return new Mask(volume, "the mask");
    }

    public static Mask read(Path file) {
        return new Mask(Volume.read(file), "the mask " + file);
    }

    /** Takes the affine of a volume on the same grid, if this mask has none, so that its maps have one. */
    public Mask withSpaceOf(Volume observations) {
        return volume.affine().isPresent() ? this : new Mask(volume.withSpaceOf(observations), name);
    }

    /**
     * Returns a pattern for each frame of a volume, whose channels are the voxels inside this mask.
     *
     * @throws InvalidInputException if the volume has another shape or affine
     */
    public Patterns patternsOf(Volume observations) {
        return patternsOf(observations, "the volume of the patterns");
    }

    private Patterns patternsOf(Volume observations, String owner) {
        volume.requireSameGrid(observations, name, owner);
        return observations.patterns(voxels);
    }

    /**
     * Reads a NIfTI or {@code .npy} volume with the observations on its last axis, a {@code .npy} with them on its first,
     * or any matrix of observations × voxels.
     */
    public Patterns readPatterns(Path file, ReadOptions options) {
        Optional<Volume> observations = Volume.isNifti(file) ? Optional.of(Volume.read(file)) : volumeInArray(file);
        return observations
                .map(frames -> patternsOf(frames, file.toString()))
                .orElseGet(() -> Patterns.read(file, options));
    }

    private Optional<Volume> volumeInArray(Path file) {
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".npy")) {
            return Optional.empty();
        }
        try {
            Volume array = Volume.read(file);
            List<Integer> shape = array.shape();
            boolean observationsFirst = !shape.subList(0, 3).equals(grid())
                    && shape.subList(1, shape.size()).equals(grid());
            return observationsFirst ? Optional.empty() : Optional.of(array);
        } catch (InvalidInputException notAVolume) {
            return Optional.empty();
        }
    }

    List<Integer> grid() {
        return volume.shape().subList(0, 3);
    }

    /** Tells whether the patterns have a channel for each voxel of the grid, rather than for each one inside. */
    boolean coversGrid(Patterns patterns) {
        if (patterns.columns() != volume.voxels() && patterns.columns() != voxels.length) {
            throw new InvalidInputException("the patterns have " + patterns.columns() + " channels, but " + name
                    + " has " + volume.voxels() + " voxels, " + voxels.length + " of them inside");
        }
        return patterns.columns() == volume.voxels();
    }
}
