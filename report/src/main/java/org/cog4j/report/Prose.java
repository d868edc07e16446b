package org.cog4j.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cog4j.metrics.rsa.Bootstrap;
import org.cog4j.metrics.rsa.CrossValidation;
import org.cog4j.metrics.rsa.Evaluation;
import org.cog4j.metrics.rsa.ModelScore;
import org.cog4j.metrics.rsa.RdmCeiling;
import org.cog4j.metrics.rsa.RdmComparator;
import org.cog4j.metrics.significance.PValue;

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

    /** Follows the finding with what the best layer's network scores under cross-validation. */
    String heldOut(Evaluation selection) {
        String layer = evaluation.best().name();
        return selection.models().stream()
                .filter(network -> network.model().components().stream()
                        .anyMatch(rdm -> rdm.name().equals(layer)))
                .findFirst()
                .map(network -> " With its layer picked on other data, the network scores "
                        + Numbers.score(network.score()) + ".")
                .orElse("");
    }

    private String verdict(ModelScore best) {
        if (best.score() <= 0) {
            return ", which is not above zero";
        }
        if (best.aboveChance().isPresent() && !passes(best.aboveChance())) {
            return ", which is not reliably above " + (best.aboveChance().equals(best.aboveZero()) ? "zero" : "chance");
        }
        return evaluation
                .ceiling()
                .map(ceiling -> ", " + place(best, ceiling) + " the noise ceiling of " + Numbers.score(ceiling.lower())
                        + " to " + Numbers.score(ceiling.upper()))
                .orElse("");
    }

    private static String place(ModelScore model, RdmCeiling ceiling) {
        double score = model.score();
        String below =
                model.againstCeiling().isEmpty() || passes(model.againstCeiling()) ? "below" : "not reliably below";
        return score < ceiling.lower() ? below : score <= ceiling.upper() ? "within" : "above";
    }

    List<Map.Entry<String, String>> method() {
        List<Map.Entry<String, String>> facts = new ArrayList<>();
        facts.add(Map.entry("Conditions", conditions()));
        facts.add(
                Map.entry(
                        "Score",
                        evaluation.comparator().id() + ": " + meaning(evaluation.comparator())
                                + ". Each RDM of the data counts as one subject, and a model's score is the mean over subjects."));
        evaluation.crossValidation().ifPresent(folds -> facts.add(Map.entry("Cross-validation", describe(folds))));
        facts.add(Map.entry("Error bars", errorBars()));
        tests().ifPresent(tests -> facts.add(Map.entry("Tests", tests)));
        facts.add(
                Map.entry(
                        "Noise ceiling",
                        evaluation.ceiling().isEmpty()
                                ? "None, because there is only one subject."
                                : "Where the true model is expected to score, given how much subjects differ. The lower bound compares"
                                        + " each subject with the pool of the others, and the upper bound with the pool of all."));
        if (evaluation.models().size() > 1) {
            facts.add(Map.entry(
                    "Best model",
                    "It was picked on the same data that score it, so its score is"
                            + " optimistic, the more so the more models or layers were tried."));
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
            return evaluation.crossValidation().isPresent()
                    ? "None, because the folds share their training data. A bootstrap would give some."
                    : "None, because there is only one subject. A bootstrap over conditions would give some.";
        }
        String source = evaluation.bootstrap().map(Prose::describe).orElse("across subjects, for these conditions");
        return "One standard error each way, " + source + ".";
    }

    static boolean passes(Optional<PValue> test) {
        return test.filter(p -> p.corrected() < SIGNIFICANCE).isPresent();
    }

    /** Names the level and the correction, for a legend. */
    String level() {
        return switch (evaluation.correction()) {
            case FDR -> "FDR < 0.05";
            case HOLM -> "p < 0.05, Holm";
            case BONFERRONI -> "p < 0.05, Bonferroni";
            case NONE -> "p < 0.05, uncorrected";
        };
    }

    private Optional<String> tests() {
        List<String> sentences = new ArrayList<>();
        if (evaluation.best().standardError().isPresent()) {
            sentences.add("The t-test against zero is one-sided; any against the ceiling's lower bound or between"
                    + " models is two-sided. A report's folder has those between models in differences.csv.");
        }
        evaluation
                .permutations()
                .ifPresent(permutations -> sentences.add("The permutation test shuffles each model's conditions "
                        + Numbers.count(permutations.count(), "time") + " (seed "
                        + permutations.seed().value() + ")."));
        String correction = switch (evaluation.correction()) {
            case FDR -> "corrected for the false discovery rate among the tests of its kind.";
            case HOLM -> "corrected by Holm's method for the number of tests of its kind.";
            case BONFERRONI -> "multiplied by the number of tests of its kind.";
            case NONE -> "uncorrected for the number of tests.";
        };
        return sentences.isEmpty()
                ? Optional.empty()
                : Optional.of(String.join(" ", sentences) + " Each p is " + correction);
    }

    static String describe(CrossValidation folds) {
        String held = folds.subjectFolds() == 1
                ? "conditions"
                : folds.conditionFolds() == 1 ? "subjects" : "subjects and conditions";
        return "Scores and the ceiling are those of held-out " + held + ", in "
                + Numbers.count(folds.subjectFolds(), "fold")
                + " of subjects and " + folds.conditionFolds() + " of conditions, dealt "
                + Numbers.count(folds.repeats(), "time")
                + " (seed " + folds.seed().value() + ").";
    }

    private static String describe(Bootstrap bootstrap) {
        String resampled = switch (bootstrap.resampling()) {
            case SUBJECTS -> "subjects";
            case CONDITIONS -> "conditions";
            case BOTH -> "subjects and conditions";
            case DUAL -> "subjects and conditions, corrected by the dual bootstrap";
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
            case TAU_B -> "Kendall's τb between two RDMs, which leaves ties out";
            case COSINE_COV ->
                "the cosine between two RDMs, whitened for the errors that pairs with a common condition share";
            case CORR_COV ->
                "the correlation between two RDMs, whitened for the errors that pairs with a common condition share";
            case BURES -> "the Bures similarity, which is how well two RDMs' points can be turned onto each other";
        };
    }
}
