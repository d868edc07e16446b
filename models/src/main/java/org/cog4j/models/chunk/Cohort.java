package org.cog4j.models.chunk;

import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.cog4j.core.choice.Answer;
import org.cog4j.core.choice.Trials;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.core.random.Seed;
import org.cog4j.core.scene.TestTrial;
import org.cog4j.stimuli.chunk.ChunkExperiment;

/** The participants of a {@link Simulation}. */
public record Cohort(List<Participant> participants) {
    public Cohort {
        participants = List.copyOf(participants);
    }

    /** Returns the kinds of trial. */
    public List<String> tests() {
        return participants.stream()
                .flatMap(one -> one.experiment().tests().tests().stream())
                .distinct()
                .toList();
    }

    /** Averages ln(P(target) / P(foil)) over each participant's trials of a test, and then over participants. */
    public double meanLogRatio(String test) {
        return Vectors.mean(means(test, ratio -> ratio));
    }

    /** Returns the standard error of {@link #meanLogRatio} over participants; NaN for one. */
    public double standardError(String test) {
        double[] means = means(test, ratio -> ratio);
        double mean = Vectors.mean(means);
        double squares = DoubleStream.of(means)
                .map(value -> (value - mean) * (value - mean))
                .sum();
        return Math.sqrt(squares / (means.length - 1) / means.length);
    }

    /** Returns the expected share of a test's trials on which the target is chosen. */
    public double accuracy(String test, ChoiceRule rule) {
        return Vectors.mean(means(test, rule::probability));
    }

    /** Returns the share of participants who have {@linkplain Participant#recovered recovered} the inventory. */
    public double recovery() {
        return participants.stream().filter(Participant::recovered).count() / (double) participants.size();
    }

    /**
     * Draws everyone's answers, to each trial as often as a person gives them. The stimulus is the trial's name, yes is a
     * choice of the target, and the condition {@code test} is the kind of trial.
     */
    public Trials answers(ChoiceRule rule, Seed seed) {
        Trials.Builder answers = Trials.builder();
        for (int i = 0; i < participants.size(); i++) {
            UniformRandomProvider random = seed.derive(i).generator();
            ChunkExperiment experiment = participants.get(i).experiment();
            double[] ratios = participants.get(i).logRatios();
            for (int shown = 0; shown < 2 * experiment.blocks() * ratios.length; shown++) {
                TestTrial trial = experiment.tests().get(shown % ratios.length);
                Answer answer = Answer.of(random.nextDouble() < rule.probability(ratios[shown % ratios.length]));
                answers.add(String.valueOf(i + 1), trial.name(), answer, Answer.YES, Map.of("test", trial.test()));
            }
        }
        return answers.build();
    }

    private double[] means(String test, DoubleUnaryOperator score) {
        return participants.stream()
                .mapToDouble(one -> one.experiment()
                        .tests()
                        .mean(test, DoubleStream.of(one.logRatios()).map(score).toArray()))
                .toArray();
    }
}
