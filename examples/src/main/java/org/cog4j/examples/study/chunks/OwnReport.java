package org.cog4j.examples.study.chunks;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.cog4j.core.random.Seed;
import org.cog4j.core.scene.Arrangement;
import org.cog4j.models.chunk.ChoiceFit;
import org.cog4j.models.chunk.ChunkLearner;
import org.cog4j.models.chunk.ChunkPosterior;
import org.cog4j.models.chunk.Diagnostics;
import org.cog4j.models.chunk.HumanChoices;
import org.cog4j.models.chunk.Inventory;
import org.cog4j.report.Chart;
import org.cog4j.report.Numbers;
import org.cog4j.report.Report;
import org.cog4j.report.Series;
import org.cog4j.report.Table;
import org.cog4j.stimuli.chunk.ChunkExperiment;

/** Shows an {@link OwnAnalysis}. */
record OwnReport(OwnAnalysis analysis, Seed seed) {
    private static final int MOST_INVENTORIES = 5;
    /** The log likelihood of a guess, with room for rounding. */
    private static final double GUESSING = Math.log(0.5) + 1e-9;

    Report report() {
        ChunkExperiment experiment = ChunkExperiment.of(analysis.scenes(), analysis.tests());
        Pictures pictures = Pictures.of(experiment, seed);
        Report report = Report.titled("What can be learned from these scenes?")
                .withTopic("Visual statistical learning · " + analysis.scenes())
                .withFinding(finding());
        report = analysis.warning().map(report::withNotice).orElse(report);
        report = withCurve(withPeople(withTests(report)));
        Optional<ChunkPosterior> posterior = analysis.posterior();
        report = posterior.isPresent()
                ? withChains(
                        withChunks(report, posterior.get(), pictures),
                        posterior.get().diagnostics())
                : report.withSection("The scenes")
                        .withFigure("scenes", pictures.scenes(), "The silhouettes are stand-ins.");
        return Exhibits.withBalanceSection(report, Exhibits.withBalance(Exhibits.balanceTable(), experiment))
                .withFact(
                        "Learner",
                        analysis.learner().title()
                                + (analysis.learner() instanceof ChunkLearner chunks
                                        ? ", with b = " + chunks.bias() + " and s = " + chunks.shapeDeviation()
                                                + ". It is a reconstruction,"
                                                + " whose default settings were fitted to the published experiments."
                                        : ""))
                .withFact("Seed", String.valueOf(seed.value()));
    }

    private String finding() {
        String learned = analysis.posterior()
                .map(ChunkPosterior::inventory)
                .map(inventory -> "The most probable inventory has "
                        + Numbers.count(inventory.chunks().size(), "chunk") + ", and "
                        + Numbers.percent(inventory.probability()) + " of the posterior.")
                .orElse("The " + analysis.learner().title().toLowerCase(Locale.ROOT) + " learner judged "
                        + Numbers.count(analysis.tests().size(), "test trial") + ".");
        if (analysis.fits().size() < 2) {
            return learned;
        }
        ChoiceFit best = analysis.fits().get(0);
        if (best.crossValidated() <= GUESSING) {
            return learned + " No learner predicts people's answers better than guessing.";
        }
        boolean clear = analysis.fits().stream()
                .skip(1)
                .allMatch(other -> best.crossValidated() - other.crossValidated() > 2 * other.standardError());
        return learned + " The " + best.learner().toLowerCase(Locale.ROOT) + " learner predicts people's answers best, "
                + (clear ? "by more" : "but by less") + " than two standard errors.";
    }

    private Report withTests(Report report) {
        Table table = Table.of(Stream.concat(Stream.of("Test"), analysis.logRatios().keySet().stream())
                .toList());
        for (String test : analysis.tests().tests()) {
            Stream<String> means = analysis.logRatios().values().stream()
                    .map(ratios -> Numbers.fixed(analysis.tests().mean(test, ratios), 2));
            table = table.withRow(Stream.concat(Stream.of(test), means).toList());
        }
        return report.withSection("The test trials")
                .withParagraph("The mean of " + Exhibits.LOG_RATIO + ", where 0 is no preference."
                        + (analysis.tests().hasTargets() ? "" : " The first item stands as the target.")
                        + " Each trial's is in log-ratios.csv.")
                .withTable(table);
    }

