package org.cog4j.examples.study.faces;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cog4j.core.choice.Predictions;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.examples.study.StudyRun;
import org.cog4j.metrics.behaviour.Agreement;
import org.cog4j.metrics.behaviour.AgreementAnalysis;
import org.cog4j.metrics.behaviour.Blend;
import org.cog4j.models.eig.Eig;
import org.cog4j.stimuli.face.Portrait;

/**
 * One matching experiment. An observer's similarity is the correlation of a pair's codes, after {@link Centring}.
 * Shape and texture are blended with a cross-validated weight.
 *
 * @param target the share of people who said "same", or without people the answer key
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record MatchingTest(Pairs pairs, double[] target, List<Result> results, Optional<Agreement> people) {
    /** The weight is shape's, and NaN for an observer with one code. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Result(String name, double[] similarities, double weight, double uncentredR) {}

    static MatchingTest of(Eig eig, List<Observer> observers, Pairs pairs, StudyRun run) {
        double[] target =
                pairs.answers().map(trials -> Agreement.of(trials).shares()).orElse(pairs.same());
        List<Portrait> studied = eig.inferKnownFaces(pairs.study());
        List<Portrait> tested = eig.inferKnownFaces(pairs.test());
        Centring ofStudy = Centring.of(studied);
        Centring ofTest = Centring.of(tested);
        List<Result> results = new ArrayList<>();
        List<List<?>> rows = new ArrayList<>();
        for (Observer observer : observers) {
            boolean inferred = observer.layers().equals(eig);
            List<Patterns> study = inferred
                    ? Observer.codesOf(pairs.study(), studied)
                    : observer.codes().apply(pairs.study());
            List<Patterns> test = inferred
                    ? Observer.codesOf(pairs.test(), tested)
                    : observer.codes().apply(pairs.test());
            List<double[]> centred = similarities(study, ofStudy, test, ofTest);
            Blend blend = blend(centred, target);
            double uncentredR = Vectors.correlation(
                    blend(similarities(study, Centring.NONE, test, Centring.NONE), target)
                            .heldOut(),
                    target);
            Result result = new Result(
                    observer.name(), blend.heldOut(), study.size() > 1 ? blend.weight() : Double.NaN, uncentredR);
            results.add(result);
            for (int pair = 0; pair < target.length; pair++) {
                rows.add(List.of(
                        observer.name(),
                        pairs.study().labels().get(pair),
                        (int) pairs.same()[pair],
                        target[pair],
                        centred.get(0)[pair],
                        centred.get(centred.size() - 1)[pair],
                        result.similarities[pair]));
            }
            run.progress().update("Matching " + pairs.look() + " faces", results.size(), observers.size());
        }
        run.saveTable(
                "matching-" + pairs.experiment() + ".csv",
                List.of("observer", "pair", "same", "target", "first_code_r", "last_code_r", "similarity"),
                rows);
        List<Predictions> predictions = results.stream()
                .map(result -> Predictions.of(result.name, pairs.study().labels(), result.similarities))
                .toList();
        AgreementAnalysis analysis =
                AgreementAnalysis.DEFAULT.withBootstrap(1000, run.seed().derive("agreement"));
        return new MatchingTest(
                pairs, target, results, pairs.answers().map(trials -> analysis.evaluate(trials, predictions)));
    }

    Result eig() {
        return results.get(0);
    }

    double r(Result result) {
        return Vectors.correlation(result.similarities, target);
    }

    /** Returns the correlation among the pairs of one person, or among those of two, where the answer key is no help. */
    double rWithin(Result result, boolean same) {
        return Vectors.correlation(within(result.similarities, same), within(target, same));
    }

    double[] within(double[] values, boolean same) {
        return IntStream.range(0, values.length)
                .filter(pair -> (pairs.same()[pair] == 1) == same)
                .mapToDouble(pair -> values[pair])
                .toArray();
    }

    private static Blend blend(List<double[]> similarities, double[] target) {
        return Blend.of(similarities.get(0), similarities.get(similarities.size() - 1), target);
    }

    private static List<double[]> similarities(
            List<Patterns> study, Centring ofStudy, List<Patterns> test, Centring ofTest) {
        List<double[]> similarities = new ArrayList<>();
        for (int code = 0; code < study.size(); code++) {
            double[][] first = ofStudy.apply(study.get(code));
            double[][] second = ofTest.apply(test.get(code));
            similarities.add(IntStream.range(0, first.length)
                    .mapToDouble(pair -> Vectors.correlation(first[pair], second[pair]))
                    .toArray());
        }
        return similarities;
    }
}
