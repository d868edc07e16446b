package org.cog4j.core.data;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;

final class TestFiles {
    private TestFiles() {}

    /** Returns a file made by src/test/python/data_fixtures.py. */
    static Path fixture(String name) {
        try {
            return Path.of(TestFiles.class.getResource(name).toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Saves a table in which each | is a line end. */
    static Path table(Path folder, String text) {
        try {
            return Files.writeString(folder.resolve("table.csv"), text.replace('|', '\n'));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static double[][] values(Patterns patterns) {
        return IntStream.range(0, patterns.rows()).mapToObj(patterns::row).toArray(double[][]::new);
    }
}
