package org.cog4j.core.choice;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.io.InvalidInputException;

/**
 * What a model makes of each stimulus: a probability of yes, a score that rises with yes, or an answer of 1 or 0.
 * Values from 0 to 1 also give answers, yes above 0.5; other scores give them only {@link #withThreshold}. Immutable.
 */
public final class Predictions {
    private final String name;
    private final Labels labels;
    private final double[] values;
    /** Empty for scores without a threshold. */
    private final Answer[] answers;

    private final List<String> notes;

    private Predictions(String name, Labels labels, double[] values, Answer[] answers, List<String> notes) {
        this.notes = notes;
        this.name = name;
        this.labels = labels;
        this.values = values;
        this.answers = answers;
    }

    /**
     * Copies one value per label. NaN stands for a stimulus that the model has not judged.
     *
     * @throws InvalidInputException if the name is blank, the stimuli are unlabelled, or the sizes differ
     */
    public static Predictions of(String name, Labels stimuli, double[] values) {
        if (name.isBlank() || stimuli.isPositional()) {
            throw new InvalidInputException("predictions need a name, and the labels of their stimuli");
        }
        if (stimuli.size() != values.length) {
            throw new InvalidInputException(
                    "'" + name + "' has " + values.length + " predictions for " + stimuli.size() + " labels");
        }
        Predictions scores = new Predictions(name, stimuli, values.clone(), new Answer[0], List.of());
        return Arrays.stream(values).anyMatch(value -> value < 0 || value > 1) ? scores : scores.withThreshold(0.5);
    }

    /**
     * Reads the models of a table with a column of labels. A column named {@code probability}, {@code score} or the
     * like is the one model, named after the file. Otherwise each column of numbers is a model.
     */
    public static List<Predictions> read(Path file) {
        return read(List.of(file), TrialReadOptions.DEFAULT);
    }

    /** Reads several files. Of the options, only the words for yes and no count, for answers that are words. */
    public static List<Predictions> read(List<Path> files, TrialReadOptions options) {
        return PredictionFiles.read(files, options);
    }

    public Predictions withName(String newName) {
        return new Predictions(of(newName, labels, values).name, labels, values, answers, notes);
    }

    Predictions withAnswers(Answer[] given) {
        return new Predictions(name, labels, values, given, notes);
    }

    Predictions withNote(String note) {
        return new Predictions(name, labels, values, answers, List.of(note));
    }

    /** Answers yes where the value is above {@code threshold}. */
    public Predictions withThreshold(double threshold) {
        if (!Double.isFinite(threshold)) {
            throw new InvalidInputException("the threshold must be a finite number, not " + threshold);
        }
        return withAnswers(Arrays.stream(values)
                .mapToObj(value -> Answer.of(value > threshold))
                .toArray(Answer[]::new));
    }

    /**
     * Keeps the predictions for the stimuli of some trials, in their order, by the rules of {@link Labels#find}.
     *
     * @throws InvalidInputException if a stimulus has no finite prediction, or nothing said which response is yes
     */
    public Predictions alignTo(Trials trials) {
        trials.requireKnownYes();
        Labels.Match match = labels.find(trials.stimuli(), "the model '" + name + "'", "the trials");
        int[] sources =
                IntStream.range(0, trials.stimuli().size()).map(match::sourceOf).toArray();
        List<String> lacking = IntStream.of(sources)
                .filter(i -> !Double.isFinite(values[i]))
                .mapToObj(labels::get)
                .toList();
        if (!lacking.isEmpty()) {
            throw new InvalidInputException(
                    "the model '" + name + "' has no finite prediction for " + Words.quote(lacking));
        }
        return new Predictions(
                name,
                trials.stimuli(),
                IntStream.of(sources).mapToDouble(i -> values[i]).toArray(),
                hasAnswers() ? IntStream.of(sources).mapToObj(i -> answers[i]).toArray(Answer[]::new) : answers,
                notes);
    }

    public String name() {
        return name;
    }

    /** Says which columns of its file were left out, if any were. */
    public List<String> notes() {
        return notes;
    }

    public Labels labels() {
        return labels;
    }

    /** Returns a copy of the values, in the order of the labels. */
    public double[] values() {
        return values.clone();
    }

    public boolean hasAnswers() {
        return answers.length > 0;
    }

    /** Returns the model's answer to a stimulus, by its index in {@link #labels}. */
    public Answer answer(int stimulus) {
        if (!hasAnswers()) {
            throw new InvalidInputException("the scores of '" + name + "' need a threshold to become answers");
        }
        return Double.isNaN(values[stimulus]) ? Answer.NONE : answers[stimulus];
    }

    @Override
    public String toString() {
        return name + " on " + labels.size() + " stimuli";
    }
}
