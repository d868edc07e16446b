package org.cog4j.metrics.behaviour;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.cog4j.core.choice.Answer;
import org.cog4j.core.choice.Predictions;
import org.cog4j.core.choice.Trials;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Parallel;

/** Compares models, whose predictions are in the order of the stimuli, with a panel of people. */
final class ModelScorer {
    private static final String NO_THRESHOLD = "its scores are not probabilities, and have no threshold for yes";
    private static final String CONSTANT = "it gives the same answer to every stimulus";

    private final AgreementAnalysis analysis;
    private final Trials trials;
    private final Panel panel;
    private final double[] humanAgreements;

    ModelScorer(AgreementAnalysis analysis, Trials trials, Panel panel, double[] humanAgreements) {
        this.analysis = analysis;
        this.trials = trials;
        this.panel = panel;
        this.humanAgreements = humanAgreements;
    }

    List<ModelAgreement> score(List<Predictions> models) {
        List<Optional<Trials>> answered = models.stream()
                .map(model -> model.hasAnswers() ? Optional.of(trials.answeredBy(model)) : Optional.<Trials>empty())
                .toList();
        List<Performance> performances = answered.stream()
                .map(own -> own.map(Performance::of)
                        .orElse(Performance.undefined(trials.hasTruth() ? NO_THRESHOLD : Tally.NO_TRUTH)))
                .toList();
        double[] accuracies = performances.stream()
                .map(Performance::accuracy)
                .filter(Estimate::isDefined)
                .mapToDouble(Estimate::value)
                .toArray();
        Iterator<Estimate> controls = accuracies.length == 0
                ? List.<Estimate>of().iterator()
                : analysis.simulate(new RandomResponder(trials, panel), accuracies)
                        .iterator();
        List<ModelAgreement> scores = new ArrayList<>();
        for (int m = 0; m < models.size(); m++) {
            Estimate accuracy = performances.get(m).accuracy();
            scores.add(score(
                    models.get(m),
                    answered.get(m),
                    performances.get(m),
                    accuracy.isDefined() ? controls.next() : accuracy));
        }
        return List.copyOf(scores);
    }

    private ModelAgreement score(
            Predictions model, Optional<Trials> answered, Performance performance, Estimate control) {
        double[] values = atUnitScale(model.values());
        Estimate r = correlation(values);
        Estimate graded = meanAgreement(values, leaveOneOut(values));
        if (answered.isEmpty()) {
            Estimate none = Estimate.undefined(NO_THRESHOLD);
            Optional<Slope> slope = analysis.condition().map(name -> new Slope(name, Slope.Design.TRIALS, none));
            return new ModelAgreement(model, r, none, graded, none, control, none, performance, slope);
        }
        Trials own = answered.get();
        double[] answers = IntStream.range(0, own.size())
                .mapToDouble(s -> own.response(s) == Answer.NONE ? Double.NaN : own.response(s) == Answer.YES ? 1 : 0)
                .toArray();
        double[] agreements = leaveOneOut(answers);
        Estimate agreement = meanAgreement(answers, agreements);
        double[] differences = new double[agreements.length];
        Arrays.setAll(differences, p -> agreements[p] - humanAgreements[p]);
        return new ModelAgreement(
                model,
                r,
                agreement,
                graded,
                Inference.testedMean(differences, agreement.whyUndefined().orElse("no participant has an agreement")),
                control,
                ErrorConsistency.withModel(trials, panel, own),
                performance,
                analysis.condition().map(name -> slope(own, name)));
    }

    private static Slope slope(Trials own, String condition) {
        return own.conditions().stream().anyMatch(condition::equalsIgnoreCase)
                ? Slope.of(own, condition)
                : new Slope(
                        condition,
                        Slope.Design.TRIALS,
                        Estimate.undefined("'" + condition + "' varies between showings of a stimulus"));
    }

    /** Scales exactly, so that the squares of very large or very small scores stay finite and above 0. */
    private static double[] atUnitScale(double[] values) {
        int exponent =
                Math.getExponent(Arrays.stream(values).map(Math::abs).max().orElse(1));
        return Arrays.stream(values).map(value -> Math.scalb(value, -exponent)).toArray();
    }

    private double[] leaveOneOut(double[] values) {
        double[] agreements = new double[panel.people()];
        Parallel.forEach(
                agreements.length,
                p -> agreements[p] =
                        Pairs.of(panel.seenBy(p, values), panel.others(p)).correlation());
        return agreements;
    }

    /** Has no interval: the means that leave out one person are nearly the same, so their spread says nothing. */
    private Estimate meanAgreement(double[] values, double[] agreements) {
        String reason = Pairs.of(values, values).spreadX() == 0
                ? CONSTANT
                : panel.people() == 1
                        ? "there is only one participant"
                        : "it and the others never both vary on a participant's stimuli";
        return Estimate.orElse(Inference.average(agreements), reason);
    }

    /** Every model gets the same samples. One in which a side is constant is left out. */
    private Estimate correlation(double[] values) {
        double[] shares = panel.shares();
        Estimate r = Pairs.of(values, shares)
                .correlation(
                        "fewer than three stimuli were answered", CONSTANT, "all stimuli have the same share of yes");
        int[] answered = IntStream.range(0, shares.length)
                .filter(s -> panel.raters[s] > 0)
                .toArray();
        double[] samples = new double[r.isDefined() ? analysis.samples() : 0];
        Seed seed = analysis.seed().derive("bootstrap");
        Parallel.forEach(samples.length, i -> {
            UniformRandomProvider random = seed.derive(i).generator();
            Pairs pairs = new Pairs();
            for (int draw = 0; draw < answered.length; draw++) {
                int stimulus = answered[random.nextInt(answered.length)];
                pairs.add(values[stimulus], shares[stimulus]);
            }
            samples[i] = pairs.correlation();
        });
        return Inference.withPercentiles(r, samples);
    }
}
