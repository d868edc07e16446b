package org.cog4j.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleFunction;
import org.cog4j.metrics.behaviour.Agreement;
import org.cog4j.metrics.behaviour.ChoiceCeiling;
import org.cog4j.metrics.behaviour.Estimate;
import org.cog4j.metrics.behaviour.ModelAgreement;
import org.cog4j.metrics.behaviour.Performance;
import org.cog4j.metrics.behaviour.Slope;

/** Composes the report of a two-choice experiment. */
final class AgreementReport {
    private static final int MOST_SCATTERS = 12;

    private final Agreement result;
    /** Why cells of the table in hand are empty. */
    private final Set<String> gaps = new LinkedHashSet<>();

    AgreementReport(Agreement result) {
        this.result = result;
    }

    Report compose() {
        Report report = Report.of(
                        "agreement",
                        switch (result.models().size()) {
                            case 0 -> "How far do people agree?";
                            case 1 -> "Does the model answer as people do?";
                            default -> "Which model answers most as people do?";
                        })
                .withTopic("Two-choice experiment · "
                        + Numbers.count(result.participants().size(), "participant") + ", "
                        + Numbers.fixed(result.trials().stimuli().size(), 0) + " stimuli, "
                        + Numbers.count(result.trials().size(), "trial"))
                .withFinding(finding())
                .withFile("agreement-summary.csv", file -> AgreementTables.writeSummary(result, file))
                .withFile("agreement-participants.csv", file -> AgreementTables.writeParticipants(result, file))
                .withFile("agreement-stimuli.csv", file -> AgreementTables.writeStimuli(result, file));
        report = withCeiling(withAccuracy(withAgreement(withModels(report))));
        if (!result.notes().isEmpty()) {
            report = report.withSection("The data").withList(result.notes());
        }
        return report.withFact(
                        "Intervals",
                        "95%. A model's r: a bootstrap of the stimuli. The random responder: the middle of its simulations."
                                + " One observer's accuracy: Wilson's. Others: Student's t over participants.")
                .withFact(
                        "Samples",
                        Numbers.fixed(result.analysis().samples(), 0) + ", from seed "
                                + result.analysis().seed().value());
    }

    private List<ModelAgreement> ranked() {
        return result.models().stream()
                .sorted(Comparator.comparingDouble(
                        model -> model.r().isDefined() ? -model.r().value() : 2))
                .toList();
    }

    private String finding() {
        List<String> sentences = new ArrayList<>();
        Estimate bound = result.ceiling().upperBound();
        ranked().stream()
                .limit(1)
                .filter(best -> best.r().isDefined())
                .forEach(best -> sentences.add(best.name()
                        + (best.r().value() < 0
                                ? " goes against people, unless its values rise with no: it"
                                : result.models().size() > 1 ? " comes closest: it" : "")
                        + " correlates at "
                        + Numbers.score(best.r().value()) + " with the share of people who say yes"
                        + (bound.isDefined()
                                ? ", where a perfect model would reach about " + Numbers.score(bound.value())
                                : "")
                        + "."));
        if (result.performance().accuracy().isDefined()) {
            sentences.add("People are right on "
                    + Numbers.percent(result.performance().accuracy().value()) + " of the trials.");
        }
        if (result.amongPeople().isDefined()) {
            sentences.add("A person's answers correlate at "
                    + Numbers.score(result.amongPeople().value()) + " with the mean of the others.");
        }
        return String.join(" ", sentences);
    }

    private Report withModels(Report report) {
        if (result.models().isEmpty()) {
            return report;
        }
        Table table = Table.of("Model", "r with the share of yes");
        for (ModelAgreement model : ranked()) {
            table = table.withRow(model.name(), cell(model.name(), model.r()));
        }
        List<Chart> scatters = ranked().stream()
                .limit(MOST_SCATTERS)
                .map(model -> AgreementFigures.againstModel(result, model.name()))
                .toList();
        String caption = "Each point is a stimulus. Those that would coincide are set side by side, as a bar."
                + (scatters.size() < result.models().size() ? " These are the best " + MOST_SCATTERS + " models." : "");
        return withTable(
                report.withSection("Models against people").withFigure("models", Panels.of(scatters), caption), table);
    }

