package org.cog4j.examples.study.towers;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.rng.UniformRandomProvider;
import org.cog4j.core.choice.Answer;
import org.cog4j.core.choice.Trials;
import org.cog4j.core.data.Labels;
import org.cog4j.core.format.CsvTable;
import org.cog4j.core.random.Seed;
import org.cog4j.models.tower.NoisySimulation;
import org.cog4j.stimuli.tower.Tower;

/**
 * Stand-ins for the paper's participants, whose answers we do not have: noisy simulations that are as accurate as
 * they were. As in the paper, each judges towers of one size.
 */
record SimulatedPeople(NoisySimulation typical, Trials trials) {
    static final int PER_SIZE = 20;
    static final int TOWERS = 100;

    /** A participant's noise and tilt are the typical ones times up to this, or divided by it. */
    static final double SPREAD = 1.6;

    private static final int CALIBRATION_TOWERS = 400;
    private static final int HALVINGS = 8;

    static SimulatedPeople like(Published people, Splits splits, Seed seed) {
        NoisySimulation typical = calibrate(people, splits.training());
        Benchmark test = splits.test();
        Labels labels = test.labels();
        Trials.Builder trials = Trials.builder();
        for (int number = 0; number < PER_SIZE * Benchmark.SIZES.size(); number++) {
            UniformRandomProvider random = seed.derive(number).generator();
            double factor = Math.pow(SPREAD, random.nextDouble(-1, 1));
            NoisySimulation person = typical.withNoise(factor * typical.noise()).withTilt(factor * typical.tilt());
            int group = number / PER_SIZE;
            List<Tower> towers = test.of(Benchmark.SIZES.get(group)).asList();
            for (int i = 0; i < Math.min(TOWERS, towers.size()); i++) {
                Tower tower = towers.get(i);
                trials.add(
                        "simulated" + (number + 1),
                        labels.get(group * test.perSize() + i),
                        Answer.of(random.nextDouble() < person.probability(tower)),
                        Answer.of(tower.falls()),
                        Map.of(Benchmark.SIZE, tower.size()));
            }
        }
        return new SimulatedPeople(typical, trials.build());
    }

    /** Finds the tilt that gives the accuracy at 6 blocks, each tilt having the noise that gives the accuracy at 2. */
    private static NoisySimulation calibrate(Published people, Benchmark towers) {
        List<Tower> ofTwo =
                List.copyOf(towers.of(2).withCount(CALIBRATION_TOWERS).asList());
        List<Tower> ofSix =
                List.copyOf(towers.of(6).withCount(CALIBRATION_TOWERS).asList());
        DoubleUnaryOperator noiseFor =
                tilt -> solve(0.4, noise -> accuracy(NoisySimulation.of(noise).withTilt(tilt), ofTwo) - people.ofTwo());
        double tilt = solve(
                12,
                trial -> accuracy(
                                NoisySimulation.of(noiseFor.applyAsDouble(trial))
                                        .withTilt(trial),
                                ofSix)
                        - people.ofSix());
        return NoisySimulation.of(noiseFor.applyAsDouble(tilt)).withTilt(tilt);
    }

    /** Bisects for where a falling function crosses zero, from 0 to {@code most}. */
    private static double solve(double most, DoubleUnaryOperator surplus) {
        double low = 0;
        for (int i = 1; i <= HALVINGS; i++) {
            double step = most / (1 << i);
            low += surplus.applyAsDouble(low + step) > 0 ? step : 0;
        }
        return low;
    }

    private static double accuracy(NoisySimulation observer, List<Tower> towers) {
        return towers.stream()
                .mapToDouble(tower -> tower.falls() ? observer.probability(tower) : 1 - observer.probability(tower))
                .average()
                .orElseThrow();
    }

    void write(Path file) {
        double[] sizes = trials.levels(Benchmark.SIZE);
        List<List<Object>> rows = new ArrayList<>();
        for (int i = 0; i < trials.size(); i++) {
            int stimulus = trials.stimulusOf(i);
            rows.add(List.of(
                    trials.participants().get(trials.participantOf(i)),
                    trials.stimuli().get(stimulus),
                    (int) sizes[i],
                    trials.truth(stimulus) == Answer.YES ? 1 : 0,
                    trials.response(i) == Answer.YES ? 1 : 0));
        }
        CsvTable.write(file, List.of("participant", "stimulus", Benchmark.SIZE, "truth", "response"), rows);
    }
}
