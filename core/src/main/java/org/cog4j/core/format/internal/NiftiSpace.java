package org.cog4j.core.format.internal;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Where a volume's voxels lie in the world.
 *
 * @param affine the first three rows of the 4 × 4 matrix from voxel indices to coordinates
 * @param code NIfTI's number for what the coordinates refer to, such as 4 for MNI 152
 * @param unit NIfTI's number for the unit of length, such as 2 for millimetres
 */
public record NiftiSpace(List<Double> affine, int code, int unit) {
    private static final int ALIGNED_TO_OTHER_FILE = 2;

    /** A quaternion saved in float32 is of unit length only to about this. */
    private static final double ROUNDING = 3 * Math.ulp(1f);

    public static NiftiSpace of(double[][] affine) {
        return ofRows(i -> affine[i / 4][i % 4], ALIGNED_TO_OTHER_FILE, 0);
    }

    static NiftiSpace ofRows(IntToDoubleFunction rows, int code, int unit) {
        return new NiftiSpace(IntStream.range(0, 12).mapToDouble(rows).boxed().toList(), code, unit);
    }

    /** The qform: b, c and d of a unit quaternion, then the offsets. The sign of step 0 may flip the third axis. */
    static NiftiSpace ofQuaternion(IntToDoubleFunction qform, IntToDoubleFunction steps, int code, int unit) {
        double b = qform.applyAsDouble(0);
        double c = qform.applyAsDouble(1);
        double d = qform.applyAsDouble(2);
        double rest = 1 - b * b - c * c - d * d;
        double a = rest < ROUNDING ? 0 : Math.sqrt(rest);
        double[][] rotation = {
            {a * a + b * b - c * c - d * d, 2 * (b * c - a * d), 2 * (b * d + a * c)},
            {2 * (b * c + a * d), a * a + c * c - b * b - d * d, 2 * (c * d - a * b)},
            {2 * (b * d - a * c), 2 * (c * d + a * b), a * a + d * d - b * b - c * c}
        };
        double norm = a * a + b * b + c * c + d * d;
        double[] sizes = {size(steps, 0), size(steps, 1), size(steps, 2) * (steps.applyAsDouble(0) < 0 ? -1 : 1)};
        return ofRows(
                i -> i % 4 == 3 ? qform.applyAsDouble(3 + i / 4) : rotation[i / 4][i % 4] / norm * sizes[i % 4],
                code,
                unit);
    }

    /** What nibabel assumes of a file that states no position: the origin in the middle, and x running leftwards. */
    static NiftiSpace centred(List<Integer> shape, IntToDoubleFunction steps, int unit) {
        double[][] affine = new double[3][4];
        for (int axis = 0; axis < 3; axis++) {
            affine[axis][axis] = size(steps, axis) * (axis == 0 ? -1 : 1);
            affine[axis][3] = -affine[axis][axis] * (shape.get(axis) - 1) / 2;
        }
        return new NiftiSpace(of(affine).affine, ALIGNED_TO_OTHER_FILE, unit);
    }

    private static double size(IntToDoubleFunction steps, int axis) {
        double size = Math.abs(steps.applyAsDouble(axis + 1));
        return size > 0 ? size : 1;
    }

    /** Returns the most that a corner of a grid differs in one coordinate, in sizes of the smallest voxel edge. */
    public double shiftFrom(NiftiSpace other, List<Integer> shape) {
        double largest = 0;
        for (int corner = 0; corner < 8; corner++) {
            for (int row = 0; row < 12; row += 4) {
                double shift = affine.get(row + 3) - other.affine.get(row + 3);
                for (int axis = 0; axis < 3; axis++) {
                    int index = ((corner >> axis) & 1) * (shape.get(axis) - 1);
                    shift += index * (affine.get(row + axis) - other.affine.get(row + axis));
                }
                largest = Math.max(largest, Math.abs(shift));
            }
        }
        return largest / Math.min(voxelSize(0), Math.min(voxelSize(1), voxelSize(2)));
    }

    double voxelSize(int axis) {
        return Math.hypot(Math.hypot(affine.get(axis), affine.get(4 + axis)), affine.get(8 + axis));
    }
}
