package org.cog4j.core.format.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import org.cog4j.core.io.InvalidInputException;

/** The formats of data files, which their extensions tell apart. */
public enum FileFormat {
    TEXT,
    NPY,
    NPZ,
    MAT,
    HDF5;

    public static FileFormat of(Path file) {
        return switch (extension(file)) {
            case ".csv", ".tsv", ".txt" -> TEXT;
            case ".npy" -> NPY;
            case ".npz" -> NPZ;
            case ".mat" -> MAT;
            case ".h5", ".hdf5" -> HDF5;
            default ->
                throw InvalidInputException.in(
                        file, "the name must end in .csv, .tsv, .txt, .npy, .npz, .mat or .h5, which tells the format");
        };
    }

    /** Returns the separator with which a text file of this name is written. */
    public static char separatorOf(Path file) {
        return switch (extension(file)) {
            case ".csv" -> ',';
            case ".tsv", ".txt" -> '\t';
            default -> throw InvalidInputException.in(file, "the name of a table must end in .csv, .tsv or .txt");
        };
    }

    /** Returns a file's name without its extension. */
    public static String stem(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.lastIndexOf('.') < 0 ? name : name.substring(0, name.lastIndexOf('.'));
    }

    /** Returns the end of a name from its last point, in lower case. */
    public static String extension(Path file) {
        return String.valueOf(file.getFileName()).substring(stem(file).length()).toLowerCase(Locale.ROOT);
    }

    /** Makes something of a file. Its messages leave out the file's name. */
    @FunctionalInterface
    public interface Reading<T> {
        T read(FileFormat format) throws IOException;
    }

    /** Runs a reading, and turns whatever goes wrong into one message that starts with the file's name. */
    public static <T> T read(Path file, Reading<T> reading) {
        requireNoFolder(file);
        FileFormat format = of(file);
        return guard(file, () -> reading.read(format));
    }

    /** A reading of a file whose format is already known. */
    @FunctionalInterface
    public interface Task<T> {
        T run() throws IOException;
    }

    private static void requireNoFolder(Path file) {
        if (Files.isDirectory(file)) {
            throw InvalidInputException.in(file, "is a folder, but a file is needed");
        }
    }

    /** As {@link #read}, for a file of any extension. */
    public static <T> T guard(Path file, Task<T> reading) {
        requireNoFolder(file);
        try {
            if (Files.size(file) == 0) {
                throw new InvalidInputException("the file is empty");
            }
            return reading.run();
        } catch (InvalidInputException e) {
            throw new InvalidInputException(file + ": " + e.getMessage(), e);
        } catch (IOException e) {
            throw InvalidInputException.in(file, e);
        } catch (UncheckedIOException e) {
            throw InvalidInputException.in(file, Objects.requireNonNull(e.getCause()));
        } catch (OutOfMemoryError e) {
            throw new InvalidInputException(file + ": it is damaged, or " + MemoryBudget.heapTooSmall(), e);
        }
    }

    /** Reads all that a binary file holds. */
    public Variables variables(Path file) throws IOException {
        MemoryBudget budget = new MemoryBudget(Files.size(file));
        return switch (this) {
            case NPY -> NpyReader.read(file, budget);
            case NPZ -> NpyReader.readArchive(file, budget);
            case MAT -> MatReader.read(file, budget);
            case HDF5 -> Hdf5Reader.read(file, budget);
            case TEXT -> throw new IllegalStateException("a text file holds a table, not variables");
        };
    }
}
