package org.cog4j.models.readout;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.layer.Layer;
import org.cog4j.core.regression.Holdout;
import org.cog4j.core.safetensors.FloatArray;
import org.cog4j.core.train.Objective;
import org.cog4j.core.train.Optimizer;
import org.cog4j.core.train.RangeSearch;
import org.cog4j.core.train.Schedule;
import org.cog4j.core.train.Trainer;

/** One call of {@link MultilayerTrainer#train}. */
final class MultilayerFit {
    private static final int MOST_CYCLES = 30;
    private static final int PATIENCE = 2;
    private static final double WORTHWHILE = 0.01;
    private static final double NEGLIGIBLE = 1e-4;
    private static final double LOWEST_FACTOR = 0.02;
    private static final int FEW_ITEMS = 1000;
    private static final int SEARCH_ITEMS = 256;

    private final MultilayerTrainer.Plan plan;
    private final Targets targets;
    private final Lesson lesson;
    private final int items;
    private final int[] training;
    private final int[] heldOut;
    private final int batchSize;
    private final int epochsPerCycle;
    private final List<Integer> hidden;
    private final Layer network;
    private final Map<String, FloatArray> initial;
    private final int mostCycles;
    private int cyclesDone;

    MultilayerFit(MultilayerTrainer.Plan plan, Patterns features, Targets targets) {
        this.plan = plan;
        this.targets = targets;
        Patterns values = targets.lessonFor(features);
        lesson = new Lesson(features, values, !targets.classes().isEmpty(), plan.absolute);
        items = features.rows();
        Holdout split =
                Holdout.folds(values, items < 10_000 ? 5 : 10, plan.seed).get(0);
        // The only item of a class would be lost to training, and its rising loss would end that at once.
        IntPredicate isAlone = aloneInClass(values, targets.classes());
        training = IntStream.concat(
                        IntStream.of(split.training()),
                        IntStream.of(split.heldOut()).filter(isAlone))
                .toArray();
        int[] judges = IntStream.of(split.heldOut()).filter(isAlone.negate()).toArray();
        heldOut = judges.length == 0 ? training : judges;
        batchSize = Math.max(16, Math.min(256, items / 32));
        epochsPerCycle = Math.max(4, Math.min(20, 200 * batchSize / training.length));
        hidden = Objects.requireNonNullElse(plan.hidden, List.of(Math.max(32, Math.min(128, items / 2))));
        network = Perceptron.create(lesson, hidden, plan.seed.derive("weights"));
        initial = network.state();
        mostCycles = MOST_CYCLES * (plan.decays.size() + (items < FEW_ITEMS ? 1 : 0));
    }

    private static IntPredicate aloneInClass(Patterns values, List<String> classes) {
        if (classes.isEmpty()) {
            return item -> false;
        }
        List<String> names = Probabilities.likeliest(values, classes);
        Map<String, Long> sizes = names.stream().collect(Collectors.groupingBy(name -> name, Collectors.counting()));
        return item -> sizes.getOrDefault(names.get(item), 0L) == 1;
    }

    /** Training at one weight decay, and its best epoch. A cycle that gains little cuts the rate of the next. */
    private final class Trial {
        private final double decay;
        private final List<Double> rates = new ArrayList<>();
        private double loss = Double.POSITIVE_INFINITY;
        private int epochs;
        private Map<String, FloatArray> state = initial;

        Trial(double firstRate, double decay) {
            this.decay = decay;
            network.restore(initial);
            int idle = 0;
            for (double rate = firstRate; idle < PATIENCE && rates.size() < MOST_CYCLES; ) {
                double before = loss;
                rates.add(rate);
                cycle(rates.size() - 1, training, this::keepIfBest);
                idle = loss < (1 - WORTHWHILE) * before - NEGLIGIBLE ? 0 : idle + 1;
                rate = idle > 0 ? rate / 3 : rate;
            }
        }

        private void keepIfBest(int epoch) {
            double now = lesson.judge(network, heldOut);
            if (now < loss) {
                loss = now;
                epochs = epoch;
                state = network.state();
            }
        }

        private void cycle(int index, int[] some, IntConsumer afterEpoch) {
            plan.progress.update(Readout.TRAINING, cyclesDone++, mostCycles);
            Trainer.of(Optimizer.adam(rates.get(index)).withWeightDecay(decay))
                    .withSchedule((step, steps) ->
                            Schedule.cyclical((steps + 1) / 2, LOWEST_FACTOR).factor(step, steps))
                    .withEpochs(epochsPerCycle)
                    .withBatchSize(batchSize)
                    .withSeed(plan.seed.derive("cycle").derive(index))
                    .withAfterEpoch(epoch -> afterEpoch.accept(index * epochsPerCycle + epoch))
                    .train(network, some.length, objective(some));
        }

        void repeatOnAllItems() {
            network.restore(initial);
            for (int index = 0; index * epochsPerCycle < epochs; index++) {
                cycle(
                        index,
                        IntStream.concat(IntStream.of(training), IntStream.of(heldOut))
                                .distinct()
                                .toArray(),
                        epoch -> {
                            if (epoch == epochs) {
                                state = network.state();
                            }
                        });
            }
        }
    }

    Readout run() {
        double rate = plan.learningRate != null ? plan.learningRate : searchRate();
        Trial best = new Trial(rate, plan.decays.get(0));
        for (double decay : plan.decays.subList(1, plan.decays.size())) {
            Trial weaker = new Trial(rate, decay);
            boolean worthwhile = weaker.loss < (1 - WORTHWHILE) * best.loss - NEGLIGIBLE;
            best = weaker.loss < best.loss ? weaker : best;
            if (!worthwhile) {
                break;
            }
        }
        if (items < FEW_ITEMS) {
            best.repeatOnAllItems();
        }
        plan.progress.update(Readout.TRAINING, mostCycles, mostCycles);
        Map<String, String> settings = new LinkedHashMap<>();
        settings.put("method", plan.absolute ? "multilayer-lad" : "multilayer");
        settings.put("seed", Long.toString(plan.seed.value()));
        settings.put("hidden", hidden.stream().map(String::valueOf).collect(Collectors.joining(" ")));
        settings.put("learningRate", Readout.format(rate));
        settings.put("weightDecay", Readout.format(best.decay));
        settings.put("epochs", Integer.toString(best.epochs));
        return new Readout(Perceptron.layers(best.state, lesson), targets.classes(), targets.outputNames(), settings);
    }

    private double searchRate() {
        int count = Math.min(heldOut.length, SEARCH_ITEMS);
        int[] sample = IntStream.range(0, count)
                .map(i -> heldOut[(int) ((long) i * heldOut.length / count)])
                .toArray();
        return RangeSearch.of(Optimizer.adam(1))
                .withRates(1e-6, 0.1, 60)
                .withBatchSize(batchSize)
                .withSeed(plan.seed.derive("search"))
                .search(network, training.length, objective(training), () -> lesson.judge(network, sample))
                .highest();
    }

    private Objective objective(int[] some) {
        return (batch, pass) ->
                lesson.loss(network, IntStream.of(batch).map(i -> some[i]).toArray(), pass);
    }
}
