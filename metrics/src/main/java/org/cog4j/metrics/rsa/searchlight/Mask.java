package org.cog4j.metrics.rsa.searchlight;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.ReadOptions;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.volume.Volume;

/** The voxels of a grid that a searchlight may use: those that are neither 0 nor NaN in a volume. Immutable. */
public final class Mask {
    /** A CoSMoMVPA dataset's channel, which its reader names by the voxel's coordinates, from 1. */
    private static final Pattern VOXEL = Pattern.compile("cosmo_\\d+_\\d+_\\d+");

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
     * Reads a NIfTI, {@code .npy} or {@code .mat} volume with the observations on its last axis, an array with them on its first,
     * a CoSMoMVPA dataset, or a matrix of observations × voxels that is not from MATLAB.
     */
    public Patterns readPatterns(Path file, ReadOptions options) {
        Optional<Volume> array = Volume.isNifti(file) ? Optional.of(Volume.read(file)) : volumeInArray(file);
        if (array.isPresent() && (Volume.isNifti(file) || !hasObservationsFirst(array.get()))) {
            return patternsOf(array.get(), file.toString());
        }
        Patterns patterns = Patterns.read(file, options);
        if (!patterns.channelNames().isEmpty()
                && VOXEL.matcher(patterns.channelNames().get(0)).matches()) {
            return insideOf(patterns, file);
        }
        if (array.isEmpty() && hasExtension(file, ".mat")) {
            throw InvalidInputException.in(
                    file,
                    "a matrix does not say where its voxels lie, and MATLAB counts them in another order than NumPy; save an array of x × y × z × observations, or a CoSMoMVPA dataset");
        }
        return patterns;
    }

    private Patterns insideOf(Patterns named, Path file) {
        int sizeY = grid().get(1);
        int sizeZ = grid().get(2);
        List<String> inside = IntStream.of(voxels)
                .mapToObj(voxel -> "cosmo_" + (voxel / sizeZ / sizeY + 1) + "_" + (voxel / sizeZ % sizeY + 1) + "_"
                        + (voxel % sizeZ + 1))
                .toList();
        try {
            return named.selectChannels(inside);
        } catch (InvalidInputException e) {
            throw new InvalidInputException(file + " does not cover " + name + ": " + e.getMessage(), e);
        }
    }

    private static Optional<Volume> volumeInArray(Path file) {
        try {
            return hasExtension(file, ".npy") || hasExtension(file, ".mat")
                    ? Optional.of(Volume.read(file))
                    : Optional.empty();
        } catch (InvalidInputException notAVolume) {
            return Optional.empty();
        }
    }

    private static boolean hasExtension(Path file, String extension) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }

    private boolean hasObservationsFirst(Volume array) {
        List<Integer> shape = array.shape();
        return !shape.subList(0, 3).equals(grid())
                && shape.subList(1, shape.size()).equals(grid());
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
