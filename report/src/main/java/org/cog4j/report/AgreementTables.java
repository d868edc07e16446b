package org.cog4j.report;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cog4j.core.choice.Answer;
import org.cog4j.core.choice.Trials;
import org.cog4j.core.format.CsvTable;
import org.cog4j.metrics.behaviour.Agreement;
import org.cog4j.metrics.behaviour.Estimate;
import org.cog4j.metrics.behaviour.Interval;
import org.cog4j.metrics.behaviour.ParticipantAgreement;

/** Saves an agreement's tables. */
final class AgreementTables {
    private AgreementTables() {}

    static void writeParticipants(Agreement result, Path file) {
        CsvTable.write(
                file,
                List.of("participant", "trials", "accuracy", "dPrime", "criterion", "agreement"),
                result.participants().stream().map(AgreementTables::row).toList());
    }

    private static List<Object> row(ParticipantAgreement person) {
        return List.of(
                person.name(),
                person.performance().trials(),
                cell(person.performance().accuracy()),
                cell(person.performance().dPrime()),
                cell(person.performance().criterion()),
                cell(person.agreement()));
    }

    static void writeSummary(Agreement result, Path file) {
        List<List<Object>> rows = new ArrayList<>();
        result.statistics().forEach((name, estimate) -> rows.add(row("people", name, estimate)));
        result.models()
                .forEach(model ->
                        model.statistics().forEach((name, estimate) -> rows.add(row(model.name(), name, estimate))));
        CsvTable.write(file, List.of("observer", "statistic", "value", "lower", "upper", "p", "undefined"), rows);
    }

    private static List<Object> row(String observer, String statistic, Estimate estimate) {
        Optional<Interval> range = estimate.interval();
        return List.of(
                observer,
                statistic,
                cell(estimate),
                range.<Object>map(Interval::lower).orElse(""),
                range.<Object>map(Interval::upper).orElse(""),
                estimate.p().isPresent() ? estimate.p().getAsDouble() : "",
                estimate.whyUndefined().orElse(""));
    }

    static void writeStimuli(Agreement result, Path file) {
        Trials trials = result.trials();
        List<String> header = new ArrayList<>(List.of("stimulus", "truth", "raters", "share"));
        result.models()
                .forEach(model -> header.add(header.contains(model.name()) ? "model " + model.name() : model.name()));
        List<double[]> models = result.models().stream()
                .map(model -> model.predictions().values())
                .toList();
        int[] raters = result.raters();
        double[] shares = result.shares();
        List<List<Object>> rows = IntStream.range(0, shares.length)
                .mapToObj(s -> {
                    Object truth = trials.truth(s) == Answer.NONE ? "" : trials.truth(s) == Answer.YES ? 1 : 0;
                    List<Object> row = new ArrayList<>(
                            List.of(trials.stimuli().get(s), truth, raters[s], raters[s] > 0 ? shares[s] : ""));
                    models.forEach(values -> row.add(values[s]));
                    return row;
                })
                .toList();
        CsvTable.write(file, header, rows);
    }

    private static Object cell(Estimate estimate) {
        return estimate.isDefined() ? estimate.value() : "";
    }
}
