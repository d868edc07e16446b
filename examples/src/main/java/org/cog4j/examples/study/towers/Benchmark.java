package org.cog4j.examples.study.towers;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.cog4j.core.choice.Answer;
import org.cog4j.core.choice.Predictions;
import org.cog4j.core.choice.Trials;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.format.CsvTable;
import org.cog4j.core.random.Seed;
import org.cog4j.metrics.behaviour.Estimate;
import org.cog4j.metrics.behaviour.Performance;
import org.cog4j.metrics.behaviour.Slope;
import org.cog4j.models.readout.Targets;
import org.cog4j.stimuli.tower.Tower;
import org.cog4j.stimuli.tower.Towers;
import org.cog4j.stimuli.tower.Viewpoint;

/** Equally many towers of each size from the Perspective set, on which observers are trained or scored. */
final class Benchmark {
    static final List<Integer> SIZES = List.of(2, 3, 4, 5, 6);
    static final String SIZE = "blocks";

    private final int perSize;
    private final Seed seed;

    Benchmark(int perSize, Seed seed) {
        this.perSize = perSize;
        this.seed = seed;
    }

    int perSize() {
        return perSize;
    }

    Towers of(int size) {
        return Towers.of(perSize, seed.derive(size)).withSizes(size).withViewpoint(Viewpoint.PERSPECTIVE);
    }

    Targets outcomes(int size) {
        return outcomesOf(of(size));
    }

    static Targets outcomesOf(Towers towers) {
        Patterns outcomes = towers.outcomes();
        return Targets.probabilities(outcomes.labels(), outcomes.column(0));
    }

    /** Lists all towers, the smallest first. */
    List<Tower> towers() {
        return SIZES.stream().flatMap(size -> of(size).asList().stream()).toList();
    }

    Labels labels() {
        return Labels.of(SIZES.stream()
                .flatMap(size -> of(size).labels().asList().stream().map(label -> "size" + size + "-" + label))
                .toList());
    }

    /** Scores an observer by its probabilities of "falls" for the towers of each size, the smallest first. */
    Score score(String observer, List<double[]> bySize) {
        return score(Predictions.of(
                observer,
                labels(),
                bySize.stream().flatMapToDouble(Arrays::stream).toArray()));
    }

    private Score score(Predictions answers) {
        Trials.Builder builder = Trials.builder();
        List<Tower> towers = towers();
        for (int i = 0; i < towers.size(); i++) {
            Tower tower = towers.get(i);
            builder.add(
                    answers.name(),
                    answers.labels().get(i),
                    answers.answer(i),
                    Answer.of(tower.falls()),
                    Map.of(SIZE, tower.size()));
        }
        Trials trials = builder.build();
        List<Estimate> accuracies = trials.splitBy(SIZE).values().stream()
                .map(ofSize -> Performance.of(ofSize).accuracy())
                .toList();
        return new Score(answers, accuracies, Slope.of(trials, SIZE).estimate());
    }

    /** Saves a row for each tower: the truth, and each observer's probability that it falls. */
    void write(Path file, List<Score> scores) {
        List<String> header = new ArrayList<>(List.of("stimulus", SIZE, "falls", "margin", "x"));
        scores.forEach(score -> header.add(score.name()));
        List<double[]> columns =
                scores.stream().map(score -> score.answers().values()).toList();
        List<Tower> towers = towers();
        Labels labels = labels();
        List<List<Object>> rows = new ArrayList<>();
        for (int i = 0; i < towers.size(); i++) {
            Tower tower = towers.get(i);
            String places = tower.blocks().stream().map(block -> "" + block.x()).collect(Collectors.joining(" "));
            List<Object> row = new ArrayList<>(
                    List.of(labels.get(i), tower.size(), tower.falls() ? 1 : 0, tower.margin(), places));
            for (double[] column : columns) {
                row.add(column[i]);
            }
            rows.add(row);
        }
        CsvTable.write(file, header, rows);
    }
}
