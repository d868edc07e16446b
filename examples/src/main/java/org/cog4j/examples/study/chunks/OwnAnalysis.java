package org.cog4j.examples.study.chunks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cog4j.core.format.CsvTable;
import org.cog4j.core.io.ResultFolder;
import org.cog4j.core.random.Seed;
import org.cog4j.core.scene.Arrangement;
import org.cog4j.core.scene.ShapeScenes;
import org.cog4j.core.scene.TestTrials;
import org.cog4j.models.chunk.ChoiceFit;
import org.cog4j.models.chunk.ChunkPosterior;
import org.cog4j.models.chunk.HumanChoices;
import org.cog4j.models.chunk.Learner;
import org.cog4j.models.chunk.Memory;
import org.cog4j.models.chunk.Parse;
import org.cog4j.report.Numbers;
import org.cog4j.report.Report;

/**
 * What a learner makes of one's own scenes and test trials.
 *
 * @param logRatios by learner's label: the chosen learner's and, if there are human choices, the other four's
 * @param curve the chosen learner's log ratios after the first so many scenes, and after all; or nothing
 * @param fits the best first; empty without human choices
 */
public record OwnAnalysis(
        ShapeScenes scenes,
        TestTrials tests,
        Learner learner,
        Memory memory,
        Map<String, double[]> logRatios,
        Map<Integer, double[]> curve,
        Optional<HumanChoices> people,
        List<ChoiceFit> fits) {
    /** Runs a learner. If there are human choices, it also runs the rivals and compares all. */
    public static OwnAnalysis of(
            ShapeScenes scenes,
            TestTrials tests,
            Learner learner,
            List<Learner> rivals,
            Optional<HumanChoices> people,
            List<Integer> exposures,
            Seed seed) {
        tests.requireShapesOf(scenes);
        List<ShapeScenes> stages = exposures.stream().map(scenes::first).toList();
        Memory memory = learner.learn(scenes, seed);
        Map<String, double[]> ratios = new LinkedHashMap<>(Map.of(learner.title(), memory.logRatios(tests)));
        for (Learner rival : people.isPresent() ? rivals : List.<Learner>of()) {
            ratios.computeIfAbsent(
                    rival.title(), label -> rival.learn(scenes, seed).logRatios(tests));
        }
        Map<Integer, double[]> curve = new TreeMap<>();
        stages.forEach(seen -> curve.put(seen.size(), learner.learn(seen, seed).logRatios(tests)));
        if (!stages.isEmpty()) {
            curve.put(scenes.size(), memory.logRatios(tests));
        }
        List<ChoiceFit> fits = people.map(choices -> choices.compare(ratios)).orElse(List.of());
        return new OwnAnalysis(scenes, tests, learner, memory, ratios, curve, people, fits);
    }

    public double[] logRatiosOf(String label) {
        return Objects.requireNonNull(logRatios.get(label), label).clone();
    }

    /** Is empty unless the learner is the chunk learner. */
    public Optional<ChunkPosterior> posterior() {
        return memory instanceof ChunkPosterior chunks ? Optional.of(chunks) : Optional.empty();
    }

    /** Says what is wrong, if several chains have not converged. */
    public Optional<String> warning() {
        return posterior()
                .map(ChunkPosterior::diagnostics)
                .filter(chains -> chains.traces().size() > 1 && !chains.converged())
                .map(chains -> "The chains have not converged: " + Numbers.percent(chains.agreement())
                        + " agree on the inventory, and R-hat is " + Numbers.fixed(chains.rHat(), 2)
                        + ". Run more steps, or see whether several inventories are about equally probable.");
    }

    /** Writes {@code report.html} with its figures, and the results as tables. Returns the report's path. */
    public Path write(ResultFolder folder, Seed seed) {
        Report report = new OwnReport(this, seed).report().withFile("log-ratios.csv", this::writeLogRatios);
        return posterior()
                .map(posterior -> report.withFile("chunks.csv", file -> writeChunks(file, posterior))
                        .withFile("parses.csv", file -> writeParses(file, posterior)))
                .orElse(report)
                .writeFolder(folder);
    }

    private void writeLogRatios(Path file) {
        List<String> header = new ArrayList<>(List.of("trial", "test"));
        logRatios.keySet().forEach(label -> header.add(label.toLowerCase(Locale.ROOT)));
        CsvTable.write(
                file,
                header,
                IntStream.range(0, tests.size())
                        .mapToObj(i -> Stream.<Object>concat(
                                        Stream.of(
                                                tests.get(i).name(),
                                                tests.get(i).test()),
                                        logRatios.values().stream().map(ratios -> ratios[i]))
                                .toList())
                        .toList());
    }

    private static void writeChunks(Path file, ChunkPosterior posterior) {
        CsvTable.write(
                file,
                List.of("chunk", "probability", "rate"),
                posterior.chunks().stream()
                        .map(chunk -> List.of(chunk.arrangement(), chunk.probability(), chunk.rate()))
                        .toList());
    }

    private void writeParses(Path file, ChunkPosterior posterior) {
        List<List<Object>> rows = new ArrayList<>();
        for (int i = 0; i < scenes.size(); i++) {
            Parse parse = posterior.parse(scenes.get(i));
            String chunks = parse.chunks().stream().map(Arrangement::toString).collect(Collectors.joining(" | "));
            rows.add(List.of(scenes.labels().get(i), chunks, String.join(" | ", parse.loose()), parse.probability()));
        }
        CsvTable.write(file, List.of("scene", "chunks", "loose", "probability"), rows);
    }
}
