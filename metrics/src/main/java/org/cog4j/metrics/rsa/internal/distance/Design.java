package org.cog4j.metrics.rsa.internal.distance;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cog4j.core.data.DescriptorGroups;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.io.InvalidInputException;

/** Which condition and fold each observation belongs to. */
final class Design {
    private static final String UNBALANCED = "; the unbalanced estimator (--unbalanced) allows that";

    final Labels conditions;

    /** The observations of each condition. */
    final int[][] members;

    /** Without cross-validation there is one fold. */
    final Labels folds;

    final int[] foldOf;
    private final IntFunction<String> names;

    private Design(Labels conditions, int[][] members, Labels folds, int[] foldOf, IntFunction<String> names) {
        this.conditions = conditions;
        this.members = members;
        this.folds = folds;
        this.foldOf = foldOf;
        this.names = names;
    }

    /** One observation for each condition. */
    static Design of(Labels conditions) {
        int[][] members = new int[conditions.size()][];
        Arrays.setAll(members, i -> new int[] {i});
        return new Design(conditions, members, Labels.positional(1), new int[members.length], i -> name(conditions, i));
    }

    /** Reads the design of some rows from the patterns' descriptors. Without conditions it is that of all rows. */
    static Design of(Patterns patterns, int[] rows, Settings settings) {
        if (settings.condition == null) {
            if (settings.measure.isCrossValidated()) {
                throw new InvalidInputException(settings.measure.id()
                        + " needs repeated observations of each condition; name their descriptor (--condition)");
            }
            return of(patterns.labels());
        }
        DescriptorGroups conditions =
                DescriptorGroups.of(patterns, settings.condition, rows).asConditions();
        int[][] members = conditions.members();
        int[] conditionOf = groupOf(members, rows.length);
        refuseTimeCourse(patterns, rows, settings, members);
        IntFunction<String> names =
                i -> "pattern " + (rows[i] + 1) + ", of '" + conditions.labels().get(conditionOf[i]) + "',";
        Design pooled = new Design(conditions.labels(), members, Labels.positional(1), new int[rows.length], names);
        if (!settings.measure.isCrossValidated()) {
            return pooled;
        }
        Design folded = settings.fold != null
                ? pooled.withFolds(DescriptorGroups.of(patterns, settings.fold, rows))
                : settings.unbalanced ? pooled.withFoldPerObservation() : pooled.withFoldPerRepeat();
        folded.requireFolds(settings.unbalanced);
        return folded;
    }

    /** Time points are no repeats. A time course has every condition at every time, as onsets and latencies do not. */
    private static void refuseTimeCourse(Patterns patterns, int[] rows, Settings settings, int[][] members) {
        patterns.descriptors().forEach((name, values) -> {
            if (!name.equalsIgnoreCase("time") || name.equalsIgnoreCase(settings.fold)) {
                return;
            }
            List<Set<String>> times = Stream.of(members)
                    .map(group -> IntStream.of(group)
                            .mapToObj(i -> values.get(rows[i]))
                            .collect(Collectors.toSet()))
                    .toList();
            if (times.get(0).size() > 1 && times.stream().allMatch(times.get(0)::equals)) {
                throw new InvalidInputException("each condition has "
                        + times.get(0).size() + " values of '" + name
                        + "', which would be pooled as if they were repeats; compute an RDM for each (--per " + name
                        + "), or name them as folds (--fold " + name + ") if they are separate measurements");
            }
        });
    }

    private static int[] groupOf(int[][] members, int count) {
        int[] groupOf = new int[count];
        for (int group = 0; group < members.length; group++) {
            for (int row : members[group]) {
                groupOf[row] = group;
            }
        }
        return groupOf;
    }

    private Design withFolds(DescriptorGroups groups) {
        return new Design(conditions, members, groups.labels(), groupOf(groups.members(), foldOf.length), names);
    }

    private Design withFoldPerObservation() {
        int[] own = IntStream.range(0, foldOf.length).toArray();
        return new Design(conditions, members, Labels.positional(own.length), own, names);
    }

    private Design withFoldPerRepeat() {
        int[] repeatOf = new int[foldOf.length];
        for (int c = 0; c < members.length; c++) {
            if (members[c].length != members[0].length) {
                throw new InvalidInputException("'" + conditions.get(0) + "' has " + members[0].length
                        + " observations but '" + conditions.get(c) + "' has " + members[c].length
                        + ", so they cannot be dealt into folds; name the descriptor of the folds (--fold)");
            }
            for (int repeat = 0; repeat < members[c].length; repeat++) {
                repeatOf[members[c][repeat]] = repeat;
            }
        }
        return new Design(conditions, members, Labels.positional(members[0].length), repeatOf, names);
    }

    private void requireFolds(boolean unbalanced) {
        for (int c = 0; c < members.length; c++) {
            int[] present = foldsOf(c);
            if (present.length < 2) {
                throw new InvalidInputException("cross-validation needs at least 2 folds, but '" + conditions.get(c)
                        + "' is only in fold '" + folds.get(present[0]) + "'");
            }
            for (int fold = 0; fold < folds.size() && !unbalanced; fold++) {
                if (fold == present.length || present[fold] != fold) {
                    throw new InvalidInputException("fold '" + folds.get(fold) + "' has no observation of '"
                            + conditions.get(c) + "'" + UNBALANCED);
                }
            }
        }
    }

    /** Returns the folds that hold a condition, in order. */
    int[] foldsOf(int condition) {
        BitSet present = new BitSet();
        for (int observation : members[condition]) {
            present.set(foldOf[observation]);
        }
        return present.stream().toArray();
    }

    /** Returns the observations of a condition in a fold. */
    int[] cell(int condition, int fold) {
        int[] cell = new int[members[condition].length];
        int size = 0;
        for (int observation : members[condition]) {
            if (foldOf[observation] == fold) {
                cell[size++] = observation;
            }
        }
        return Arrays.copyOf(cell, size);
    }

    /** Returns each condition's observations outside a fold. */
    int[][] membersOutside(int fold) {
        return Arrays.stream(members)
                .map(rows -> IntStream.of(rows).filter(i -> foldOf[i] != fold).toArray())
                .toArray(int[][]::new);
    }

    InvalidInputException conditionFault(int condition, String problem) {
        return new InvalidInputException(name(conditions, condition) + " " + problem);
    }

    InvalidInputException observationFault(int observation, String problem) {
        return new InvalidInputException(names.apply(observation) + " " + problem);
    }

    private static String name(Labels labels, int item) {
        return labels.isPositional() ? "pattern " + (item + 1) : "the pattern of '" + labels.get(item) + "'";
    }
}
