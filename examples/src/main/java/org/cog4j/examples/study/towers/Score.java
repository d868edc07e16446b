package org.cog4j.examples.study.towers;

import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.cog4j.core.choice.Predictions;
import org.cog4j.metrics.behaviour.Estimate;
import org.cog4j.report.Series;

/** How well an observer judged a {@link Benchmark}: its accuracy at each size, and the change with each block. */
record Score(Predictions answers, List<Estimate> accuracies, Estimate slope) {
    String name() {
        return answers.name();
    }

    double accuracy(int size) {
        return accuracies.get(Benchmark.SIZES.indexOf(size)).value();
    }

    double meanAccuracy() {
        return accuracies.stream().mapToDouble(Estimate::value).average().orElseThrow();
    }

    void addTo(Map<String, Double> figures, String prefix) {
        Benchmark.SIZES.forEach(size -> figures.put(prefix + "_accuracy_" + size, accuracy(size)));
        figures.put(prefix + "_accuracy_mean", meanAccuracy());
    }

    Series series(String name) {
        double[] sizes = Benchmark.SIZES.stream().mapToDouble(size -> size).toArray();
        return Series.line(name, sizes, each(Estimate::value))
                .withIntervals(
                        each(accuracy -> accuracy.interval().orElseThrow().lower()),
                        each(accuracy -> accuracy.interval().orElseThrow().upper()));
    }

    private double[] each(ToDoubleFunction<Estimate> part) {
        return accuracies.stream().mapToDouble(part).toArray();
    }
}
