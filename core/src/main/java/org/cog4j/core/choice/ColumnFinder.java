package org.cog4j.core.choice;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.cog4j.core.format.internal.Column;
import org.jspecify.annotations.Nullable;

/** Finds the column that has a role: the one that the options name, or else the only one with a usual name. */
record ColumnFinder(Sheet sheet, TrialReadOptions options) {
    /** Tells whether some column is named for the role, however many are. */
    boolean has(Role role) {
        return options.columns.containsKey(role) || !candidates(role).isEmpty();
    }

    /** Finds participants or stimuli. Columns that group the rows alike are no rivals. */
    @Nullable
    String groups(Role role) {
        String named = options.columns.get(role);
        if (named != null) {
            return sheet.spelling(named);
        }
        List<String> found = filled(candidates(role));
        if (found.isEmpty() && role == Role.STIMULUS) {
            found = filled(candidates(Role.LABEL));
        }
        List<String> all = role == Role.STIMULUS ? prefer(found, this::isAnswered) : found;
        return only(role, all, other -> determines(all.get(0), other) && determines(other, all.get(0)));
    }

    /** Finds responses, keys or true answers. Columns with the same words are no rivals. */
    @Nullable
    String words(Role role) {
        String named = options.columns.get(role);
        if (named != null && (role != Role.TRUTH || options.truthFile == null)) {
            return sheet.spelling(named);
        }
        List<String> found = filled(candidates(role));
        found = prefer(found, name -> !name.toLowerCase(Locale.ROOT).contains("prac"));
        // A keyboard that only ever records one key is a prompt to go on.
        List<String> all = prefer(found, name -> sheet.words(name).distinct().size() > 1);
        return only(role, all, other -> same(sheet.words(all.get(0)), sheet.words(other)));
    }

    /** A session may also have pictures that are only watched, in a column of their own. */
    private boolean isAnswered(String name) {
        Column shown = sheet.present(name);
        String named = options.columns.get(Role.RESPONSE);
        return (named == null ? candidates(Role.RESPONSE) : List.of(named))
                .stream()
                        .map(sheet::words)
                        .filter(responses -> responses.distinct().size() > 1)
                        .anyMatch(responses -> IntStream.range(0, sheet.rows())
                                .anyMatch(row -> shown.isFilled(row) && responses.isFilled(row)));
    }

    private List<String> candidates(Role role) {
        return role.among(sheet.names()).stream()
                .filter(name -> options.columns.values().stream().noneMatch(name::equalsIgnoreCase))
                .toList();
    }

    private List<String> filled(List<String> names) {
        return names.stream()
                .filter(name -> !sheet.column(name).distinct().stream().allMatch(Words::isNothing))
                .toList();
    }

    private static List<String> prefer(List<String> names, Predicate<String> better) {
        List<String> preferred =
                names.size() > 1 ? names.stream().filter(better).toList() : names;
        return preferred.isEmpty() ? names : preferred;
    }

    private @Nullable String only(Role role, List<String> names, Predicate<String> likeFirst) {
        if (!names.stream().skip(1).allMatch(likeFirst)) {
            throw sheet.fault("the " + role.contents + " could be in any of the columns " + Words.quote(names)
                    + "; name one with " + role.option);
        }
        return names.isEmpty() ? null : names.get(0);
    }

    private static boolean same(Column a, Column b) {
        return IntStream.range(0, a.size()).allMatch(row -> a.get(row).equals(b.get(row)));
    }

    /** Tells whether each value of one column goes with just one of the other, and some row has both. */
    boolean determines(String name, String otherName) {
        Column column = sheet.column(name);
        Column other = sheet.column(otherName);
        int[] partners = new int[column.values().size()];
        boolean together = false;
        for (int row = 0; row < column.size(); row++) {
            if (column.isFilled(row) && other.isFilled(row)) {
                if (partners[column.code(row)] != 0 && partners[column.code(row)] != other.code(row)) {
                    return false;
                }
                partners[column.code(row)] = other.code(row);
                together = true;
            }
        }
        return together;
    }
}
