package org.cog4j.examples;

import java.nio.file.Path;
import java.util.List;
import org.cog4j.core.choice.Predictions;
import org.cog4j.core.choice.Trials;
import org.cog4j.metrics.behaviour.Agreement;
import org.cog4j.metrics.behaviour.AgreementAnalysis;
import org.cog4j.metrics.behaviour.ModelAgreement;
import org.cog4j.report.Report;

/**
 * Compares models with your own participants. Arguments: their trials (a table, or the folder that PsychoPy or jsPsych
 * filled), a table of predictions, and a folder for the report.
 */
public final class CompareWithParticipants {
    private CompareWithParticipants() {}

    public static void main(String[] args) {
        if (args.length != 3) {
            throw new IllegalArgumentException("give the trials, a table of predictions, and a folder for the report");
        }
        Trials trials = Trials.read(Path.of(args[0]));
        // For a model in memory: Predictions.of("my model", labels, probabilities)
        List<Predictions> models = Predictions.read(Path.of(args[1]));
        Agreement result = AgreementAnalysis.DEFAULT.evaluate(trials, models);

        result.notes().forEach(System.out::println);
        System.out.println("A person with the others: " + result.amongPeople());
        for (ModelAgreement model : result.models()) {
            System.out.println(model.name() + " in a person's place: " + model.agreement());
        }
        System.out.println("Report: " + Report.of(result).writeFolder(Path.of(args[2])));
    }
}
