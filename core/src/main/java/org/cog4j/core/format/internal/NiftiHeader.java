package org.cog4j.core.format.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import org.cog4j.core.io.InvalidInputException;

/**
 * The start of a NIfTI file of version 1 or 2.
 *
 * @param shape x, y, z and, if there is a fourth axis, the frames
 * @param start where the voxels begin
 * @param slope multiplies each stored value, before {@code intercept} is added
 */
record NiftiHeader(
        ByteOrder order,
        ElementType type,
        List<Integer> shape,
        long start,
        double slope,
        double intercept,
        NiftiSpace space) {
    private static final Map<Integer, ElementType> TYPES = Map.of(
            2, ElementType.UINT8,
            4, ElementType.INT16,
            8, ElementType.INT32,
            16, ElementType.FLOAT32,
            64, ElementType.FLOAT64,
            256, ElementType.INT8,
            512, ElementType.UINT16,
            768, ElementType.UINT32,
            1024, ElementType.INT64,
            1280, ElementType.UINT64);

    /** Where a version keeps each field. The two have the same fields, in other places and widths. */
    private record Layout(
            int size,
            int magic,
            int datatype,
            int dim,
            int pixdim,
            int voxOffset,
            int slope,
            int units,
            int codes,
            int quaternion,
            int rows) {}

    private static final Layout ONE = new Layout(348, 344, 70, 40, 76, 108, 112, 123, 252, 256, 280);
    private static final Layout TWO = new Layout(540, 4, 12, 16, 104, 168, 176, 500, 344, 352, 400);

    static NiftiHeader read(ByteInput in) throws IOException {
        int stated = in.next(Integer.BYTES).getInt();
        boolean swapped = stated != ONE.size && stated != TWO.size;
        int size = swapped ? Integer.reverseBytes(stated) : stated;
        if (size != ONE.size && size != TWO.size) {
            throw new InvalidInputException(
                    (stated & 0xffff) == 0x8b1f
                            ? "it is compressed, so its name must end in .nii.gz"
                            : "it is no NIfTI file");
        }
        boolean isOne = size == ONE.size;
        Layout at = isOne ? ONE : TWO;
        ByteBuffer bytes = ByteBuffer.allocate(size).putInt(0).put(in.next(size - Integer.BYTES));
        bytes.order(swapped ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        if (!new String(bytes.array(), at.magic, 2, US_ASCII).equals("n+")) {
            throw new InvalidInputException("it is the header of a .hdr and .img pair; save the two as one .nii file");
        }
        ElementType type = TYPES.get((int) bytes.getShort(at.datatype));
        if (type == null) {
            throw new InvalidInputException("its voxels are of NIfTI type " + bytes.getShort(at.datatype)
                    + ", such as colours or complex numbers; save them as real numbers");
        }
        ElementType real = isOne ? ElementType.FLOAT32 : ElementType.FLOAT64;
        List<Integer> shape = shape(field(bytes, at.dim, isOne ? ElementType.INT16 : ElementType.INT64));
        double start = (isOne ? real : ElementType.INT64).get(bytes, at.voxOffset);
        double slope = real.get(bytes, at.slope);
        double intercept = real.get(bytes, at.slope + real.width);
        boolean scaled = slope != 0 && Double.isFinite(slope);
        if (scaled && !Double.isFinite(intercept)) {
            throw new InvalidInputException("its header is damaged: scl_inter is " + intercept);
        }
        IntToDoubleFunction codes = field(bytes, at.codes, isOne ? ElementType.INT16 : ElementType.INT32);
        int qformCode = (int) codes.applyAsDouble(0);
        int sformCode = (int) codes.applyAsDouble(1);
        int unit = (isOne ? bytes.get(at.units) : bytes.getInt(at.units)) & 7;
        IntToDoubleFunction steps = field(bytes, at.pixdim, real);
        NiftiSpace space = sformCode > 0
                ? NiftiSpace.ofRows(field(bytes, at.rows, real), sformCode, unit)
                : qformCode > 0
                        ? NiftiSpace.ofQuaternion(field(bytes, at.quaternion, real), steps, qformCode, unit)
                        : NiftiSpace.centred(shape, steps, unit);
        return new NiftiHeader(
                bytes.order(),
                type,
                shape,
                Math.max((long) start, size + Integer.BYTES),
                scaled ? slope : 1,
                scaled ? intercept : 0,
                space);
    }

    private static IntToDoubleFunction field(ByteBuffer bytes, int start, ElementType type) {
        return index -> type.get(bytes, start + index * type.width);
    }

    /** AFNI and ITK leave the fourth axis to time, and put other frames on the fifth. */
    private static List<Integer> shape(IntToDoubleFunction dim) {
        double rank = dim.applyAsDouble(0);
        if (rank < 1 || rank > 7) {
            throw new InvalidInputException("its header is damaged: it claims " + Cells.format(rank) + " axes");
        }
        List<Integer> shape = new ArrayList<>();
        for (int axis = 1; axis <= Math.max(3, rank); axis++) {
            double size = axis <= rank ? dim.applyAsDouble(axis) : 1;
            if (size < 1 || size > Integer.MAX_VALUE) {
                throw new InvalidInputException("its header claims an axis of " + Cells.format(size) + " values");
            }
            shape.add((int) size);
        }
        while (shape.size() > 4 && shape.lastIndexOf(1) >= 3) {
            shape.remove(shape.lastIndexOf(1));
        }
        return shape;
    }

    /** Returns a little-endian header of version 1, which every program reads, up to the first voxel. */
    static byte[] bytes(List<Integer> shape, ElementType type, NiftiSpace space) {
        ByteBuffer bytes = ByteBuffer.allocate(ONE.size + Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.putInt(0, ONE.size).putShort(ONE.dim, (short) shape.size());
        bytes.putFloat(ONE.pixdim, 1);
        for (int axis = 0; axis < 7; axis++) {
            int size = axis < shape.size() ? shape.get(axis) : 1;
            if (size > Short.MAX_VALUE) {
                throw new InvalidInputException(
                        "a NIfTI axis holds at most " + Short.MAX_VALUE + " values, not " + size + "; save to .npy");
            }
            bytes.putShort(ONE.dim + (axis + 1) * Short.BYTES, (short) size);
            bytes.putFloat(ONE.pixdim + (axis + 1) * Float.BYTES, axis < 3 ? (float) space.voxelSize(axis) : 1);
        }
        TYPES.forEach((code, candidate) -> {
            if (candidate == type) {
                bytes.position(ONE.datatype).putShort(code.shortValue()).putShort((short) (Byte.SIZE * type.width));
            }
        });
        bytes.putFloat(ONE.voxOffset, bytes.capacity()).putFloat(ONE.slope, 1);
        bytes.put(ONE.units, (byte) space.unit()).putShort(ONE.codes + Short.BYTES, (short) space.code());
        bytes.position(ONE.rows);
        space.affine().forEach(value -> bytes.putFloat(value.floatValue()));
        return bytes.put(ONE.magic, "n+1".getBytes(US_ASCII)).array();
    }
}
