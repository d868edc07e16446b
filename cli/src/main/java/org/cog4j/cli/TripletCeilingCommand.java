package org.cog4j.cli;

import org.cog4j.core.triplet.Triplets;
import org.cog4j.core.work.Progress;
import org.cog4j.metrics.triplet.TripletCeiling;
import org.cog4j.report.Numbers;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "ceiling",
        description = "Estimate the best possible accuracy from triples that were shown repeatedly.",
        footer = "  cog4j triplets ceiling --trials repeats.txt")
final class TripletCeilingCommand extends Subcommand {
    @Mixin
    TripletFileOptions trialFiles;

    @Override
    Output run(Progress progress) {
        Triplets trials = trialFiles.read(null);
        TripletCeiling result =
                InputFiles.blaming(EvaluationOptions.list(trialFiles.files), () -> TripletCeiling.of(trials));
        Output output = new Output()
                .field("ceiling", result.ceiling())
                .field("triples", result.triples())
                .field("answers", result.answers())
                .line("Noise ceiling: " + Numbers.percent(result.ceiling()) + ", from "
                        + Numbers.count(result.triples(), "repeated triple") + " with "
                        + Numbers.fixed(result.answers(), 1) + " answers each"
                        + (result.answers() < 10
                                ? "\nWith so few answers it is too high: random ones give 67% with 2 each, and 49% with 10."
                                : ""));
        result.standardError()
                .ifPresent(error ->
                        output.field("standardError", error).line("Standard error: " + Numbers.percent(error)));
        return output;
    }
}