    private Report withPeople(Report report) {
        if (analysis.people().isEmpty()) {
            return report;
        }
        HumanChoices people = analysis.people().get();
        List<String> tests = analysis.tests().tests();
        Chart chart = Exhibits.accuracyChart(tests)
                .with(Series.bars(
                                "People",
                                tests.stream().mapToDouble(people::accuracy).toArray())
                        .withColour(6));
        Table table = Table.of("Learner", "β", "Fitted", "Cross-validated", "Behind the best", "Standard error");
        for (ChoiceFit fit : analysis.fits()) {
            double[] shares = DoubleStream.of(analysis.logRatiosOf(fit.learner()))
                    .map(fit.rule()::probability)
                    .toArray();
            double[] means = tests.stream()
                    .mapToDouble(test -> analysis.tests().mean(test, shares))
                    .toArray();
            chart = chart.with(Exhibits.coloured(Series.bars(fit.learner(), means), fit.learner()));
            table = table.withRow(
                    fit.learner(),
                    fit.rule().beta(),
                    fit.logLikelihood(),
                    fit.crossValidated(),
                    analysis.fits().get(0).crossValidated() - fit.crossValidated(),
                    fit.standardError());
        }
        return report.withSection("Against people")
                .withFigure(
                        "people",
                        chart,
                        Numbers.count(people.size(), "answer") + ", and each learner with its fitted β.")
                .withParagraph(
                        "Log likelihood for each answer, where guessing scores −0.693. Cross-validation holds out each"
                                + " participant in turn, or each trial of a single one.")
                .withTable(table);
    }

    private Report withCurve(Report report) {
        if (analysis.curve().isEmpty()) {
            return report;
        }
        double[] exposures = analysis.curve().keySet().stream()
                .mapToDouble(Integer::doubleValue)
                .toArray();
        Chart chart = Chart.of("Scenes seen", Exhibits.LOG_RATIO);
        for (String test : analysis.tests().tests()) {
            chart = chart.with(Series.line(
                    test,
                    exposures,
                    analysis.curve().values().stream()
                            .mapToDouble(ratios -> analysis.tests().mean(test, ratios))
                            .toArray()));
        }
        return report.withSection("Learning over exposure")
                .withFigure("curve", chart, "After the first scenes, in the file's order.");
    }

    private Report withChunks(Report start, ChunkPosterior posterior, Pictures pictures) {
        Report report = start.withSection("The chunks");
        if (!posterior.inventory().chunks().isEmpty()) {
            report = report.withFigure(
                    "chunks",
                    pictures.chunks(posterior.inventory()),
                    "The most probable inventory, in the order of the table below, with the share of scenes in which each chunk"
                            + " is expected. The silhouettes are stand-ins for the shapes' names.");
        }
        Table table = Table.of("Inventory (a slash starts a row, and a dot is an empty cell)", "Probability");
        for (Inventory inventory :
                posterior.inventories().stream().limit(MOST_INVENTORIES).toList()) {
            List<Arrangement> first = posterior.inventory().arrangements();
            String text = inventory.equals(posterior.inventory())
                    ? listed("", first, List.of())
                    : "The first" + listed(" with", inventory.arrangements(), first)
                            + listed(" without", first, inventory.arrangements());
            table = table.withRow(text.isEmpty() ? "No chunks" : text.strip(), inventory.probability());
        }
        return report.withTable(table)
                .withFigure(
                        "parses",
                        pictures.parses(posterior),
                        "The first scenes. Colours mark chunks, and black a shape in none. All parses are in parses.csv.")
                .withFigure(
                        "expected",
                        pictures.expected(posterior, seed),
                        "Scenes drawn from the posterior. The learner expects loose shapes and scatter, which the real scenes may lack.");
    }

    private static String listed(String start, List<Arrangement> chunks, List<Arrangement> except) {
        String text = chunks.stream()
                .filter(chunk -> !except.contains(chunk))
                .map(chunk -> " [" + chunk + "]")
                .collect(Collectors.joining());
        return text.isEmpty() ? "" : start + text;
    }

    private static Report withChains(Report report, Diagnostics chains) {
        Chart chart = Chart.of("Sample", "Log likelihood over no chunks").withSize(480, 160);
        for (int i = 0; i < chains.traces().size(); i++) {
            double[] trace = chains.traces().get(i).stream()
                    .mapToDouble(Double::doubleValue)
                    .toArray();
            chart = chart.with(Series.line("", trace).withColour(i));
        }
        return report.withSection("Did the sampler converge?")
                .withFigure(
                        "chains",
                        chart,
                        Numbers.count(chains.traces().size(), "chain") + " from the empty inventory, of which "
                                + Numbers.percent(chains.agreement()) + " agree on the most probable one. R-hat is "
                                + Numbers.fixed(chains.rHat(), 2) + ", and should be below 1.2.");
    }
}
