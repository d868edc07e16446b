package org.cog4j.core.image;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.cog4j.core.data.Labels;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.io.ResultFolder;

/** Finds the stimuli in a folder. */
final class ImageFolder {
    private static final Set<String> READABLE = Set.of("jpg", "jpeg", "jpe", "jfif", "png");

    /** Skipping these would silently drop a stimulus. */
    private static final Set<String> UNREADABLE = Set.of(
            "avif", "bmp", "gif", "heic", "heif", "jp2", "jxl", "pbm", "pcx", "pct", "pgm", "pict", "pnm", "ppm", "tga",
            "tif", "tiff", "webp");

    private final SortedMap<String, Path> byLabel = new TreeMap<>(Labels.NATURAL_ORDER);
    private final Set<Path> visited = new HashSet<>();
    private final Set<Path> figures = new HashSet<>();

    private ImageFolder() {}

    static SortedMap<String, Path> list(Path folder) {
        if (Files.isRegularFile(folder)) {
            throw InvalidInputException.in(folder, "is a file, but a folder of images is needed");
        }
        ImageFolder found = new ImageFolder();
        found.addFolder(folder);
        if (found.byLabel.isEmpty()) {
            throw InvalidInputException.in(folder, "holds no images (.jpg, .jpeg or .png)");
        }
        return found.byLabel;
    }

    private void addFolder(Path folder) {
        List<Path> entries = new ArrayList<>();
        try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
            // A link may lead back to a folder that is already listed.
            if (visited.add(folder.toRealPath())) {
                stream.forEach(entries::add);
            }
        } catch (IOException e) {
            throw InvalidInputException.in(folder, e);
        }
        figures.addAll(ResultFolder.reportFiles(folder));
        entries.sort(null);
        for (Path entry : entries) {
            String name = String.valueOf(entry.getFileName());
            if (name.startsWith(".") || figures.contains(entry)) {
                continue;
            }
            if (Files.isDirectory(entry)) {
                addFolder(entry);
            } else if (name.contains(".")) {
                addFile(entry, name);
            }
        }
    }

    private void addFile(Path file, String name) {
        int dot = name.lastIndexOf('.');
        String extension = name.substring(dot + 1).strip().toLowerCase(Locale.ROOT);
        if (UNREADABLE.contains(extension)) {
            throw InvalidInputException.in(
                    file, "only JPEG and PNG images can be read; convert it to PNG, or move it out of the folder");
        }
        if (READABLE.contains(extension)) {
            String label = Normalizer.normalize(name.substring(0, dot), Normalizer.Form.NFC);
            if (label.isBlank()) {
                throw InvalidInputException.in(file, "has no name to serve as its label");
            }
            Path other = byLabel.put(label, file);
            if (other != null) {
                throw new InvalidInputException(
                        other + " and " + file + " would both be labelled '" + label + "'; rename or remove one");
            }
        }
    }
}
