package org.cog4j.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.cog4j.core.image.Image;
import org.cog4j.core.work.Parallel;
import org.cog4j.core.work.Progress;

/** Works through the images that a command was given. */
final class ImageFiles {
    private static final int BETWEEN_REPORTS = 32;

    private ImageFiles() {}

    /** Reads and processes them on all cores, and returns the results in order. */
    static <T> List<T> map(List<Path> files, Function<Image, T> work, Progress progress) {
        List<T> results = new ArrayList<>();
        while (results.size() < files.size()) {
            List<Path> next = files.subList(results.size(), Math.min(files.size(), results.size() + BETWEEN_REPORTS));
            AtomicReferenceArray<T> done = new AtomicReferenceArray<>(next.size());
            Parallel.forEach(next.size(), i -> done.set(i, work.apply(Image.read(next.get(i)))));
            IntStream.range(0, next.size()).mapToObj(done::get).forEach(results::add);
            progress.update("Inferring", results.size(), files.size());
        }
        return results;
    }
}
