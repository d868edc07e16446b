package org.cog4j.core.data;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;

/** The rows of some patterns that share each value of a descriptor, in order of first appearance. Immutable. */
public final class DescriptorGroups {
    private final Labels labels;
    private final int[][] members;

    private DescriptorGroups(Labels labels, int[][] members) {
        this.labels = labels;
        this.members = members;
    }

    /**
     * Groups all rows.
     *
     * @throws InvalidInputException if the descriptor is unknown, a row has no value, or two values differ only in case
     */
    public static DescriptorGroups of(Patterns patterns, String descriptor) {
        return of(patterns, descriptor, IntStream.range(0, patterns.rows()).toArray());
    }

    /** Groups these rows only. Members are then places in {@code rows}. */
    public static DescriptorGroups of(Patterns patterns, String descriptor, int[] rows) {
        String name =
                Descriptors.find(descriptor, patterns.descriptors().keySet()).orElse(descriptor);
        Map<String, int[]> groups = patterns.table().groups(name, rows);
        Labels.requireOneSpelling(groups.keySet(), "'" + name + "'");
        return new DescriptorGroups(
                Labels.of(List.copyOf(groups.keySet())), groups.values().toArray(int[][]::new));
    }

    /**
     * Orders the groups by value, as {@link Patterns#sortBy} does, unless the rows repeat them in one fixed order. The order
     * of shuffled trials is an accident, which an unlabelled model or file would take for the design.
     */
    public DescriptorGroups asConditions() {
        if (repeatInOneOrder()) {
            return this;
        }
        int[] order = DescriptorTable.sorted(labels.asList());
        return new DescriptorGroups(
                labels.select(order),
                IntStream.of(order).mapToObj(i -> members[i]).toArray(int[][]::new));
    }

    /** Tells whether groups repeat, and their r-th rows come in the same order for every r. */
    private boolean repeatInOneOrder() {
        int[] latest = new int
                [Arrays.stream(members).mapToInt(rows -> rows.length).max().orElse(0)];
        for (int[] rows : members) {
            for (int repeat = 0; repeat < rows.length; repeat++) {
                if (rows[repeat] < latest[repeat]) {
                    return false;
                }
                latest[repeat] = rows[repeat];
            }
        }
        return Arrays.stream(members).filter(rows -> rows.length > 1).count() > 1;
    }

    /** Returns each group's value. */
    public Labels labels() {
        return labels;
    }

    /** Returns a copy of each group's rows, in their order. */
    public int[][] members() {
        return IntStream.range(0, members.length)
                .mapToObj(i -> members[i].clone())
                .toArray(int[][]::new);
    }
}
