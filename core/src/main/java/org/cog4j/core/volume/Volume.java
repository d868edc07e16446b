package org.cog4j.core.volume;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.format.internal.Nifti;
import org.cog4j.core.format.internal.NiftiSpace;
import org.cog4j.core.format.internal.NumberArray;
import org.cog4j.core.format.internal.Numbers;
import org.cog4j.core.io.InvalidInputException;
import org.jspecify.annotations.Nullable;

/**
 * A grid of voxels with one value each, or with one per frame, such as a trial. It is indexed {@code [x, y, z]} or
 * {@code [x, y, z, frame]}, as in nibabel and NumPy. A voxel's <em>number</em> is {@code (x * sizeY + y) * sizeZ + z},
 * as in NumPy's {@code ravel} and rsatoolbox. Floats, and integers of up to 16 bits, are held as floats. Immutable.
 */
public final class Volume {
    /** Of a voxel's size. It allows for affines that programs have rounded to float32. */
    private static final double POSITION_TOLERANCE = 0.01;

    private final List<Integer> shape;
    final Voxels values;
    final @Nullable NiftiSpace space;

    Volume(List<Integer> shape, Voxels values, @Nullable NiftiSpace space) {
        this.shape = List.copyOf(shape);
        this.values = values;
        this.space = space;
    }

    /** Copies the values of 3 or 4 axes, given with the last axis running fastest. */
    public static Volume of(List<Integer> shape, double[] values) {
        return of(shape, Numbers.of(values.clone()));
    }

    /** As {@link #of(List, double[])}; the values stay floats, also in files. */
    public static Volume of(List<Integer> shape, float[] values) {
        return of(shape, Numbers.of(values.clone()));
    }

    private static Volume of(List<Integer> shape, Numbers values) {
        requireShape(shape);
        if (NumberArray.product(shape) != values.length()) {
            throw new InvalidInputException(
                    values.length() + " values do not fill a volume of " + NumberArray.describe(shape));
        }
        int length = values.length() / shape.get(0);
        return ofRows(
                shape,
                IntStream.range(0, shape.get(0))
                        .mapToObj(x -> values.slice(x * length, length))
                        .toList());
    }

    static Volume ofRows(List<Integer> shape, List<Numbers> rows) {
        requireShape(shape);
        return new Volume(shape, new Voxels.ByVoxel(rows, shape.get(2), shape.size() == 3 ? 1 : shape.get(3)), null);
    }

    private static void requireShape(List<Integer> shape) {
        if (shape.size() < 3 || shape.size() > 4 || shape.stream().anyMatch(size -> size < 1)) {
            throw new InvalidInputException(
                    "a volume has 3 or 4 axes, none of them empty, but this is " + NumberArray.describe(shape));
        }
    }

    /** Reads a {@code .nii} or {@code .nii.gz} file of version 1 or 2, with its scaling applied, or the array in a {@code .npy} or {@code .mat}. */
    public static Volume read(Path file) {
        return VolumeFiles.read(file);
    }

    /** Tells whether a file's name ends in {@code .nii} or {@code .nii.gz}, in any letter case. */
    public static boolean isNifti(Path file) {
        return Nifti.hasExtension(file);
    }

    /** Saves the volume, whole or not at all, as NIfTI-1 or, without its affine, as {@code .npy}. */
    public void write(Path file) {
        VolumeFiles.write(this, file);
    }

    /** Returns the sizes along x, y and z, and then the number of frames if there is a fourth axis. */
    public List<Integer> shape() {
        return shape;
    }

    /** Returns the number of voxels in one frame. */
    public int voxels() {
        return shape.get(0) * shape.get(1) * shape.get(2);
    }

    /** Returns the size of the fourth axis, or 1 without one. */
    public int frames() {
        return shape.size() == 3 ? 1 : shape.get(3);
    }

