package org.cog4j.core.choice;

import java.util.List;
import java.util.regex.Pattern;
import org.cog4j.core.format.internal.Cells;
import org.cog4j.core.format.internal.Column;

/** Finds the columns of a long table that have no usual name: by a name like one, or as the only column left. */
final class UnusualNames {
    private static final List<Role> MAIN = List.of(Role.PARTICIPANT, Role.STIMULUS, Role.RESPONSE);

    /** What else a table of trials holds: counters, times and marks. */
    private static final Pattern BOOKKEEPING = Pattern.compile(
            "column1|unnamed0|x|index|row|trial(?:n.*|i.*)?|order|rep.*|run|session|rt(?:ms)?|.*time.*|score|hit|right|error|.*corr.*|.*acc.*");

    private UnusualNames() {}

    /** Returns the options with the columns that were found, or unchanged if the table has no column of responses. */
    static TrialReadOptions resolve(Sheet sheet, TrialReadOptions given) {
        if (JsPsych.isIn(sheet)) {
            return given;
        }
        TrialReadOptions options = given;
        for (Role role : missing(sheet, given)) {
            List<String> found = role.looselyAmong(sheet.names());
            if (found.isEmpty() && role == Role.STIMULUS) {
                found = Role.LABEL.looselyAmong(sheet.names());
            }
            options = withOnly(sheet, options, role, found);
        }
        List<Role> missing = missing(sheet, options);
        if (missing.size() == 1) {
            List<String> spare = sheet.names().stream()
                    .filter(name -> !Role.isUsual(name) && mayName(name))
                    .filter(name -> MAIN.stream()
                            .allMatch(role -> role.looselyAmong(List.of(name)).isEmpty()))
                    .filter(name -> Role.LABEL.looselyAmong(List.of(name)).isEmpty())
                    .toList();
            // A spare column beside one participant's trials is a condition, unless it is called an identifier.
            List<String> ids = spare.stream()
                    .filter(name -> Role.plain(name).matches("id|name|code"))
                    .toList();
            options = withOnly(sheet, options, missing.get(0), missing.get(0) == Role.PARTICIPANT ? ids : spare);
        }
        return missing(sheet, options).contains(Role.RESPONSE) ? given : options;
    }

    /** Tells whether a column could be one of the main three, as far as its name goes. */
    static boolean mayName(String column) {
        return !column.contains(".this")
                && !BOOKKEEPING.matcher(Role.plain(column)).matches();
    }

    private static List<Role> missing(Sheet sheet, TrialReadOptions options) {
        ColumnFinder finder = new ColumnFinder(sheet, options);
        return MAIN.stream()
                .filter(role -> !finder.has(role) && !(role == Role.STIMULUS && finder.has(Role.LABEL)))
                .toList();
    }

    private static TrialReadOptions withOnly(Sheet sheet, TrialReadOptions options, Role role, List<String> names) {
        boolean found = names.size() == 1
                && options.columns.values().stream().noneMatch(names.get(0)::equalsIgnoreCase)
                && fits(sheet, options, role, names.get(0));
        return found ? options.with(role, names.get(0)) : options;
    }

    private static boolean fits(Sheet sheet, TrialReadOptions options, Role role, String name) {
        ColumnFinder finder = new ColumnFinder(sheet, options);
        Column column = sheet.words(name);
        List<String> words = Words.withoutGaps(column.distinct());
        if (role == Role.STIMULUS) {
            return words.size() > 2 && words.stream().noneMatch(word -> Cells.isNumber(word) && !Cells.isWhole(word));
        }
        String stimulus = finder.groups(Role.STIMULUS);
        if (role == Role.PARTICIPANT) {
            return words.size() < sheet.rows()
                    && (stimulus == null || words.size() == 1 || !finder.determines(stimulus, name));
        }
        // What goes with the stimulus or the participant is a condition. A lone file without participants may be wide.
        String participant = finder.groups(Role.PARTICIPANT);
        return words.size() == 2
                && stimulus != null
                && (participant == null
                        ? sheet.files().size() > 1
                        : !finder.determines(stimulus, name) && !finder.determines(participant, name));
    }
}
