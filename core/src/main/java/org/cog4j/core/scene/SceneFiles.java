package org.cog4j.core.scene;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.format.CsvTable;
import org.cog4j.core.io.InvalidInputException;

/** Scenes and test trials as tables. */
final class SceneFiles {
    private static final String ONLY_TEST = "All trials";
    private static final String[] SCENE = {"scene", "sceneid", "scenenumber", "sceneno", "display", "trial"};

    private SceneFiles() {}

    static ShapeScenes readScenes(Path file) {
        ShapeTable table = new ShapeTable(file);
        requireOneParticipant(table);
        List<String> names = table.isWide() && table.find(SCENE).isEmpty()
                ? Labels.positional(table.rows()).asList()
                : table.filledDown(table.require(SCENE), "scene");
        Map<String, List<Integer>> rows = showings(table, names);
        List<Arrangement> scenes = new ArrayList<>();
        rows.forEach((name, own) -> scenes.add(table.arrangement(own, "scene '" + name + "'", scene -> {})));
        return naming(file, () -> {
            ShapeScenes.requireCount(scenes.size());
            return ShapeScenes.of(Labels.of(List.copyOf(rows.keySet())), scenes);
        });
    }

    private static void requireOneParticipant(ShapeTable table) {
        table.columns().forEach((name, column) -> {
            List<String> people = column.distinct();
            if (Names.isOfParticipants(name) && people.size() > 1) {
                throw table.fault(
                        column.firstRowOf(people.get(1)),
                        "'" + name
                                + "' has a second participant, but a learner sees the scenes of one; keep only theirs");
            }
        });
    }

    /** Groups the rows by scene. One that is listed again in full was shown again, and is then named like "7 (2)". */
    private static Map<String, List<Integer>> showings(ShapeTable table, List<String> names) {
        Map<String, List<Integer>> scenes = new LinkedHashMap<>();
        Map<String, Integer> counts = new HashMap<>();
        for (int row = 0; row < names.size(); ) {
            String name = names.get(row);
            List<Integer> run = new ArrayList<>();
            do {
                run.add(row++);
            } while (!table.isWide() && row < names.size() && names.get(row).equals(name));
            List<Integer> earlier = scenes.getOrDefault(name, List.of());
            boolean again = earlier.size() == run.size()
                    && (table.isWide()
                            || Set.copyOf(table.placements(earlier)).equals(Set.copyOf(table.placements(run))));
            String label = again ? name + " (" + (1 + counts.merge(name, 1, Integer::sum)) + ")" : name;
            scenes.computeIfAbsent(label, key -> new ArrayList<>()).addAll(run);
        }
        return scenes;
    }

    static TestTrials readTests(Path file, ShapeScenes scenes) {
        ShapeTable table = new ShapeTable(file);
        List<String> names = table.filledDown(table.require("trial", "trialid", "trialnumber", "trialno"), "trial");
        Map<String, List<Integer>> rowsByTrial = rowsOf(names);
        Items items = Items.of(table, rowsByTrial.values().stream().findFirst().orElse(List.of()));
        List<String> tests = table.find("test", "testtype", "condition", "type")
                .filter(column -> !column.equals(items.column()))
                .map(column -> table.filledDown(column, "test"))
                .orElse(Collections.nCopies(table.rows(), ONLY_TEST));
        Items.Words words = items.words();
        List<TestTrial> trials = new ArrayList<>();
        rowsByTrial.forEach((name, rows) -> {
            Function<String, Arrangement> item = word -> {
                List<Integer> own = rows.stream()
                        .filter(row -> items.cells().get(row).equals(word))
                        .toList();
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
            trials.add(new TestTrial(name, test, item.apply(words.first()), item.apply(words.second())));
        });
        return naming(file, () -> new TestTrials(trials, words.hasTargets()));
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

    static void write(Path file, ShapeScenes scenes) {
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
