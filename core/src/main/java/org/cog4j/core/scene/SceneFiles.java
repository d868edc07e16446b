package org.cog4j.core.scene;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.format.CsvTable;
import org.cog4j.core.format.internal.Column;
import org.cog4j.core.io.InvalidInputException;

/** Scenes and test trials as tables. */
final class SceneFiles {
    private static final String ONLY_TEST = "All trials";

    /** Words for a trial's two items. */
    private record Items(String first, String second, boolean hasTargets) {}

    private static final List<Items> ITEMS = List.of(
            new Items("target", "foil", true),
            new Items("target", "lure", true),
            new Items("true", "foil", true),
            new Items("familiar", "novel", true),
            new Items("old", "new", true),
            new Items("first", "second", false),
            new Items("1", "2", false),
            new Items("a", "b", false),
            new Items("left", "right", false));

    private SceneFiles() {}

    static Scenes readScenes(Path file) {
        ShapeTable table = new ShapeTable(file);
        Column names = table.require("scene", "sceneid", "scenenumber", "sceneno", "display", "trial");
        Map<String, List<Integer>> rows = rowsOf(table.filledDown(names, "scene"));
        List<Arrangement> scenes = new ArrayList<>();
        rows.forEach((name, own) -> scenes.add(table.arrangement(own, "scene '" + name + "'", scene -> {})));
        return naming(file, () -> {
            Scenes.requireCount(scenes.size());
            return Scenes.of(Labels.of(List.copyOf(rows.keySet())), scenes);
        });
    }

    static TestTrials readTests(Path file, Scenes scenes) {
        ShapeTable table = new ShapeTable(file);
        List<String> names = table.filledDown(table.require("trial", "trialid", "trialnumber", "trialno"), "trial");
        List<String> items =
                table.filledDown(table.require("item", "role", "option", "alternative", "interval"), "item").stream()
                        .map(ShapeTable::plain)
                        .toList();
        List<String> tests = table.find("test", "testtype", "condition", "type")
                .map(column -> table.filledDown(column, "test"))
                .orElse(Collections.nCopies(table.rows(), ONLY_TEST));
        Items words = words(table, items);
        List<TestTrial> trials = new ArrayList<>();
        rowsOf(names).forEach((name, rows) -> {
            Function<String, Arrangement> item = word -> {
                List<Integer> own =
                        rows.stream().filter(row -> items.get(row).equals(word)).toList();
                if (own.isEmpty()) {
                    throw table.fault(rows.get(0), "trial '" + name + "' has no item '" + word + "'");
                }
                return table.arrangement(own, "trial '" + name + "'", scenes::requireKnown);
            };
            String test = tests.get(rows.get(0));
            for (int row : rows) {
                if (!tests.get(row).equals(test)) {
                    throw table.fault(
                            row,
                            "trial '" + name + "' is in the tests '" + test + "' and '" + tests.get(row)
                                    + "'; give each trial a name of its own");
                }
            }
            trials.add(new TestTrial(name, test, item.apply(words.first), item.apply(words.second)));
        });
        return naming(file, () -> new TestTrials(trials, words.hasTargets));
    }

    private static Items words(ShapeTable table, List<String> items) {
        List<Items> fitting = new ArrayList<>(ITEMS);
        for (int row = 0; row < items.size(); row++) {
            String item = items.get(row);
            fitting.removeIf(words -> !words.first.equals(item) && !words.second.equals(item));
            if (fitting.isEmpty()) {
                throw table.fault(
                        row, "the items must be target and foil, or else first and second, but one is '" + item + "'");
            }
        }
        return fitting.get(0);
    }

    private static Map<String, List<Integer>> rowsOf(List<String> names) {
        return IntStream.range(0, names.size())
                .boxed()
                .collect(Collectors.groupingBy(names::get, LinkedHashMap::new, Collectors.toList()));
    }

    private static <T> T naming(Path file, Supplier<T> value) {
        try {
            return value.get();
        } catch (InvalidInputException e) {
            throw InvalidInputException.in(file, String.valueOf(e.getMessage()));
        }
    }

    static void write(Path file, Scenes scenes) {
        List<List<Object>> rows = new ArrayList<>();
        for (int i = 0; i < scenes.size(); i++) {
            add(rows, scenes.get(i), scenes.labels().get(i));
        }
        CsvTable.write(file, List.of("scene", "shape", "row", "column"), rows);
    }

    static void write(Path file, TestTrials tests) {
        List<List<Object>> rows = new ArrayList<>();
        for (TestTrial trial : tests.trials()) {
            add(rows, trial.target(), trial.name(), trial.test(), tests.hasTargets() ? "target" : "first");
            add(rows, trial.foil(), trial.name(), trial.test(), tests.hasTargets() ? "foil" : "second");
        }
        CsvTable.write(file, List.of("trial", "test", "item", "shape", "row", "column"), rows);
    }

    private static void add(List<List<Object>> rows, Arrangement shapes, Object... start) {
        for (Placement one : shapes.placements()) {
            rows.add(Stream.concat(Stream.of(start), Stream.<Object>of(one.shape(), one.row(), one.column()))
                    .toList());
        }
    }
}
