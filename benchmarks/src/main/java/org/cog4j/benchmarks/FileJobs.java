package org.cog4j.benchmarks;

import static org.cog4j.benchmarks.Contestant.java;
import static org.cog4j.benchmarks.Contestant.python;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.random.Seed;
import org.cog4j.core.volume.Volume;

/** Reads or writes patterns and volumes. The first argument is "read" or "write", and each further one a file. */
public final class FileJobs {
    private static final double SECONDS = 1.5;

    private FileJobs() {}

    static Race race(String job, Inputs inputs) {
        List<String> rows = List.of(
                "CSV, 92 × 500",
                "CSV, 1,000 × 2,000",
                "`.npy`, 92 × 500",
                "`.npy`, 1,000 × 50,000",
                "`.mat`, 92 × 500",
                "`.mat`, 1,000 × 50,000",
                "`.h5`, 92 × 500",
                "`.h5`, 1,000 × 50,000",
                "`.nii`, 64 × 64 × 36",
                "`.nii`, 64 × 64 × 36 × 300",
                "`.nii.gz`, 64 × 64 × 36",
                "`.nii.gz`, 64 × 64 × 36 × 30");
        Stream<Path> patterns = Stream.of("csv", "npy", "mat", "h5")
                .flatMap(format -> Stream.of(
                        inputs.patterns(92, 500, format),
                        inputs.patterns(1_000, format.equals("csv") ? 2_000 : 50_000, format)));
        Stream<Path> volumes = Stream.of(
                volume(inputs, 1, "nii"),
                volume(inputs, 300, "nii"),
                volume(inputs, 1, "nii.gz"),
                volume(inputs, 30, "nii.gz"));
        Object[] arguments = Stream.<Object>concat(Stream.of(job), Stream.concat(patterns, volumes))
                .toArray();
        return new Race(
                job.equals("read") ? "Reading patterns and volumes" : "Writing patterns and volumes",
                rows,
                List.of(
                        java("cog4j", List.of(Contestant.VECTOR), FileJobs.class, arguments),
                        python("Python", arguments)));
    }

    /** Noise inside a ball, and zeros around it, as in a masked brain. */
    private static Path volume(Inputs inputs, int frames, String extension) {
        Path file = inputs.folder().resolve("64x64x36x" + frames + "." + extension);
        if (!Files.exists(file)) {
            UniformRandomProvider random = Seed.of(1).generator();
            float[] values = new float[64 * 64 * 36 * frames];
            for (int i = 0; i < values.length; i++) {
                int voxel = i / frames;
                int x = voxel / (64 * 36) - 32;
                int y = voxel / 36 % 64 - 32;
                int z = voxel % 36 - 18;
                values[i] = x * x + y * y + z * z < 28 * 28 ? random.nextFloat() : 0;
            }
            Volume.of(List.of(64, 64, 36, frames), values).write(file);
        }
        return file;
    }

    public static void main(String[] args) {
        Stopwatch.print(Stream.of(args)
                .skip(1)
                .map(Path::of)
                .mapToDouble(file -> Stopwatch.median(SECONDS, args[0].equals("read") ? reading(file) : writing(file)))
                .toArray());
    }

    private static Runnable reading(Path file) {
        return Volume.isNifti(file) ? () -> Volume.read(file) : () -> Patterns.read(file);
    }

    private static Runnable writing(Path file) {
        Path copy = file.resolveSibling("copy-" + file.getFileName());
        copy.toFile().deleteOnExit();
        if (Volume.isNifti(file)) {
            Volume volume = Volume.read(file);
            return () -> writeAnew(copy, volume::write);
        }
        Patterns patterns = Patterns.read(file);
        return () -> writeAnew(copy, patterns::write);
    }

    /** Replacing a file would time the disk: Linux then writes the new one out before it drops the old. */
    private static void writeAnew(Path file, Consumer<Path> writer) {
        file.toFile().delete();
        writer.accept(file);
    }
}
