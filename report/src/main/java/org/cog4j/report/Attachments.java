package org.cog4j.report;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.cog4j.core.io.AtomicFile;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.work.Parallel;
import org.cog4j.report.internal.Png;
import org.slf4j.LoggerFactory;

/** What a report's folder holds beside the page: tables, which are given the folder, and figures by name. */
record Attachments(Consumer<Path> tables, List<Map.Entry<String, Figure>> figures) {
    static final Attachments NONE = new Attachments(folder -> {}, List.of());

    Attachments withFigure(String name, Figure figure) {
        if (!name.matches("\\w[\\w.-]*")) {
            throw new InvalidInputException(
                    "a figure's name becomes a file's, so it may have letters, digits, - _ and . only, unlike '" + name
                            + "'");
        }
        if (figures.stream().anyMatch(other -> other.getKey().equalsIgnoreCase(name))) {
            throw new InvalidInputException("two figures are named '" + name + "'");
        }
        return new Attachments(tables, Lists.plus(figures, Map.entry(name, figure)));
    }

    void write(Path folder, Path pageFile, Supplier<byte[]> page) {
        // Each of these takes a while, and the page needs no font, which the first PNG must wait for.
        Map<Path, Supplier<byte[]>> makers = new LinkedHashMap<>();
        makers.put(pageFile, page);
        for (String extension : List.of(".png", ".svg")) {
            for (Map.Entry<String, Figure> figure : figures) {
                Path file = folder.resolve("figures").resolve(figure.getKey() + extension);
                makers.put(file, () -> figure.getValue().bytesFor(file));
            }
        }
        List<Path> files = List.copyOf(makers.keySet());
        Map<Path, byte[]> contents = new ConcurrentSkipListMap<>();
        Parallel.forEach(
                files.size(), i -> make(files.get(i), Objects.requireNonNull(makers.get(files.get(i))), contents));
        writeNested(folder, contents.entrySet().iterator());
        // An earlier run's picture would pass for this one's.
        files.stream()
                .filter(file -> !contents.containsKey(file))
                .forEach(file -> file.toFile().delete());
    }

    private static void make(Path file, Supplier<byte[]> maker, Map<Path, byte[]> contents) {
        try {
            contents.put(file, maker.get());
        } catch (InvalidInputException e) {
            if (!(e.getCause() instanceof Png.Impossible)) {
                throw e;
            }
            LoggerFactory.getLogger(Report.class).warn("Left out {}", e.getMessage());
        }
    }

    /** Nested, so that no file is put in place until all are written. */
    private void writeNested(Path folder, Iterator<Map.Entry<Path, byte[]>> rest) {
        if (rest.hasNext()) {
            Map.Entry<Path, byte[]> file = rest.next();
            AtomicFile.write(file.getKey(), temporary -> {
                Files.write(temporary, file.getValue());
                writeNested(folder, rest);
            });
        } else {
            tables.accept(folder);
        }
    }
}
