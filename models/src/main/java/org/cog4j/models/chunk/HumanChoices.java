package org.cog4j.models.chunk;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.cog4j.core.choice.Answer;
import org.cog4j.core.choice.Predictions;
import org.cog4j.core.choice.Trials;
import org.cog4j.core.data.Labels;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.core.scene.TestTrials;

/** How often people chose each test trial's target and its foil. Immutable. */
public final class HumanChoices {
    /** The answers that are held out together, by test trial. */
    private static final class Fold {
        final double[] targets;
        final double[] foils;
        int answers;

        Fold(int trials) {
            targets = new double[trials];
            foils = new double[trials];
        }

        void add(int trial, boolean choseTarget) {
            double[] counts = choseTarget ? targets : foils;
            counts[trial]++;
            answers++;
        }
    }

    private final TestTrials tests;
    private final Fold all;
    private final List<Fold> folds;

    private HumanChoices(TestTrials tests, Fold all, List<Fold> folds) {
        this.tests = tests;
        this.all = all;
        this.folds = folds;
    }

    /**
     * Matches the answers' stimuli to the names of the test trials. If the tests have targets and the answers say which
     * response is right, a right one chose the target. Otherwise yes chose the target, or the first item. Time-outs are
     * left out.
     *
     * @throws InvalidInputException if a stimulus is no test trial, only some have a right response, or the answers
     *     are too few to hold any out
     */
    public static HumanChoices of(Trials answers, TestTrials tests) {
        Labels.Match match = tests.labels().find(answers.stimuli(), "the tests", "the answers");
        boolean scored = tests.hasTargets() && saysWhatIsRight(answers);
        if (!scored) {
            // Fails unless something says which response is yes.
            Predictions.of("learner", tests.labels(), new double[tests.size()]).alignTo(answers);
        }
        Fold all = new Fold(tests.size());
        Map<Integer, Fold> folds = new TreeMap<>();
        for (int i = 0; i < answers.size(); i++) {
            if (answers.response(i) != Answer.NONE) {
                int stimulus = answers.stimulusOf(i);
                boolean choseTarget = answers.response(i) == (scored ? answers.truth(stimulus) : Answer.YES);
                int fold = answers.participants().size() > 1 ? answers.participantOf(i) : stimulus;
                all.add(match.sourceOf(stimulus), choseTarget);
                folds.computeIfAbsent(fold, key -> new Fold(tests.size())).add(match.sourceOf(stimulus), choseTarget);
            }
        }
        if (folds.size() < 2) {
            throw new InvalidInputException("cross-validation needs the answers of two participants, or to two trials");
        }
        return new HumanChoices(tests, all, List.copyOf(folds.values()));
    }

    /** A trial that nobody answered needs no right response. */
    private static boolean saysWhatIsRight(Trials answers) {
        int[] answered = IntStream.range(0, answers.size())
                .filter(i -> answers.response(i) != Answer.NONE)
                .map(answers::stimulusOf)
                .distinct()
                .toArray();
        int[] unknown = IntStream.of(answered)
                .filter(stimulus -> answers.truth(stimulus) == Answer.NONE)
                .toArray();
        if (unknown.length > 0 && unknown.length < answered.length) {
            throw new InvalidInputException("the answers say which response is right for some trials, but not for '"
                    + answers.stimuli().get(unknown[0]) + "'");
        }
        return unknown.length == 0;
    }

    /** Returns the number of answers. */
    public int size() {
        return all.answers;
    }

    /** Returns the share of the answers in a test that chose the target; NaN if it has none. */
    public double accuracy(String test) {
        double targets = tests.mean(test, all.targets);
        return targets / (targets + tests.mean(test, all.foils));
    }

    /**
     * Fits β, which is at least 0, by maximum likelihood. A prior of N(0, 10²) keeps it finite if every answer is right.
     *
     * @throws InvalidInputException unless there is a finite log ratio for each test trial
     */
    public ChoiceRule fit(double[] logRatios) {
        if (logRatios.length != tests.size() || !DoubleStream.of(logRatios).allMatch(Double::isFinite)) {
            throw new InvalidInputException("a finite log ratio is needed for each of the " + tests.size() + " trials");
        }
        return ChoiceRule.fit(logRatios, all.targets, all.foils);
    }

    /** Fits each learner's log ratios, and ranks the learners by cross-validated likelihood, the best first. */
    public List<ChoiceFit> compare(Map<String, double[]> logRatios) {
        Map<String, ChoiceRule> rules = new HashMap<>();
        Map<String, double[]> heldOut = new TreeMap<>();
        logRatios.forEach((learner, ratios) -> {
            rules.put(learner, fit(ratios));
            heldOut.put(
                    learner,
                    folds.stream().mapToDouble(fold -> heldOut(ratios, fold)).toArray());
        });
        List<Map.Entry<String, double[]>> ranked = heldOut.entrySet().stream()
                .sorted(Comparator.comparingDouble(entry -> -perAnswer(entry.getValue())))
                .toList();
        List<ChoiceFit> fits = new ArrayList<>();
        for (Map.Entry<String, double[]> entry : ranked) {
            ChoiceRule rule = Objects.requireNonNull(rules.get(entry.getKey()));
            double[] ratios = Objects.requireNonNull(logRatios.get(entry.getKey()));
            double[] difference = entry.getValue().clone();
            Vectors.addScaled(ranked.get(0).getValue(), -1, difference);
            fits.add(new ChoiceFit(
                    entry.getKey(),
                    rule,
                    ChoiceRule.logLikelihood(rule.beta(), ratios, all.targets, all.foils) / size(),
                    perAnswer(entry.getValue()),
                    standardError(difference)));
        }
        return List.copyOf(fits);
    }

    private double heldOut(double[] logRatios, Fold fold) {
        double[] targets = all.targets.clone();
        double[] foils = all.foils.clone();
        Vectors.addScaled(fold.targets, -1, targets);
        Vectors.addScaled(fold.foils, -1, foils);
        return ChoiceRule.logLikelihood(
                ChoiceRule.fit(logRatios, targets, foils).beta(), logRatios, fold.targets, fold.foils);
    }

    private double perAnswer(double[] sums) {
        return DoubleStream.of(sums).sum() / size();
    }

    /** That of a ratio of sums over folds, which may differ in size. */
    private double standardError(double[] sums) {
        double mean = perAnswer(sums);
        double squares = IntStream.range(0, sums.length)
                .mapToDouble(i -> Math.pow(sums[i] - mean * folds.get(i).answers, 2))
                .sum();
        return Math.sqrt(squares * sums.length / (sums.length - 1)) / size();
    }
}
