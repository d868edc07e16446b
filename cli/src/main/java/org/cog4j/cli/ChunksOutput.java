package org.cog4j.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.cog4j.core.scene.ShapeScenes;
import org.cog4j.core.scene.TestTrials;
import org.cog4j.examples.study.chunks.OwnAnalysis;
import org.cog4j.models.chunk.ChoiceFit;
import org.cog4j.models.chunk.ChunkPosterior;
import org.cog4j.models.chunk.Diagnostics;
import org.cog4j.models.chunk.Inventory;
import org.cog4j.models.chunk.LearnedChunk;
import org.cog4j.report.Numbers;
import org.cog4j.stimuli.chunk.Balance;

/** Prints what was learned from scenes. */
final class ChunksOutput {
    private ChunksOutput() {}

    static Output of(OwnAnalysis analysis) {
        TestTrials tests = analysis.tests();
        Output output = new Output()
                .field("learner", analysis.learner().title().toLowerCase(Locale.ROOT))
                .field("inventory", List.of())
                .field("trials", tests.labels().asList())
                .field("logRatios", analysis.logRatiosOf(analysis.learner().title()))
                .line(analysis.scenes() + "\n");
        analysis.posterior().ifPresent(posterior -> addChunks(output, posterior));
        analysis.warning().ifPresent(output::line);

        Map<String, double[]> columns = new LinkedHashMap<>(analysis.logRatios());
        analysis.curve().forEach((exposure, ratios) -> columns.put("After " + exposure, ratios));
        TextTable table = new TextTable(row("Mean log ratio", columns.keySet().stream()));
        for (String test : tests.tests()) {
            table.add(row(test, columns.values().stream().map(ratios -> Numbers.fixed(tests.mean(test, ratios), 2))));
        }
        output.line(table + (tests.hasTargets() ? "\n" : "\nThe first item stands as the target.\n"));
        if (!analysis.curve().isEmpty()) {
            output.field("curve", analysis.curve());
        }
        addBalance(output, analysis.scenes(), tests);
        return analysis.fits().isEmpty() ? output : addFits(output, analysis.fits());
    }

    private static void addChunks(Output output, ChunkPosterior posterior) {
        Inventory inventory = posterior.inventory();
        TextTable table = new TextTable(List.of("Chunk", "Share of scenes", "Probability"));
        List<Map<String, Object>> chunks = new ArrayList<>();
        for (LearnedChunk chunk : inventory.chunks()) {
            table.add(List.of(
                    chunk.arrangement().toString(), Numbers.percent(chunk.rate()), Numbers.score(chunk.probability())));
            chunks.add(fields(
                    "shapes", chunk.arrangement().shapes(),
                    "cells",
                            chunk.arrangement().placements().stream()
                                    .map(one -> List.of(one.row(), one.column()))
                                    .toList(),
                    "rate", chunk.rate(),
                    "probability", chunk.probability()));
        }
        Diagnostics chains = posterior.diagnostics();
        output.field("inventory", chunks)
                .field("inventoryProbability", inventory.probability())
                .field(
                        "diagnostics",
                        fields(
                                "converged",
                                chains.converged(),
                                "agreement",
                                chains.agreement(),
                                "rHat",
                                chains.rHat(),
                                "acceptance",
                                chains.acceptance()))
                .line(chunks.isEmpty() ? "No chunks." : table.toString())
                .line("This inventory has probability " + Numbers.score(inventory.probability()) + ". R-hat over "
                        + Numbers.count(chains.traces().size(), "chain") + " is " + Numbers.fixed(chains.rHat(), 2)
                        + ".\n");
    }

    static Output addBalance(Output output, ShapeScenes scenes, TestTrials tests) {
        List<Balance> all = Balance.check(scenes, tests);
        Map<String, List<String>> balanced = new LinkedHashMap<>();
        for (String test : tests.tests()) {
            balanced.put(
                    test,
                    all.stream()
                            .filter(one -> one.test().equals(test) && one.balanced() && !Double.isNaN(one.target()))
                            .map(one -> Choices.nameOf(one.statistic()))
                            .toList());
        }
        output.field("balanced", balanced).line("Balanced between target and foil:");
        balanced.forEach((test, names) ->
                output.line("  " + test + ": " + (names.isEmpty() ? "nothing" : String.join(", ", names))));
        return output;
    }

    private static Output addFits(Output output, List<ChoiceFit> fits) {
        TextTable table = new TextTable(
                List.of("Log likelihood per answer", "Beta", "Fitted", "Cross-validated", "SE against the best"));
        List<Map<String, Object>> entries = new ArrayList<>();
        for (ChoiceFit fit : fits) {
            table.add(row(
                    fit.learner(),
                    DoubleStream.of(fit.rule().beta(), fit.logLikelihood(), fit.crossValidated(), fit.standardError())
                            .mapToObj(Numbers::score)));
            entries.add(fields(
                    "learner",
                    fit.learner().toLowerCase(Locale.ROOT),
                    "beta",
                    fit.rule().beta(),
                    "logLikelihood",
                    fit.logLikelihood(),
                    "crossValidated",
                    fit.crossValidated(),
                    "standardError",
                    fit.standardError()));
        }
        return output.field("fits", entries).line("\n" + table + "\n");
    }

    private static List<String> row(String name, Stream<String> cells) {
        return Stream.concat(Stream.of(name), cells).toList();
    }

    /** Takes names and values in turn, and keeps their order. */
    private static Map<String, Object> fields(Object... pairs) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (int i = 0; i < pairs.length; i += 2) {
            fields.put((String) pairs[i], pairs[i + 1]);
        }
        return fields;
    }
}
