package org.cog4j.core.scene;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.cog4j.core.choice.TrialReadOptions;
import org.cog4j.core.data.Labels;
import org.cog4j.core.io.InvalidInputException;

/**
 * The two-choice trials that follow the scenes.
 *
 * @param hasTargets false if the items are merely the first and the second, which then stand as target and foil
 */
public record TestTrials(List<TestTrial> trials, boolean hasTargets) {
    /** Throws {@link InvalidInputException} if there is no trial, or two have one name. */
    public TestTrials {
        trials = List.copyOf(trials);
        if (trials.isEmpty()) {
            throw new InvalidInputException("at least one test trial is needed");
        }
        Set<String> names = new HashSet<>();
        for (TestTrial trial : trials) {
            if (!names.add(trial.name())) {
                throw new InvalidInputException("two test trials are named '" + trial.name() + "'");
            }
        }
    }

    public static TestTrials of(List<TestTrial> trials) {
        return new TestTrials(trials, true);
    }

    /**
     * Reads a table like that of {@link ShapeScenes#read}, with the columns {@code trial} and {@code item} (target or foil) in
     * place of the scene, and perhaps {@code test}.
     *
     * @throws InvalidInputException naming the line and the trial, if it has a shape that the scenes lack or is malformed
     */
    public static TestTrials read(Path file, ShapeScenes scenes) {
        return SceneFiles.readTests(file, scenes);
    }

    /**
     * Prepares options for reading people's answers to these trials, from a file or the first in a folder. A column
     * {@code trial} is the stimulus if it alone holds the trials' names, and {@code correct} is the response if there is no
     * other.
     *
     * @throws InvalidInputException if the answers say only whether they were right, and these trials have no targets
     */
    public TrialReadOptions optionsFor(Path answers, TrialReadOptions given) {
        return AnswerColumns.complete(given, answers, this);
    }

    /** Saves a table with a row for each shape of each item, whole or not at all. */
    public void write(Path file) {
        SceneFiles.write(file, this);
    }

    public int size() {
        return trials.size();
    }

    public TestTrial get(int index) {
        return trials.get(index);
    }

    public Labels labels() {
        return Labels.of(trials.stream().map(TestTrial::name).toList());
    }

    /** Returns the kinds of trial, in the order of their first trials. */
    public List<String> tests() {
        return trials.stream().map(TestTrial::test).distinct().toList();
    }

    /** Averages a value for each trial over the trials of one test. */
    public double mean(String test, double[] values) {
        return IntStream.range(0, size())
                .filter(i -> get(i).test().equals(test))
                .mapToDouble(i -> values[i])
                .average()
                .orElseThrow(() -> new InvalidInputException("there is no test '" + test + "', but " + tests()));
    }

    /** Throws {@link InvalidInputException}, naming the trial, if it has a shape that the scenes do not know. */
    public void requireShapesOf(ShapeScenes scenes) {
        for (TestTrial trial : trials) {
            try {
                scenes.requireKnown(trial.target());
                scenes.requireKnown(trial.foil());
            } catch (InvalidInputException e) {
                throw new InvalidInputException("trial '" + trial.name() + "': " + e.getMessage(), e);
            }
        }
    }
}
