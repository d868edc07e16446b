package org.cog4j.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.cog4j.metrics.rsa.Bootstrap;
import org.cog4j.metrics.rsa.Evaluation;
import org.cog4j.metrics.rsa.ModelScore;
import org.cog4j.metrics.rsa.NoiseCeiling;
import org.cog4j.metrics.rsa.RdmComparator;

/** An evaluation in words: its finding, and how it was made. */
record Prose(Evaluation evaluation) {
    static final double SIGNIFICANCE = 0.05;

    String size() {
        return String.join(
                " · ",
                Numbers.count(evaluation.models().size(), "model"),
                Numbers.count(evaluation.data().size(), "subject"),
                Numbers.count(evaluation.data().labels().size(), "condition"));
    }

    String finding() {
        ModelScore best = evaluation.best();
        ModelGroup group = ModelGroup.of(List.of(best)).get(0);
        return (group.network().isEmpty()
                        ? "The model “" + best.name() + "”"
                        : "Layer " + group.shortName(best) + " of " + group.network())
                + (evaluation.models().size() == 1 ? " scores " : " comes closest to the data, scoring ")
                + Numbers.score(best.score()) + " (" + evaluation.comparator().id() + ")" + verdict(best) + ".";
    }

    private String verdict(ModelScore best) {
        if (best.score() <= 0 || best.pZero().orElse(0) >= SIGNIFICANCE) {
            return best.score() <= 0 ? ", which is not above zero" : ", which is not reliably above zero";
        }
        return evaluation
                .ceiling()
                .map(ceiling -> ", " + place(best.score(), ceiling) + " the noise ceiling of "
                        + Numbers.score(ceiling.lower()) + " to " + Numbers.score(ceiling.upper()))
                .orElse("");
    }

    private static String place(double score, NoiseCeiling ceiling) {
        return score < ceiling.lower() ? "below" : score <= ceiling.upper() ? "within" : "above";
    }

    List<Map.Entry<String, String>> method() {
        List<Map.Entry<String, String>> facts = new ArrayList<>();
        facts.add(Map.entry("Conditions", conditions()));
        facts.add(
                Map.entry(
                        "Score",
                        evaluation.comparator().id() + ": " + meaning(evaluation.comparator())
                                + ". Each RDM of the data counts as one subject, and a model's score is the mean over subjects."));
        facts.add(Map.entry("Error bars", errorBars()));
        facts.add(
                Map.entry(
                        "Noise ceiling",
                        evaluation.ceiling().isEmpty()
                                ? "None, because there is only one subject."
                                : "Where the true model is expected to score, given how much subjects differ. The lower bound compares"
                                        + " each subject with the pool of the others, and the upper bound with the pool of all."));
        if (evaluation.models().size() > 1) {
            facts.add(
                    Map.entry(
                            "Best model",
                            "It was picked on the same data that score it, so its score is"
                                    + " optimistic, the more so the more models or layers were tried. Its lead was not tested."));
        }
        return facts;
    }

    private String conditions() {
        String matching = evaluation.matchedByPosition()
                ? "Matched by position: some RDMs have no labels, so their order was assumed to be the same."
                : "Matched by label.";
        String missing = evaluation.missingPairs() == 0
                ? ""
                : ", leaving out " + Numbers.count(evaluation.missingPairs(), "pair") + " that some subject lacks";
        return matching + " Scores rest on " + Numbers.count(evaluation.pairs(), "pair") + missing + ".";
    }

    private String errorBars() {
        if (evaluation.best().standardError().isEmpty()) {
            return "None, because there is only one subject. A bootstrap over conditions would give some.";
        }
        String source = evaluation.bootstrap().map(Prose::describe).orElse("across subjects, for these conditions");
        return "One standard error each way, " + source
                + ". p is from a one-sided t-test against zero, uncorrected for the number of models.";
    }

    private static String describe(Bootstrap bootstrap) {
        String resampled = switch (bootstrap.resampling()) {
            case SUBJECTS -> "subjects";
            case CONDITIONS -> "conditions";
            case BOTH -> "subjects and conditions";
        };
        return "from " + Numbers.count(bootstrap.samples(), "bootstrap sample") + " of " + resampled + " (seed "
                + bootstrap.seed().value() + ")";
    }

    private static String meaning(RdmComparator comparator) {
        return switch (comparator) {
            case COSINE -> "the cosine of the angle between two RDMs, which is high even for unrelated ones";
            case CORR -> "Pearson's correlation between two RDMs";
            case SPEARMAN -> "Spearman's rank correlation between two RDMs";
            case RHO_A -> "Spearman's rank correlation between two RDMs, as expected when ties are broken at random";
            case TAU_A -> "Kendall's τa between two RDMs, in which a tie neither agrees nor disagrees";
        };
    }
}
