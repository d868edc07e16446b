package org.cog4j.core.format.internal;

import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The rows of an experiment's table that are a warm-up: PsychoPy's loops and jsPsych's parts that are named so. */
public final class Practice {
    private static final Set<String> PARTS = Set.of("task", "phase", "trialpart", "testpart", "block", "blocktype");
    private static final Set<String> STAGES = Set.of("trialtype", "condition", "type", "stage", "part", "session");
    private static final Pattern FLAG = Pattern.compile("(?:is)?practi[cs]e(?:trial)?");
    private static final Pattern SET = Pattern.compile("(?i)1(?:[.,]0+)?|true|y|yes");
    private static final Pattern NOTHING = Pattern.compile("(?i)none|null|undefined");

    /** Not "unpractised" or "post-practice", which are conditions. */
    private static final Pattern WORD =
            Pattern.compile("(?i)(?<!(?:post|pre|after|before|\\bno|\\bnon|without)[-_ ]?)prac(?!ti[cs]ed)");

    private final BitSet rows = new BitSet();
    private final Set<String> columns = new LinkedHashSet<>();

    private Practice() {}

    /** Finds none where all rows would be practice. */
    public static Practice in(Map<String, Column> table) {
        Practice practice = new Practice();
        table.forEach((name, column) -> {
            String plain = name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
            if (name.endsWith(".thisN") && isNamed(name)) {
                practice.add(
                        name,
                        column,
                        cell -> !Cells.isMissing(cell) && !NOTHING.matcher(cell).matches(),
                        false);
            } else if (FLAG.matcher(plain).matches()) {
                practice.add(name, column, SET.asMatchPredicate(), true);
            } else if (STAGES.contains(plain) || PARTS.contains(plain)) {
                practice.add(name, column, Practice::isNamed, STAGES.contains(plain));
            }
        });
        return table.values().stream().allMatch(column -> column.size() == practice.count())
                ? new Practice()
                : practice;
    }

    public static boolean isNamed(String name) {
        return WORD.matcher(name).find();
    }

    /** In a column of conditions, practice on a quarter of the rows or more is under study, and no warm-up. */
    private void add(String name, Column column, Predicate<String> marks, boolean onlyIfRare) {
        Column marked = column.map(cell -> marks.test(cell) ? cell : "");
        if (marked.empties() < marked.size() && (!onlyIfRare || 4L * marked.empties() > 3L * marked.size())) {
            IntStream.range(0, marked.size()).filter(marked::isFilled).forEach(rows::set);
            columns.add(name);
        }
    }

    public int count() {
        return rows.cardinality();
    }

    public boolean has(int row) {
        return rows.get(row);
    }

    /** Says what is left out, for a note. */
    @Override
    public String toString() {
        return "Rows left out as practice: " + count() + ", by '" + String.join("' and '", columns) + "'.";
    }
}
