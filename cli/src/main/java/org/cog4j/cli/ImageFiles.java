package org.cog4j.cli;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.cog4j.core.image.Image;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.work.Parallel;
import org.cog4j.core.work.Progress;

/** Works through the images that a command was given. */
final class ImageFiles {

    private ImageFiles() {}

    /** Reads and processes them on all cores, and returns the results in order. */
    static <T> List<T> map(List<Path> files, Function<Image, T> work, Progress progress) {
        return Parallel.map("Inferring", files.size(), progress, i -> work.apply(Image.read(files.get(i))));
    }

    /** Returns the names under which the results are saved: the files' own, without the extension. Two must not be the same. */
    static List<String> names(List<Path> files) {
        Map<String, Path> taken = new HashMap<>();
        List<String> names = files.stream()
                .map(file -> stem(String.valueOf(file.getFileName())))
                .toList();
        for (int i = 0; i < files.size(); i++) {
            Path other = taken.put(names.get(i).toLowerCase(Locale.ROOT), files.get(i));
            if (other != null) {
                throw new InvalidInputException(
                        other + " and " + files.get(i) + " would both be saved as " + names.get(i));
            }
        }
        return names;
    }

    private static String stem(String fileName) {
        return fileName.replaceFirst("\\.[^.]*$", "");
    }
}
