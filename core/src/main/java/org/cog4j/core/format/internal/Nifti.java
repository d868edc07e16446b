package org.cog4j.core.format.internal;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipException;
import org.cog4j.core.io.InvalidInputException;

/**
 * The contents of a NIfTI file.
 *
 * @param frames the stored values of each frame, with x running fastest; each stands for value × slope + intercept
 */
public record Nifti(List<Integer> shape, List<Numbers> frames, double slope, double intercept, NiftiSpace space) {
    public static boolean hasExtension(Path file) {
        return isCompressed(file) || file.toString().toLowerCase(Locale.ROOT).endsWith(".nii");
    }

    public static boolean isCompressed(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".nii.gz");
    }

    public static Nifti read(Path file) throws IOException {
        long size = Files.size(file);
        if (!isCompressed(file)) {
            try (FileChannel channel = FileChannel.open(file)) {
                return read(ByteInput.of(channel, 0), new MemoryBudget(size));
            }
        }
        try (InputStream packed = Files.newInputStream(file);
                InputStream stream = new GZIPInputStream(packed, 1 << 16)) {
            ByteInput in = ByteInput.of(stream, ByteInput.MAX_INFLATION * size);
            Nifti nifti = read(in, new MemoryBudget(size));
            in.finish();
            return nifti;
        } catch (EOFException e) {
            throw ByteInput.endsEarly();
        } catch (ZipException e) {
            throw new InvalidInputException("it is damaged, or not compressed with gzip (" + e.getMessage() + ")", e);
        }
    }

    private static Nifti read(ByteInput in, MemoryBudget budget) throws IOException {
        NiftiHeader header = NiftiHeader.read(in);
        List<Integer> shape = header.shape();
        in.skip(header.start() - in.position());
        double count = NumberArray.product(shape);
        double voxels = NumberArray.product(shape.subList(0, 3));
        if (count * header.type().width > (double) in.remaining()) {
            throw new InvalidInputException("its header claims " + NumberArray.describe(shape)
                    + " values, which it is too small to hold; it may not have been copied whole");
        }
        if (shape.size() > 4 || voxels > Integer.MAX_VALUE) {
            throw new InvalidInputException(
                    "a volume has 3 or 4 axes and under 2^31 voxels, but this is " + NumberArray.describe(shape));
        }
        NumberArray values = ArrayLoader.load(
                List.of(shape.size() == 3 ? 1 : shape.get(3), (int) voxels),
                header.type().fitsFloat(),
                false,
                in.numbers(header.type(), header.order(), (long) count),
                budget);
        return new Nifti(shape, values.rows(), header.slope(), header.intercept(), header.space());
    }

    /** Writes frames in which x runs fastest. */
    public static void write(Path file, boolean compress, List<Integer> shape, NiftiSpace space, RowSource frames)
            throws IOException {
        try (OutputStream plain = Files.newOutputStream(file);
                OutputStream out = compress ? fastGzip(plain) : plain) {
            RowOutput.write(out, first -> NiftiHeader.bytes(shape, ElementType.of(first), space), frames);
        }
    }

    /** At nibabel's level; the default takes several times as long. */
    private static OutputStream fastGzip(OutputStream target) throws IOException {
        return new GZIPOutputStream(target, 1 << 16) {
            {
                def.setLevel(Deflater.BEST_SPEED);
            }
        };
    }
}
