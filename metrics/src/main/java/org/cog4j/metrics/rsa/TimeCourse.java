package org.cog4j.metrics.rsa;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.metrics.significance.PValue;

/** An evaluation at each point in time. Immutable. */
public final class TimeCourse {
    private final List<Double> times;
    private final List<Evaluation> evaluations;
    /** By time and then model. */
    private final List<PValue> aboveChance;

    private TimeCourse(List<Double> times, List<Evaluation> evaluations) {
        this.times = List.copyOf(times);
        this.evaluations = List.copyOf(evaluations);
        this.aboveChance = evaluations
                .get(0)
                .correction()
                .apply(evaluations.stream()
                        .flatMap(evaluation -> evaluation.models().stream())
                        .flatMap(model -> model.aboveChance().stream())
                        .mapToDouble(PValue::uncorrected)
                        .toArray());
    }

    /**
     * Evaluates the models on the RDMs of each time, which count as its subjects.
     *
     * @param time the descriptor that has each RDM's time
     * @throws InvalidInputException if a time is no number, or times differ in their number of RDMs
     */
    public static TimeCourse of(Evaluator evaluator, List<RdmModel> models, Rdms data, String time) {
        List<Double> times = new ArrayList<>();
        List<Rdms> moments = new ArrayList<>();
        data.sortBy(time).splitBy(time).forEach((value, subjects) -> {
            if (!moments.isEmpty() && subjects.size() != moments.get(0).size()) {
                throw new InvalidInputException("every subject needs the same times, but '" + time + "' is " + value
                        + " in " + subjects.size() + " RDMs and " + times.get(0) + " in "
                        + moments.get(0).size());
            }
            times.add(number(value, time));
            moments.add(subjects);
        });
        return new TimeCourse(
                times,
                moments.stream()
                        .map(subjects -> evaluator.evaluateModels(models, subjects))
                        .toList());
    }

    private static double number(String value, String descriptor) {
        try {
            return Double.parseDouble(value);
        } catch (NumberFormatException e) {
            throw new InvalidInputException("'" + descriptor + "' must be a number, not '" + value + "'", e);
        }
    }

    /** Returns the times, ascending. */
    public List<Double> times() {
        return times;
    }

    /** Returns the evaluation at each time. Its own tests are not corrected for the number of times. */
    public List<Evaluation> evaluations() {
        return evaluations;
    }

    /** Returns {@link ModelScore#aboveChance} at the time of this index, corrected over all times and models together. */
    public Optional<PValue> aboveChance(int time, int model) {
        List<ModelScore> models = evaluations.get(time).models();
        return models.get(model).aboveChance().map(alone -> aboveChance.get(time * models.size() + model));
    }
}
