package org.cog4j.stimuli.morphable;

import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.cog4j.core.io.InvalidInputException;
import org.jspecify.annotations.Nullable;

/** Multi-PIE's 68 vertex numbers, as a file lists them. */
final class LandmarkFile {
    private static final Pattern WORD = Pattern.compile("[^\\s,;]+");
    private static final int MAX_MEGABYTES = 1;

    private final Path file;
    private final int[] points;

    LandmarkFile(Path file, List<String> words, int vertices) {
        this.file = file;
        points = words.stream().mapToInt(word -> vertex(file, word, vertices)).toArray();
        if (points.length != Landmarks.COUNT) {
            throw InvalidInputException.in(file, "68 landmarks are needed, but it lists " + points.length);
        }
    }

    /** Reads {@code landmarks68.txt}, if there is one beside a model. */
    static @Nullable LandmarkFile beside(Path model, int vertices) {
        Path file = model.resolveSibling("landmarks68.txt");
        if (!Files.exists(file)) {
            return null;
        }
        return new LandmarkFile(
                file,
                PlainText.lines(file, MAX_MEGABYTES)
                        .flatMap(line -> WORD.matcher(line).results())
                        .map(MatchResult::group)
                        .toList(),
                vertices);
    }

    /** NumPy saves whole numbers as 1.225e+03 unless told otherwise. */
    private static int vertex(Path file, String word, int vertices) {
        int vertex;
        try {
            vertex = new BigDecimal(word).intValueExact();
        } catch (NumberFormatException | ArithmeticException e) {
            vertex = -1;
        }
        if (vertex < 0 || vertex >= vertices) {
            throw InvalidInputException.in(
                    file, "the landmark '" + word + "' is no vertex number from 0 to " + (vertices - 1));
        }
        return vertex;
    }

    int[] points() {
        return points.clone();
    }

    /** Returns the points, unless they are plainly another mesh's or count from 1. */
    int[] on(Surface mean) {
        int stray = LandmarkLayout.firstStray(mean, points);
        if (stray >= 0) {
            throw InvalidInputException.in(
                    file,
                    "landmark " + stray + " (vertex " + points[stray]
                            + ") is far from its place on the face; the list must"
                            + " be this model's, in Multi-PIE's order, with vertices counted from 0");
        }
        return points();
    }
}
