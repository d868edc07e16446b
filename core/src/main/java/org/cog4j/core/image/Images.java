package org.cog4j.core.image;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.function.IntFunction;
import org.cog4j.core.data.Labels;
import org.cog4j.core.io.InvalidInputException;

/** Labelled images, each made only when asked for, so that any number fit in memory. Safe to share between threads. */
public final class Images {
    private final Labels labels;
    private final IntFunction<Image> source;

    private Images(Labels labels, IntFunction<Image> source) {
        this.labels = labels;
        this.source = source;
    }

    /** As {@link #read(Path, int)}, with white behind transparent pixels. */
    public static Images read(Path folder) {
        return read(folder, Image.WHITE);
    }

    /**
     * Lists the JPEG and PNG files in a folder and its sub-folders. An image's label is its file name without the
     * extension, and labels are in natural order. Hidden files and folders, and files that are not images, are skipped.
     *
     * @param background the colour behind transparent pixels, as {@code 0xRRGGBB}
     * @throws InvalidInputException if there is no image, two have one label, or one is of another format such as TIFF
     * @see Image#read(Path, int)
     */
    public static Images read(Path folder, int background) {
        SortedMap<String, Path> byLabel = ImageFolder.list(folder);
        List<Path> files = List.copyOf(byLabel.values());
        return new Images(Labels.of(List.copyOf(byLabel.keySet())), i -> Image.read(files.get(i), background));
    }

    /**
     * Stands for generated images.
     *
     * @param source makes the image at an index; it is called from several threads, and must give the same each time
     */
    public static Images of(Labels labels, IntFunction<Image> source) {
        return new Images(labels, source);
    }

    public int size() {
        return labels.size();
    }

    public Labels labels() {
        return labels;
    }

    /**
     * Decodes or generates an image; nothing is cached.
     *
     * @throws InvalidInputException naming the file, if it cannot be decoded
     */
    public Image get(int index) {
        return source.apply(Objects.checkIndex(index, size()));
    }

    @Override
    public String toString() {
        return size() + " images";
    }
}
