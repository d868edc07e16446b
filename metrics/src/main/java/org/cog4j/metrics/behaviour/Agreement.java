package org.cog4j.metrics.behaviour;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.cog4j.core.choice.Predictions;
import org.cog4j.core.choice.Trials;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.work.Parallel;

/** How people did in a two-choice experiment, and how far they agree with one another and with models. Immutable. */
public final class Agreement {
    private static final int MOST_NAMED = 5;

    private final AgreementAnalysis analysis;
    private final Trials trials;
    private final Panel panel;
    private final List<ParticipantAgreement> participants;
    private final Performance performance;
    private final Optional<Slope> slope;
    private final Estimate amongPeople;
    private final Estimate errorConsistency;
    private final ChoiceCeiling ceiling;
    private final List<ModelAgreement> models;

    Agreement(AgreementAnalysis analysis, Trials trials, List<Predictions> predictions) {
        this.analysis = analysis;
        this.trials = trials;
        List<Predictions> aligned =
                predictions.stream().map(model -> model.alignTo(trials)).toList();
        slope = analysis.condition().map(condition -> Slope.of(trials, condition));
        panel = new Panel(trials);
        List<Performance> each = Performance.ofEach(trials);
        participants = Parallel.map(panel.people(), p -> {
            Estimate withOthers = Pairs.of(panel.answers[p], panel.others(p))
                    .correlation(
                            "fewer than three of their stimuli were answered by others",
                            "they always gave the same answer",
                            "the others' mean is the same for all their stimuli");
            return new ParticipantAgreement(trials.participants().get(p), each.get(p), withOthers);
        });
        performance = Performance.pool(each);
        double[] agreements = participants.stream()
                .mapToDouble(person -> person.agreement().orNaN())
                .toArray();
        String whyNone = participants.size() == 1
                ? "there is only one participant"
                : "no participant's answers vary on three or more stimuli on which the others' vary too";
        amongPeople = Inference.mean(agreements, whyNone).limitedTo(-1, 1);
        errorConsistency =
                ErrorConsistency.amongPeople(trials, panel, analysis.seed().derive("pairs"));
        ceiling = ChoiceCeiling.of(panel, analysis.seed().derive("splits"));
        models = new ModelScorer(analysis, trials, panel, agreements).score(aligned);
    }

    /** Analyses with {@link AgreementAnalysis#DEFAULT}. */
    public static Agreement of(Trials trials, Predictions... models) {
        return AgreementAnalysis.DEFAULT.evaluate(trials, List.of(models));
    }

    public AgreementAnalysis analysis() {
        return analysis;
    }

    public Trials trials() {
        return trials;
    }

    /** Returns the share of people who say yes to each stimulus, each counting once; NaN if nobody answered it. */
    public double[] shares() {
        return panel.shares();
    }

    /** Returns the number of people who answered each stimulus. */
    public int[] raters() {
        return panel.raters.clone();
    }

    public List<ParticipantAgreement> participants() {
        return participants;
    }

    /** Returns the performance of all participants. */
    public Performance performance() {
        return performance;
    }

    /** Returns the people's slope, if the analysis has a condition. */
    public Optional<Slope> slope() {
        return slope;
    }

    /** Returns the mean of the participants' {@linkplain ParticipantAgreement#agreement agreements}, with its t interval. */
    public Estimate amongPeople() {
        return amongPeople;
    }

    /**
     * Returns Geirhos, Meding and Wichmann's κ, averaged over pairs of people who share three or more stimuli: how much
     * more often both are right or both wrong than their accuracies imply. A first answer to a stimulus counts. Of over
     * 2,000 people, a random 2,000 are paired.
     */
    public Estimate errorConsistency() {
        return errorConsistency;
    }

    public ChoiceCeiling ceiling() {
        return ceiling;
    }

    /** Returns the models, in the order in which they were given. */
    public List<ModelAgreement> models() {
        return models;
    }

    public ModelAgreement model(String name) {
        return models.stream()
                .filter(model -> model.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new InvalidInputException("there is no model '" + name + "'"));
    }

    /**
     * Simulates, for each accuracy, the leave-one-out agreement of a responder who is wrong on just the nearest number
     * of stimuli, chosen at random, and tosses a coin where there is no true answer. The estimate is the mean, and its
     * interval the middle 95% of the simulations. Many accuracies in one call cost little more than the lowest.
     */
    public List<Estimate> randomResponder(double... accuracies) {
        return analysis.simulate(new RandomResponder(trials, panel), accuracies);
    }

    /** Returns the people's statistics by name, for a table. Those that need true answers are absent without them. */
    public Map<String, Estimate> statistics() {
        Map<String, Estimate> all = new LinkedHashMap<>();
        if (trials.hasTruth()) {
            all.put("accuracy", performance.accuracy());
            all.put("meanAccuracy", performance.meanAccuracy());
            all.put("dPrime", performance.dPrime());
            all.put("criterion", performance.criterion());
            all.put("errorConsistency", errorConsistency);
        }
        slope.ifPresent(fitted -> all.put("slope", fitted.estimate()));
        all.put("agreement", amongPeople);
        all.put("splitHalf", ceiling.splitHalf());
        all.put("oddEven", ceiling.oddEven());
        all.put("reliability", ceiling.reliability());
        all.put("upperBound", ceiling.upperBound());
        return Collections.unmodifiableMap(all);
    }

    /** Says how the trials were read, and what was left out of the means. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>(trials.notes());
        if (!trials.hasTruth()) {
            notes.add("No true answers are known, so there is no accuracy, d' or error consistency.");
        }
        if (trials.unanswered() > 0) {
            notes.add("Trials left out for having no response: " + trials.unanswered() + ".");
        }
        List<ParticipantAgreement> without = participants.stream()
                .filter(person -> !person.agreement().isDefined())
                .toList();
        if (!without.isEmpty() && participants.size() > 1) {
            String named = without.stream()
                    .limit(MOST_NAMED)
                    .map(person -> "'" + person.name() + "' ("
                            + person.agreement().whyUndefined().orElseThrow() + ")")
                    .collect(Collectors.joining(", "));
            String more = without.size() > MOST_NAMED ? " and " + (without.size() - MOST_NAMED) + " more" : "";
            notes.add("Left out of the agreement among people: " + named + more + ".");
        }
        if (performance
                .accuracy()
                .interval()
                .filter(range -> range.upper() < 0.5)
                .isPresent()) {
            notes.add("People are right less often than chance: check which response counts as yes.");
        }
        models.stream()
                .flatMap(model -> model.predictions().notes().stream())
                .distinct()
                .forEach(notes::add);
        for (ModelAgreement model : models) {
            if (model.r().interval().filter(range -> range.upper() < 0).isPresent()) {
                notes.add("'" + model.name() + "' goes against people: check that its values rise with yes.");
            }
        }
        return List.copyOf(notes);
    }
}
