package org.cog4j.core.triplet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.cog4j.core.format.internal.Column;
import org.cog4j.core.format.internal.FileFormat;
import org.cog4j.core.format.internal.NamedColumns;
import org.cog4j.core.io.InvalidInputException;

/** What kind of property raters see in each dimension of an embedding, in the order of its columns. */
public record DimensionRatings(List<Kind> kinds) {
    public enum Kind {
        VISUAL,
        SEMANTIC,
        MIXED,
        UNCLEAR
    }

    public DimensionRatings {
        kinds = List.copyOf(kinds);
    }

    /**
     * Reads a table with the columns {@code dimension} and {@code rating}, and a row for each rating. Dimensions count
     * from 0 or 1, and each needs a rating. It gets the commonest of its ratings, or is unclear if two tie.
     */
    public static DimensionRatings read(Path file) {
        NamedColumns table = NamedColumns.read(file, name -> true);
        return FileFormat.guard(file, () -> {
            Column dimensions = column("dimension", table.columns());
            Column ratings = column("rating", table.columns());
            SortedMap<Integer, List<Kind>> votes = new TreeMap<>();
            for (int row = 0; row < dimensions.size(); row++) {
                int dimension = ObjectIds.id(dimensions.get(row));
                if (dimension < 0) {
                    throw new InvalidInputException("line " + table.lines()[row] + " has '" + dimensions.get(row)
                            + "', which is not the number of a dimension");
                }
                votes.computeIfAbsent(dimension, unseen -> new ArrayList<>())
                        .add(kind(ratings.get(row), table.lines()[row]));
            }
            int first = votes.containsKey(0) ? 0 : 1;
            int unrated = IntStream.iterate(first, d -> d + 1)
                    .filter(d -> !votes.containsKey(d))
                    .findFirst()
                    .orElseThrow();
            if (votes.isEmpty() || unrated < votes.lastKey()) {
                throw new InvalidInputException("dimension " + unrated + " has no rating");
            }
            return new DimensionRatings(
                    votes.values().stream().map(DimensionRatings::commonest).toList());
        });
    }

    private static Column column(String name, Map<String, Column> columns) {
        return Objects.requireNonNull(columns.get(Roles.require(name, List.copyOf(columns.keySet()))));
    }

    private static Kind kind(String word, int line) {
        return Arrays.stream(Kind.values())
                .filter(kind -> kind.name().equalsIgnoreCase(word))
                .findFirst()
                .orElseThrow(() -> new InvalidInputException(
                        "line " + line + " has the rating '" + word + "', not visual, semantic, mixed or unclear"));
    }

    private static Kind commonest(List<Kind> votes) {
        int most = Arrays.stream(Kind.values())
                .mapToInt(kind -> Collections.frequency(votes, kind))
                .max()
                .orElseThrow();
        List<Kind> leaders = Arrays.stream(Kind.values())
                .filter(kind -> Collections.frequency(votes, kind) == most)
                .toList();
        return leaders.size() == 1 ? leaders.get(0) : Kind.UNCLEAR;
    }
}
