package org.cog4j.report;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.cog4j.core.io.AtomicFile;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.work.Parallel;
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

    void write(Path folder, Map.Entry<String, AtomicFile.Content> page) {
        List<Map.Entry<String, AtomicFile.Content>> all = Collections.synchronizedList(new ArrayList<>(List.of(page)));
        List<Path> leftOut = Collections.synchronizedList(new ArrayList<>());
        Parallel.forEach(figures.size(), i -> {
            Figure figure = figures.get(i).getValue();
            String name = "figures/" + figures.get(i).getKey();
            byte[] svg = figure.bytesFor(folder.resolve(name + ".svg"));
            all.add(Map.entry(name + ".svg", file -> Files.write(file, svg)));
            try {
                byte[] png = figure.bytesFor(folder.resolve(name + ".png"));
                all.add(Map.entry(name + ".png", file -> Files.write(file, png)));
            } catch (InvalidInputException e) {
                LoggerFactory.getLogger(Report.class).warn("Left out {}", e.getMessage());
                leftOut.add(folder.resolve(name + ".png"));
            }
        });
        writeNested(folder, all.iterator());
        // An earlier run's picture would pass for this one's.
        leftOut.forEach(file -> file.toFile().delete());
    }

    /** Nested, so that no file is put in place until all are written. */
    private void writeNested(Path folder, Iterator<Map.Entry<String, AtomicFile.Content>> rest) {
        if (rest.hasNext()) {
            Map.Entry<String, AtomicFile.Content> file = rest.next();
            AtomicFile.write(folder.resolve(file.getKey()), temporary -> {
                file.getValue().writeTo(temporary);
                writeNested(folder, rest);
            });
        } else {
            tables.accept(folder);
        }
    }
}