    private Report withAgreement(Report start) {
        Report report = start.withSection("Agreement with the others");
        if (result.trials().hasTruth() && result.amongPeople().isDefined()) {
            report = report.withFigure(
                    "agreement",
                    AgreementFigures.againstAccuracy(result),
                    "Each person's answers are correlated with the mean of the others, and a model's answers with the same"
                            + " means. The band holds 95% of responders who err at random. Those above it share people's errors.");
        }
        List<String> header = List.of("", "Agreement", "Minus people's", "Random responder");
        Estimate accuracy = result.performance().meanAccuracy();
        Estimate random =
                accuracy.isDefined() ? result.randomResponder(accuracy.value()).get(0) : accuracy;
        Table table = Table.of(header)
                .withRow("People", cell("People", result.amongPeople()), "", cell("People", random))
                .withLastRowEmphasised();
        for (ModelAgreement model : ranked()) {
            String name = model.name();
            table = table.withRow(
                    name,
                    cell(name, model.agreement()),
                    cell(name, model.difference()),
                    cell(name, model.randomResponder()));
        }
        return withTable(report, table);
    }

    private Report withAccuracy(Report start) {
        if (!result.trials().hasTruth()) {
            return start;
        }
        Table table = Table.of("", "Accuracy", "d′", "Criterion", "Error consistency κ")
                .withRow(row("People", result.performance(), result.errorConsistency()))
                .withLastRowEmphasised();
        for (ModelAgreement model : ranked()) {
            table = table.withRow(row(model.name(), model.performance(), model.errorConsistency()));
        }
        Report report = withTable(start.withSection("Accuracy"), table)
                .withParagraph("People's figures are means over participants. A positive criterion is a leaning to no."
                        + " For d′, a rate of 0 or 1 among N trials is moved inward by 1/(2N). κ is above 0 for an"
                        + " observer who errs on the same stimuli as a person more often than their accuracies imply.");
        return result.slope().map(slope -> withSlopes(report, slope)).orElse(report);
    }

    private List<String> row(String name, Performance performance, Estimate kappa) {
        DoubleFunction<String> brief = value -> Numbers.fixed(value, 2);
        return List.of(
                name,
                cell(name, performance.meanAccuracy(), Numbers::percent),
                cell(name, performance.dPrime(), brief),
                cell(name, performance.criterion(), brief),
                cell(name, kappa, brief));
    }

    private Report withSlopes(Report report, Slope people) {
        Table table = Table.of("", "Change in accuracy per unit", "Tested")
                .withRow(row("People", people))
                .withLastRowEmphasised();
        for (ModelAgreement model : ranked()) {
            table = table.withRow(row(model.name(), model.slope().orElseThrow()));
        }
        return withTable(report.withSubheading("Slope over " + people.condition()), table);
    }

    private List<String> row(String name, Slope slope) {
        String design = switch (slope.design()) {
            case TRIALS -> "over trials";
            case WITHIN_PARTICIPANTS -> "within participants";
            case BETWEEN_PARTICIPANTS -> "between participants";
        };
        // A unit such as a millisecond makes a slope too small for three decimals.
        boolean small = slope.estimate()
                .interval()
                .filter(ends -> ends.upper() - ends.lower() < 0.005)
                .isPresent();
        return List.of(name, cell(name, slope.estimate(), small ? Numbers::rounded : Numbers::score), design);
    }

    private Report withCeiling(Report report) {
        ChoiceCeiling ceiling = result.ceiling();
        Table table = Table.of("", "r", "Meaning")
                .withRow(
                        "Split half",
                        cell("Ceiling", ceiling.splitHalf()),
                        "One half of the people against the other, over random splits")
                .withRow(
                        "Reliability",
                        cell("Ceiling", ceiling.reliability()),
                        "All of them against a new group of the same size (Spearman–Brown)")
                .withRow(
                        "Upper bound",
                        cell("Ceiling", ceiling.upperBound()),
                        "All of them against a perfect model: the root of the reliability");
        return withTable(report.withSection("Ceiling"), table);
    }

    private Report withTable(Report report, Table table) {
        List<String> reasons = List.copyOf(gaps);
        gaps.clear();
        return reasons.isEmpty()
                ? report.withTable(table)
                : report.withTable(table).withList(reasons);
    }

    private String cell(String row, Estimate estimate) {
        return cell(row, estimate, Numbers::score);
    }

    private String cell(String row, Estimate estimate, DoubleFunction<String> format) {
        if (!estimate.isDefined()) {
            gaps.add(row + ": a dash means that " + estimate.whyUndefined().orElseThrow() + ".");
            return Numbers.score(Double.NaN);
        }
        String range = estimate.interval()
                .map(ends -> " [" + format.apply(ends.lower()) + ", " + format.apply(ends.upper()) + "]")
                .orElse("");
        String p = estimate.p().isPresent() ? Numbers.probability(estimate.p().getAsDouble()) : "";
        return format.apply(estimate.value())
                + range
                + (p.isEmpty() ? "" : p.startsWith("<") ? ", p " + p : ", p = " + p);
    }
}
