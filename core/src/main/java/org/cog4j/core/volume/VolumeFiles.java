package org.cog4j.core.volume;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import org.cog4j.core.format.internal.FileFormat;
import org.cog4j.core.format.internal.Nifti;
import org.cog4j.core.format.internal.NiftiSpace;
import org.cog4j.core.format.internal.NpyWriter;
import org.cog4j.core.format.internal.NumberArray;
import org.cog4j.core.format.internal.Numbers;
import org.cog4j.core.format.internal.Variables;
import org.cog4j.core.io.AtomicFile;
import org.cog4j.core.io.InvalidInputException;

/** Reads and writes volumes in each format. */
final class VolumeFiles {
    private static final NiftiSpace IDENTITY = NiftiSpace.of(new double[][] {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}});

    private VolumeFiles() {}

    static Volume read(Path file) {
        if (FileFormat.extension(file).equals(".mat")) {
            return FileFormat.read(file, format -> amongVariables(format.variables(file)));
        }
        requireKnownFormat(file);
        return FileFormat.guard(file, () -> {
            if (Nifti.hasExtension(file)) {
                Nifti nifti = Nifti.read(file);
                List<Integer> shape = nifti.shape();
                return new Volume(shape, new Voxels.ByFrame(nifti, shape.get(0), shape.get(1)), nifti.space());
            }
            Variables contents = FileFormat.NPY.variables(file);
            NumberArray array = contents.arrays().values().stream()
                    .findFirst()
                    .orElseThrow(() -> new InvalidInputException("it "
                            + contents.unreadable().values().stream()
                                    .findFirst()
                                    .orElse("holds strings, not voxels")));
            return Volume.ofRows(array.shape(), array.rows());
        });
    }

    private static Volume amongVariables(Variables file) {
        List<NumberArray> volumes = file.arrays().values().stream()
                .filter(array -> array.shape().size() > 2)
                .toList();
        if (volumes.size() != 1) {
            throw new InvalidInputException("it must hold one array of 3 or 4 axes, but has " + volumes.size());
        }
        return Volume.ofRows(volumes.get(0).shape(), volumes.get(0).rows());
    }

    static void write(Volume volume, Path file) {
        requireKnownFormat(file);
        List<Integer> shape = volume.shape();
        AtomicFile.write(file, temporary -> {
            if (Nifti.hasExtension(file)) {
                Nifti.write(
                        temporary,
                        Nifti.isCompressed(file),
                        shape,
                        Objects.requireNonNullElse(volume.space, IDENTITY),
                        writer -> volume.values.feedFrames(
                                shape.get(0), shape.get(1), shape.get(2), volume.frames(), writer));
            } else {
                NpyWriter.write(temporary, shape.subList(0, shape.size() - 1), writer -> feedLastAxis(volume, writer));
            }
        });
    }

    private static void feedLastAxis(Volume volume, Consumer<Numbers> writer) {
        int frames = volume.frames();
        double[] row = new double[volume.shape().get(volume.shape().size() - 1)];
        for (int voxel = 0; voxel < volume.voxels(); voxel += row.length / frames) {
            int first = voxel;
            Arrays.setAll(row, i -> volume.get(first + i / frames, i % frames));
            writer.accept(volume.values.inOwnPrecision(row));
        }
    }

    private static void requireKnownFormat(Path file) {
        if (!Nifti.hasExtension(file)
                && !file.toString().toLowerCase(Locale.ROOT).endsWith(".npy")) {
            throw InvalidInputException.in(file, "the name of a volume must end in .nii, .nii.gz or .npy");
        }
    }
}
