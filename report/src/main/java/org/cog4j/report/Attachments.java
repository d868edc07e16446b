package org.cog4j.report;

import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.cog4j.core.io.AtomicFile;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.io.ResultFolder;
import org.cog4j.core.work.Parallel;
import org.cog4j.report.internal.Png;
import org.slf4j.LoggerFactory;

/**
 * What a report's folder holds beside the page: files and figures by name.
 *
 * @param job the same for reports that replace one another
 */
record Attachments(
        String job, List<Map.Entry<String, AtomicFile.Content>> files, List<Map.Entry<String, Figure>> figures) {

    Attachments withFile(String name, AtomicFile.Content content) {
        requireFileName(name, "file");
        if (name.equalsIgnoreCase(ResultFolder.REPORT)
                || files.stream().anyMatch(other -> other.getKey().equalsIgnoreCase(name))) {
            throw new InvalidInputException("two files are named '" + name + "'");
        }
        return new Attachments(job, Lists.plus(files, Map.entry(name, content)), figures);
    }

    Attachments withFigure(String name, Figure figure) {
        requireFileName(name, "figure");
        if (figures.stream().anyMatch(other -> other.getKey().equalsIgnoreCase(name))) {
            throw new InvalidInputException("two figures are named '" + name + "'");
        }
        return new Attachments(job, files, Lists.plus(figures, Map.entry(name, figure)));
    }

    private static void requireFileName(String name, String owner) {
        if (!name.matches("\\w[\\w.-]*")) {
            throw new InvalidInputException(
                    "a " + owner + "'s name may have letters, digits, - _ and . only, unlike '" + name + "'");
        }
    }

    void write(ResultFolder folder, Supplier<byte[]> page) {
        // Each of these takes a while, and the page needs no font, which the first PNG must wait for.
        Map<String, Supplier<byte[]>> makers = new LinkedHashMap<>();
        makers.put(ResultFolder.REPORT, page);
        for (String extension : List.of(".png", ".svg")) {
            for (Map.Entry<String, Figure> figure : figures) {
                String name = "figures/" + figure.getKey() + extension;
                makers.put(name, () -> figure.getValue().bytesFor(folder.path().resolve(name)));
            }
        }
        List<String> names = List.copyOf(makers.keySet());
        Map<String, AtomicFile.Content> made = new ConcurrentHashMap<>();
        Parallel.forEach(names.size(), i -> make(names.get(i), Objects.requireNonNull(makers.get(names.get(i))), made));
        Map<String, AtomicFile.Content> all = new LinkedHashMap<>();
        files.forEach(file -> all.put(file.getKey(), file.getValue()));
        names.stream().filter(made::containsKey).forEach(name -> all.put(name, made.get(name)));
        folder.write(all);
        folder.removeOthers();
    }

    private static void make(String name, Supplier<byte[]> maker, Map<String, AtomicFile.Content> made) {
        try {
            byte[] bytes = maker.get();
            made.put(name, file -> Files.write(file, bytes));
        } catch (InvalidInputException e) {
            if (!(e.getCause() instanceof Png.Impossible)) {
                throw e;
            }
            LoggerFactory.getLogger(Report.class).warn("Left out {}", e.getMessage());
        }
    }
}