    public double get(int x, int y, int z, int frame) {
        return values.get(
                Objects.checkIndex(x, shape.get(0)),
                Objects.checkIndex(y, shape.get(1)),
                Objects.checkIndex(z, shape.get(2)),
                Objects.checkIndex(frame, frames()));
    }

    /** Returns a value by its voxel's number. */
    public double get(int voxel, int frame) {
        int sizeY = shape.get(1);
        int sizeZ = shape.get(2);
        return get(voxel / sizeZ / sizeY, voxel / sizeZ % sizeY, voxel % sizeZ, frame);
    }

    /** Returns the numbers of the voxels that a mask selects, ascending: those that are neither 0 nor NaN in frame 0. */
    public int[] nonZeroVoxels() {
        return IntStream.range(0, voxels())
                .filter(voxel -> Math.abs(get(voxel, 0)) > 0)
                .toArray();
    }

    /** Returns an unlabelled pattern for each frame, whose channels are the voxels of these numbers. */
    public Patterns patterns(int[] voxels) {
        Patterns.Builder patterns = Patterns.builder(Labels.positional(frames()));
        double[] row = new double[voxels.length];
        float[] narrow = new float[voxels.length];
        for (int frame = 0; frame < frames(); frame++) {
            for (int i = 0; i < row.length; i++) {
                row[i] = get(voxels[i], frame);
                narrow[i] = (float) row[i];
            }
            if (values.areFloats()) {
                patterns.add(narrow);
            } else {
                patterns.add(row);
            }
        }
        return patterns.build();
    }

    /**
     * Returns the 4 × 4 matrix from {@code (x, y, z, 1)} to world coordinates, as nibabel chooses it: the sform, else
     * the qform, else the voxel sizes about the grid's middle. A NumPy array has none.
     */
    public Optional<double[][]> affine() {
        return Optional.ofNullable(space).map(known -> {
            double[][] matrix = {new double[4], new double[4], new double[4], {0, 0, 0, 1}};
            for (int i = 0; i < known.affine().size(); i++) {
                matrix[i / 4][i % 4] = known.affine().get(i);
            }
            return matrix;
        });
    }

    public Volume withAffine(double[][] affine) {
        if (affine.length != 4
                || Arrays.stream(affine)
                        .anyMatch(row -> row.length != 4 || !Arrays.stream(row).allMatch(Double::isFinite))
                || !IntStream.range(0, 4).allMatch(i -> affine[3][i] == (i == 3 ? 1 : 0))) {
            throw new InvalidInputException("an affine is 4 × 4 finite numbers, and its last row is 0, 0, 0, 1");
        }
        return new Volume(shape, values, NiftiSpace.of(affine));
    }

    /** Takes over the affine, unit and reference space of a volume on the same grid, as a map does from its data. */
    public Volume withSpaceOf(Volume other) {
        new Volume(shape, values, null).requireSameGrid(other, "the volume", "the one whose space it takes");
        return new Volume(shape, values, other.space);
    }

    /**
     * Checks that the voxels of two volumes correspond: the first three sizes are equal and, if both have an affine, no
     * corner of the grid differs by more than a hundredth of a voxel.
     *
     * @param owner what a message calls this volume, such as its file's name
     */
    public void requireSameGrid(Volume other, String owner, String otherOwner) {
        if (!shape.subList(0, 3).equals(other.shape.subList(0, 3))) {
            throw new InvalidInputException(owner + " has " + NumberArray.describe(shape.subList(0, 3))
                    + " voxels, but " + otherOwner + " has " + NumberArray.describe(other.shape.subList(0, 3)));
        }
        if (space != null && other.space != null && space.shiftFrom(other.space, shape) > POSITION_TOLERANCE) {
            throw new InvalidInputException(owner + " and " + otherOwner
                    + " have different affines, so their voxels lie in different places; resample one to the other");
        }
    }

    @Override
    public String toString() {
        return "a volume of " + NumberArray.describe(shape);
    }
}
