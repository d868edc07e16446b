package org.cog4j.core.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.cog4j.core.format.internal.Column;

/**
 * Which of its trial's two items each row of a table belongs to.
 *
 * @param cells each row's word, which is one of the two {@code words}
 */
record Items(Column column, List<String> cells, Words words) {
    record Words(String first, String second, boolean hasTargets) {}

    private static final List<Words> ROLES = List.of(
            new Words("target", "foil", true),
            new Words("target", "lure", true),
            new Words("target", "distractor", true),
            new Words("true", "foil", true),
            new Words("true", "false", true),
            new Words("familiar", "novel", true),
            new Words("old", "new", true),
            new Words("first", "second", false),
            new Words("1", "2", false),
            new Words("a", "b", false),
            new Words("left", "right", false));
    private static final List<Words> FLAGS =
            List.of(new Words("1", "0", true), new Words("true", "false", true), new Words("yes", "no", true));

    /** A column that tells the first trial's target from its foil counts before one that only gives their order. */
    static Items of(ShapeTable table, List<Integer> firstTrial) {
        for (Map.Entry<String, Column> entry : table.columns().entrySet()) {
            Column column = entry.getValue();
            String name = Names.plain(entry.getKey());
            boolean marksFoil = name.matches("(?:is)?(?:foil|lure|distractor|novel|new)");
            boolean isFlag = marksFoil || name.matches("(?:is)?(?:target|correct|familiar|old)");
            Set<String> found =
                    firstTrial.stream().map(row -> Names.plain(column.get(row))).collect(Collectors.toSet());
            List<Words> fitting = (isFlag ? FLAGS : ROLES)
                    .stream()
                            .filter(words -> words.hasTargets && found.containsAll(List.of(words.first, words.second)))
                            .toList();
            if (!fitting.isEmpty()) {
                Items items = read(table, column, fitting);
                return marksFoil
                        ? new Items(
                                column,
                                items.cells,
                                new Words(/* first= */ items.words.second, /* second= */ items.words.first, true))
                        : items;
            }
        }
        Items items = read(table, table.require("item", "role", "option", "alternative", "interval"), ROLES);
        return table.find("correct", "target", "correctitem", "correctanswer", "targetitem")
                .filter(right -> !items.words.hasTargets)
                .map(right -> items.withTargetsIn(right, table))
                .orElse(items);
    }

    /** Takes a column that names, in each row of a trial, the item that is right. */
    private Items withTargetsIn(Column right, ShapeTable table) {
        List<String> targets = table.filledDown(right.map(Names::plain), "right item");
        List<String> roles = new ArrayList<>();
        for (int row = 0; row < cells.size(); row++) {
            if (!List.of(words.first, words.second).contains(targets.get(row))) {
                throw table.fault(
                        row,
                        "the right item must be '" + words.first + "' or '" + words.second + "', not '" + right.get(row)
                                + "'");
            }
            roles.add(targets.get(row).equals(cells.get(row)) ? "target" : "foil");
        }
        return new Items(column, roles, ROLES.get(0));
    }

    private static Items read(ShapeTable table, Column column, List<Words> choices) {
        List<String> cells = table.filledDown(column.map(Names::plain), "item");
        List<Words> fitting = new ArrayList<>(choices);
        for (int row = 0; row < cells.size(); row++) {
            String item = cells.get(row);
            fitting.removeIf(words -> !words.first.equals(item) && !words.second.equals(item));
            if (fitting.isEmpty()) {
                throw table.fault(
                        row,
                        "the items must be target and foil, or else first and second, but one is '" + column.get(row)
                                + "'");
            }
        }
        return new Items(column, cells, fitting.get(0));
    }
}
