package org.cog4j.examples.study.towers;

import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.choice.Answer;
import org.cog4j.core.choice.Predictions;
import org.cog4j.models.tower.Judgements;
import org.cog4j.models.tower.NoisySimulation;
import org.cog4j.stimuli.tower.Tower;

/**
 * Asks whether the rival theory could tell a readout from a simulator: a noisy simulation is fitted to the readout's
 * answers on the validation towers, and predicts its answers on the test towers.
 *
 * @param logLikelihood of a test answer, on average, under the fitted simulation
 * @param baseline the same for an observer who knows the truth and lapses as often as the readout's errors imply
 */
record Imitation(NoisySimulation simulation, double logLikelihood, double baseline) {
    static Imitation of(SupervisedFeatures.Candidate readout, Splits splits) {
        NoisySimulation fitted =
                NoisySimulation.of(0).fit(judgements(readout.validation().answers(), splits.validation()));
        NoisySimulation lapsing = NoisySimulation.of(0)
                .withLapse(Math.min(1, 2 * (1 - readout.validation().meanAccuracy())));
        List<Judgements> test = judgements(readout.test().answers(), splits.test());
        return new Imitation(
                fitted, fitted.logLikelihood(test) / test.size(), lapsing.logLikelihood(test) / test.size());
    }

    private static List<Judgements> judgements(Predictions answers, Benchmark benchmark) {
        List<Tower> towers = benchmark.towers();
        return IntStream.range(0, towers.size())
                .mapToObj(i -> new Judgements(towers.get(i), answers.answer(i) == Answer.YES ? 1 : 0, 1))
                .toList();
    }
}
